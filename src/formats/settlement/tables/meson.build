formats_sources += files(
  'band-list.c', 'book-halves.c', 'book-lines.c', 'cells.c', 'delimited.c', 'dice-formula.c', 'entry-marks.c',
  'foundry-text.c', 'grid-columns.c', 'ods.c', 'row-columns.c', 'row-faces.c', 'row-list.c', 'row-weights.c',
  'table-draft.c', 'table-grid.c', 'table-json.c', 'table-reader.c', 'table-sheets.c', 'table-text.c',
  'table-writer.c', 'workbook.c', 'xlsx.c',
)
