<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/talestead/Talestead/words">
    <file>districts.txt</file>
    <file>factions.txt</file>
    <file>general.txt</file>
    <file>history.txt</file>
    <file>news.txt</file>
    <file>notables.txt</file>
    <file>people.txt</file>
    <file>stock.txt</file>
    <file>streets.txt</file>
    <file>ties.txt</file>
    <file>tour.txt</file>
    <file>towns.txt</file>
    <file>trades-city.txt</file>
    <file>trades-country.txt</file>
    <file>trades-other.txt</file>
    <file>trades-town.txt</file>
    <file>work.txt</file>
  </gresource>
</gresources>
