app_sources += files('reader-window.c')
