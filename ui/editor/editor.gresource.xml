<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/talestead/Talestead/editor">
    <file>choice-editor.ui</file>
    <file>editor-page.ui</file>
    <file>expectation-list.ui</file>
    <file>expectation-row.ui</file>
    <file>field.ui</file>
    <file>odds-panel.ui</file>
    <file>odds-row.ui</file>
    <file>passage-item.ui</file>
    <file>question-dialog.ui</file>
    <file>form.css</file>
    <file>map-row.ui</file>
    <file>passage-form.ui</file>
    <file>passage-picker.ui</file>
    <file>phrase-button.ui</file>
    <file>story-form.ui</file>
    <file>variable-row.ui</file>
    <file>map.css</file>
    <file>map-canvas.ui</file>
    <file>map-list.ui</file>
    <file>story-map.ui</file>
  </gresource>
</gresources>
