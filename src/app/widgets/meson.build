app_sources += files('file-drop.c', 'window-state.c')
