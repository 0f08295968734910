<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/talestead/Talestead/words">
    <file>districts.txt</file>
    <file>general.txt</file>
    <file>history.txt</file>
    <file>people.txt</file>
    <file>tour.txt</file>
    <file>towns.txt</file>
    <file>trades-city.txt</file>
    <file>trades-country.txt</file>
    <file>trades-other.txt</file>
    <file>trades-town.txt</file>
  </gresource>
</gresources>
