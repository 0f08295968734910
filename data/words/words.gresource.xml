<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/talestead/Talestead/words">
    <file>districts.txt</file>
    <file>notables.txt</file>
    <file>people.txt</file>
    <file>stock.txt</file>
    <file>streets.txt</file>
    <file>towns.txt</file>
    <file>trades.txt</file>
    <file>work.txt</file>
    <file>wry-factions.txt</file>
    <file>wry-general.txt</file>
    <file>wry-history.txt</file>
    <file>wry-news.txt</file>
    <file>wry-people.txt</file>
    <file>wry-ties.txt</file>
    <file>wry-tour.txt</file>
    <file>wry-trades-city.txt</file>
    <file>wry-trades-country.txt</file>
    <file>wry-trades-other.txt</file>
    <file>wry-trades-town.txt</file>
  </gresource>
</gresources>
