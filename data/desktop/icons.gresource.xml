<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/talestead/Talestead/icons/scalable/apps">
    <file>org.talestead.Talestead.svg</file>
    <file>org.talestead.Talestead-symbolic.svg</file>
  </gresource>
</gresources>
