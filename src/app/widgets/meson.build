app_sources += files('ask.c', 'banner.c', 'file-drop.c', 'file-filter.c', 'reveal.c', 'side-pane.c', 'window-state.c')
