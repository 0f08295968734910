formats_sources += files(
  'band-list.c', 'cells.c', 'entry-faces.c', 'entry-list.c', 'entry-marks.c', 'lines.c', 'settlement-json.c',
  'settlement-text.c', 'table-draft.c', 'table-grid.c', 'table-json.c', 'table-reader.c', 'table-text.c',
  'handout.c', 'settlement-export.c', 'settlement-markdown.c', 'map-export.c', 'map-geojson.c', 'plan-json.c', 'table-writer.c', 'settlement-reader.c', 'settlement-writer.c', 'word-files.c', 'word-reader.c',
)
