<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.luft.Luft</id>
  <name>Luft</name>
  <summary>Play chess, and get better at it</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Luft is a chess program that works offline. It plays like a person at your level, or far above
      any person. It saves every move, says in plain words why a move was bad, and brings your own
      mistakes back as exercises.
    </p>
  </description>
  <launchable type="desktop-id">luft.desktop</launchable>
  <provides>
    <binary>luft</binary>
    <binary>luft-cli</binary>
    <binary>luft-uci</binary>
    <mediatype>application/vnd.chess-pgn</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
