app_sources += files('banner.c', 'file-drop.c', 'window-state.c')
