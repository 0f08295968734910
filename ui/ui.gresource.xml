<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/talestead/Talestead">
    <file>contrast.css</file>
    <file>talestead.css</file>
    <file>menus.ui</file>
    <file>widgets/banner.ui</file>
    <file>widgets/pick-list.ui</file>
  </gresource>
</gresources>
