app_sources += files('story-map.c')
