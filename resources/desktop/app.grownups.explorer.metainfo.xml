<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.grownups.explorer</id>
  <name>Grownups</name>
  <summary>See how NetHack's monsters grow up</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Grownups shows what a monster will become, when, and why. It draws every family of monsters,
      follows a real pet, works out its fights, and has lessons on chance for a class.
    </p>
    <p>
      It knows every species of NetHack 5.0.0, 3.6.7 and 3.4.3, and of ten variants. It is not an
      official NetHack product.
    </p>
  </description>
  <launchable type="desktop-id">app.grownups.explorer.desktop</launchable>
  <provides>
    <binary>grownups</binary>
    <binary>grownups-cli</binary>
    <mediatype>application/x-grownups</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2027-01-02"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
