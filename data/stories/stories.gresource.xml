<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/talestead/Talestead/stories">
    <file>short-weight.tale</file>
    <file>stories.ini</file>
    <file>telling-the-bees.json</file>
    <file>the-interpreter.json</file>
    <file>the-yellow-door.svg</file>
    <file>the-yellow-door.tale</file>
    <file>your-call-is-important.json</file>
  </gresource>
</gresources>
