<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/talestead/Talestead/builder">
    <file>builder.css</file>
  </gresource>
</gresources>
