formats_sources += files(
  'limit.c', 'lines.c', 'settlement-json.c',
  'export/settlement-text.c',
  'export/handout.c', 'export/settlement-export.c', 'export/settlement-markdown.c', 'export/map-export.c', 'export/map-geojson.c', 'plan-json.c', 'settlement-reader.c', 'settlement-writer.c', 'words/word-files.c', 'words/word-reader.c',
)
subdir('tables')
