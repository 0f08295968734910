<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/talestead/Talestead/reader">
    <file>answer-row.ui</file>
    <file>appearance-controls.ui</file>
    <file>bookmarks-button.ui</file>
    <file>choice-button.ui</file>
    <file>closing-card.ui</file>
    <file>conversation.ui</file>
    <file>cover-page.ui</file>
    <file>cover.ui</file>
    <file>look-colours.css.in</file>
    <file>look-shapes.css.in</file>
    <file>sound-button.ui</file>
    <file>illustration.ui</file>
    <file>past-passage.ui</file>
    <file>past-passages.ui</file>
    <file>play-frame.ui</file>
    <file>play-page.ui</file>
    <file>problem-item.ui</file>
    <file>problem-row.ui</file>
    <file>problems-button.ui</file>
    <file>long-text.ui</file>
    <file>reader-pages.ui</file>
    <file>reader-window.ui</file>
    <file>reader.css</file>
    <file>refusal-page.ui</file>
    <file>reply.ui</file>
    <file>start-page.ui</file>
    <file>start-row.ui</file>
    <file>stat-row.ui</file>
    <file>stats-panel.ui</file>
    <file>variable-strip.ui</file>
  </gresource>
  <gresource prefix="/org/talestead/Talestead/icons/scalable/actions">
    <file>ts-town-symbolic.svg</file>
  </gresource>
</gresources>
