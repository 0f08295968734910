formats_sources += files(
  'limit.c', 'lines.c', 'members.c', 'people-file.c', 'people-json.c', 'settlement-json.c', 'upgrade.c',
  'export/outline.c', 'export/phrases.c', 'export/settlement-text.c', 'export/walk.c',
  'export/handout.c', 'export/settlement-export.c', 'export/settlement-markdown.c', 'export/map-export.c', 'export/map-geojson.c', 'plan-json.c', 'settlement-reader.c', 'settlement-writer.c', 'words/word-files.c', 'words/word-reader.c',
)
subdir('tables')
