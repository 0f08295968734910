app_sources += files('map-canvas.c', 'map-list.c', 'map-view.c', 'story-map.c')
