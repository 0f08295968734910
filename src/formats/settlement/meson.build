formats_sources += files(
  'tables/band-list.c', 'tables/cells.c', 'tables/entry-faces.c', 'tables/entry-list.c', 'tables/entry-marks.c', 'limit.c', 'lines.c', 'settlement-json.c',
  'export/settlement-text.c', 'tables/table-draft.c', 'tables/table-grid.c', 'tables/table-json.c', 'tables/table-reader.c', 'tables/table-text.c',
  'export/handout.c', 'export/settlement-export.c', 'export/settlement-markdown.c', 'export/map-export.c', 'export/map-geojson.c', 'plan-json.c', 'tables/table-writer.c', 'settlement-reader.c', 'settlement-writer.c', 'words/word-files.c', 'words/word-reader.c',
)
