<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/talestead/Talestead/editor">
    <file>map.css</file>
  </gresource>
</gresources>
