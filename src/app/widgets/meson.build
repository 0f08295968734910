app_sources += files('banner.c', 'file-drop.c', 'side-pane.c', 'window-state.c')
