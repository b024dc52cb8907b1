<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.luft.Luft</id>
  <name>Luft</name>
  <summary>Play chess, and get better at it</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Luft is a chess program that works offline, in English, German and Spanish. It plays like a
      person at your level, or far above any person, and says in plain words why a move was bad.
    </p>
    <p>
      It teaches from the first rule on, plans ten minutes a day from puzzles, your own mistakes and
      your openings, and keeps a searchable library of games.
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
    <release version="2.0.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
