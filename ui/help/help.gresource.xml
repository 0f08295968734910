<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/talestead/Talestead/help">
    <file>example.ui</file>
    <file>help-window.ui</file>
    <file>shortcuts-window.ui</file>
    <file>help.css</file>
  </gresource>
</gresources>
