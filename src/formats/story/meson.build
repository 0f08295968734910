formats_sources += files('bundled.c', 'story-file.c')
