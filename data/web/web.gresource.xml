<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/talestead/Talestead/web">
    <file>player.html</file>
    <file>player.css</file>
    <file>parts.css</file>
    <file>dice.js</file>
    <file>texts.js</file>
    <file>collections.js</file>
    <file>answers.js</file>
    <file>notices.js</file>
    <file>expression.js</file>
    <file>markup.js</file>
    <file>prompt.js</file>
    <file>play.js</file>
    <file>scene.js</file>
    <file>progress.js</file>
    <file>parts.js</file>
    <file>view.js</file>
    <file>keys.js</file>
    <file>main.js</file>
    <file>sugarcube.css</file>
    <file>sugarcube-play.js</file>
    <file>sugarcube.js</file>
  </gresource>
</gresources>
