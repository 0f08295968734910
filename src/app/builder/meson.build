app_sources += files(
  'builder-window.c', 'die-face.c', 'entry-dialog.c', 'import-dialog.c', 'offer-list.c', 'place-card.c',
  'settlement-sheet.c', 'size-picker.c', 'table-row.c', 'table-view.c', 'tables-page.c',
)
