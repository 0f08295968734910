app_sources += files('access.c', 'ask.c', 'banner.c', 'drawing-task.c',
  'halves.c', 'lazy-menu.c', 'reveal.c', 'writing-system.c', 'side-pane.c', 'title-bin.c', 'toasts.c', 'window-state.c')
