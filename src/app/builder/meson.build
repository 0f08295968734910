app_sources += files(
  'add-popover.c', 'builder-window.c', 'details-pane.c', 'dice-dialog.c', 'die-face.c', 'entry-dialog.c',
  'era-slider.c', 'event-row.c', 'export-actions.c', 'export-dialog.c', 'file-actions.c', 'history-list.c',
  'import-dialog.c', 'map-actions.c', 'offer-list.c', 'place-card.c', 'place-form.c', 'place-list.c',
  'place-marks.c', 'place-row.c', 'printing.c', 'rows.c', 'settlement-sheet.c', 'size-picker.c',
  'table-actions.c', 'table-row.c', 'table-view.c', 'tables-page.c', 'text-field.c', 'town-actions.c',
  'town-camera.c', 'town-canvas-input.c', 'town-canvas-move.c', 'town-canvas.c', 'town-page.c', 'town-plate.c',
)
