<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.beholder.Beholder</id>
  <name>Beholder</name>
  <summary>Bounce along and collect coins under a rainbow</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Beholder is a platform game about a bouncing eye, after Marijn Haverbeke's 1,024-byte
      Bouncing Beholder. Well-timed bounces build speed and multiply coins.
    </p>
    <ul>
      <li>Journey: five stages, one for each band of the rainbow</li>
      <li>Endless and Daily: one life, on a course that gets harder</li>
      <li>Classic: the original's rules, exactly</li>
      <li>A side view and an axonometric diorama, with generated music</li>
    </ul>
  </description>
  <launchable type="desktop-id">beholder.desktop</launchable>
  <provides>
    <binary>beholder</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
