formats_sources += files('bundled.c', 'picture.c', 'saved-game.c', 'story-export.c', 'story-check.c', 'story-file.c', 'story-finder.c',
  'story-reader.c', 'trail-json.c')
formats_sources += files('story-html.c', 'story-trees.c', 'web-files.c')
