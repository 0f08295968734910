<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/talestead/Talestead/help">
    <file>help-window.ui</file>
    <file>help.css</file>
  </gresource>
</gresources>
