<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <name>Razz Trainer</name>
  <summary>$summary</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Razz is the seven-card stud in which the lowest hand wins. Take the lessons, drill the rules
      with a reason for every answer, sit an exam, and play practice hands against bots. It works
      offline, in English and Czech, and no money is involved.
    </p>
  </description>
  <launchable type="desktop-id">razz-trainer.desktop</launchable>
  <provides>
    <binary>razz-trainer</binary>
    <binary>razz</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
