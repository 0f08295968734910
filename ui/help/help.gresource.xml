<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/talestead/Talestead/help">
    <file>help-window.ui</file>
    <file>help.css</file>
  </gresource>
  <!-- From docs. -->
  <gresource prefix="/org/talestead/Talestead/help/pages">
    <file compressed="true">writing-stories.md</file>
    <file compressed="true">reading.md</file>
    <file compressed="true">editing.md</file>
    <file compressed="true">story-map.md</file>
    <file compressed="true">story-format.md</file>
    <file compressed="true">checking.md</file>
    <file compressed="true">saved-games.md</file>
    <file compressed="true">web.md</file>
    <file compressed="true">importing.md</file>
    <file compressed="true">builder.md</file>
    <file compressed="true">settlements.md</file>
    <file compressed="true">tables.md</file>
    <file compressed="true">words.md</file>
    <file compressed="true">town-maps.md</file>
    <file compressed="true">handouts.md</file>
    <file compressed="true">settlement-format.md</file>
    <file compressed="true">command-line.md</file>
  </gresource>
</gresources>
