formats_sources += files('asset.c', 'asset-cache.c', 'bundled.c', 'font-map.c', 'proofing-copy.c', 'saved-game.c', 'story-export.c', 'story-check.c', 'story-file.c', 'story-finder.c',
  'story-reader.c', 'trail-json.c')
formats_sources += files('page-cargo.c', 'page-style.c', 'story-html.c', 'story-trees.c', 'web-files.c')
