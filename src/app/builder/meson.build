app_sources += files(
  'places/add-popover.c', 'builder-window.c', 'places/details-pane.c', 'dice-dialog.c', 'places/die-face.c', 'tables/entry-dialog.c',
  'map/era-slider.c', 'places/event-row.c', 'export-actions.c', 'export-dialog.c', 'open-actions.c', 'word-actions.c', 'places/history-list.c',
  'tables/import-dialog.c', 'map/map-actions.c', 'places/offer-list.c', 'places/place-card.c', 'places/place-form.c', 'places/place-list.c',
  'places/place-marks.c', 'places/place-row.c', 'printing.c', 'places/rows.c', 'places/settlement-sheet.c', 'size-picker.c',
  'tables/table-actions.c', 'tables/table-row.c', 'tables/table-view.c', 'tables/tables-page.c', 'places/text-field.c', 'town-actions.c',
  'map/town-camera.c', 'map/town-canvas-input.c', 'map/town-canvas-move.c', 'map/town-canvas.c', 'map/town-page.c', 'map/town-image.c',
  'time/proposal-list.c', 'time/proposal-row.c', 'time/time-actions.c', 'time/time-dialog.c',
)
