<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-grownups">
    <comment>Grownups scenario</comment>
    <comment xml:lang="de">Grownups-Szenario</comment>
    <comment xml:lang="ja">Grownups シナリオ</comment>
    <sub-class-of type="application/json"/>
    <icon name="app.grownups.explorer"/>
    <glob pattern="*.grownups"/>
  </mime-type>
</mime-info>
