<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.hashmark.Hashmark</id>
  <name>Hashmark</name>
  <summary>American football projections, prospects and turnovers</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Hashmark shows any player's next three seasons, how sure the forecast is, and the past players he resembles. It
      ranks a draft class, lays prospects side by side, and charts when each team gives the ball away.
    </p>
    <p>Real data is one click away, and a fictional demo league works with no network.</p>
  </description>
  <launchable type="desktop-id">hashmark.desktop</launchable>
  <provides>
    <binary>hashmark</binary>
    <binary>hashmark-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
