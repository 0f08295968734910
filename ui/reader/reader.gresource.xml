<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/talestead/Talestead/reader">
    <file>reader.css</file>
  </gresource>
</gresources>
