<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/talestead/Talestead/editor">
    <file>map.css</file>
    <file>map-canvas.ui</file>
    <file>map-list.ui</file>
    <file>story-map.ui</file>
  </gresource>
</gresources>
