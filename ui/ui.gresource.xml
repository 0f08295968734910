<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/talestead/Talestead">
    <file>menus.ui</file>
    <file>style-hc.css</file>
    <file>widgets/banner.ui</file>
  </gresource>
</gresources>
