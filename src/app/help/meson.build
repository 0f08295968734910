app_sources += files('help-page.c', 'help-window.c', 'shortcut-list.c', 'shortcuts-window.c')
