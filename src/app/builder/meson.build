app_sources += files('builder-window.c')
