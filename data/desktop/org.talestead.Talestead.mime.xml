<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-talestead-story">
    <comment>Talestead story</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.talestead.Talestead"/>
    <glob pattern="*.tale"/>
  </mime-type>

  <!-- At the default weight this glob would take every JSON file. At 10 the content decides. -->
  <mime-type type="application/x-talestead-game+json">
    <comment>Adventure game</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.talestead.Talestead"/>
    <glob pattern="*.json" weight="10"/>
    <magic priority="80">
      <match type="string" value="&quot;game&quot;" offset="0:1024">
        <match type="string" value="&quot;textbody&quot;" offset="0:2048"/>
        <match type="string" value="&quot;textBody&quot;" offset="0:2048"/>
        <match type="string" value="&quot;text_body&quot;" offset="0:2048"/>
      </match>
      <match type="string" value="&quot;gamefile&quot;" offset="0:16"/>
    </magic>
  </mime-type>

  <mime-type type="application/x-talestead-settlement">
    <comment>Talestead settlement</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.talestead.Talestead"/>
    <glob pattern="*.settlement"/>
  </mime-type>
</mime-info>
