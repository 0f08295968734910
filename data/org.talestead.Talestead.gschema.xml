<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="talestead">
  <schema id="org.talestead.Talestead.reader" path="/org/talestead/Talestead/reader/">
    <key name="window-size" type="(ii)">
      <default>(1040, 720)</default>
      <summary>Size of the story window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the story window is maximized</summary>
    </key>
    <key name="paper" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="sepia"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Colour of the page</summary>
    </key>
    <key name="typeface" type="s">
      <choices>
        <choice value="story"/>
        <choice value="serif"/>
        <choice value="sans"/>
      </choices>
      <default>'story'</default>
      <summary>Typeface of a story’s text</summary>
    </key>
    <key name="text-size" type="i">
      <range min="80" max="200"/>
      <default>100</default>
      <summary>Size of a story’s text, in per cent</summary>
    </key>
    <key name="mute" type="b">
      <default>false</default>
      <summary>Whether stories’ sounds and music are silenced</summary>
    </key>
    <key name="show-variables" type="b">
      <default>false</default>
      <summary>Whether a story’s variables are shown under it</summary>
    </key>
  </schema>

  <schema id="org.talestead.Talestead.builder" path="/org/talestead/Talestead/builder/">
    <key name="window-size" type="(ii)">
      <default>(1220, 780)</default>
      <summary>Size of the settlement window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the settlement window is maximized</summary>
    </key>
    <key name="size" type="u">
      <range min="0" max="7"/>
      <default>3</default>
      <summary>The size of settlement last chosen, from 0 for Thorp to 7 for Metropolis</summary>
    </key>
    <key name="palette" type="s">
      <choices>
        <choice value="system"/>
        <choice value="parchment"/>
        <choice value="colour"/>
        <choice value="ink"/>
        <choice value="night"/>
      </choices>
      <default>'system'</default>
      <summary>Colours of the map</summary>
    </key>
    <key name="show-text" type="b">
      <default>false</default>
      <summary>Whether the settlement is shown as text instead of as a map</summary>
    </key>
    <key name="show-relations" type="b">
      <default>false</default>
      <summary>Whether the ties between people are shown instead of the map</summary>
    </key>
    <key name="export-format" type="s">
      <default>'png'</default>
      <summary>Key or suffix of the format last exported</summary>
    </key>
    <key name="export-width" type="u">
      <range min="400" max="8000"/>
      <default>2400</default>
      <summary>Width of an exported picture, in pixels</summary>
    </key>
  </schema>
</schemalist>
