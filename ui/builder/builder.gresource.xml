<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/talestead/Talestead/builder">
    <file>builder.css</file>
    <file>builder-window.ui</file>
    <file>entry-dialog.ui</file>
    <file>import-dialog.ui</file>
    <file>offer-list.ui</file>
    <file>offer-row.ui</file>
    <file>place-card.ui</file>
    <file>place-group.ui</file>
    <file>settlement-sheet.ui</file>
    <file>size-button.ui</file>
    <file>size-picker.ui</file>
    <file>size-row.ui</file>
    <file>table-row.ui</file>
    <file>tables-page.ui</file>
  </gresource>
  <gresource prefix="/org/talestead/Talestead/icons/scalable/actions">
    <file>ts-book-symbolic.svg</file>
  </gresource>
</gresources>
