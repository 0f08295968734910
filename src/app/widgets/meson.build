app_sources += files('banner.c', 'file-drop.c', 'file-filter.c', 'side-pane.c', 'window-state.c')
