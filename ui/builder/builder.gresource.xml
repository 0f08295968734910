<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/talestead/Talestead/builder">
    <file>builder.css</file>
    <file>add-popover.ui</file>
    <file>builder-window.ui</file>
    <file>details-pane.ui</file>
    <file>dice-dialog.ui</file>
    <file>entry-dialog.ui</file>
    <file>era-slider.ui</file>
    <file>event-row.ui</file>
    <file>export-dialog.ui</file>
    <file>history-list.ui</file>
    <file>import-dialog.ui</file>
    <file>offer-list.ui</file>
    <file>offer-row.ui</file>
    <file>place-card.ui</file>
    <file>place-list.ui</file>
    <file>place-marks.ui</file>
    <file>place-row.ui</file>
    <file>settlement-sheet.ui</file>
    <file>size-button.ui</file>
    <file>size-picker.ui</file>
    <file>size-row.ui</file>
    <file>table-row.ui</file>
    <file>tables-page.ui</file>
    <file>text-field.ui</file>
    <file>town-canvas.ui</file>
    <file>town-page.ui</file>
  </gresource>
  <gresource prefix="/org/talestead/Talestead/icons/scalable/actions">
    <file>ts-book-symbolic.svg</file>
    <file>ts-die-symbolic.svg</file>
  </gresource>
</gresources>
