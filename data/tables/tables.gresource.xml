<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/talestead/Talestead/tables">
    <file>thorp.txt</file>
    <file>hamlet.txt</file>
    <file>village.txt</file>
    <file>small-town.txt</file>
    <file>large-town.txt</file>
    <file>small-city.txt</file>
    <file>large-city.txt</file>
    <file>metropolis.txt</file>
  </gresource>
</gresources>
