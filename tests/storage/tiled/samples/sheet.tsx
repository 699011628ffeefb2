<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sheet" tilewidth="16" tileheight="16" margin="1" spacing="1" tilecount="4" columns="2" objectalignment="center">
 <tileoffset x="2" y="-3"/>
 <image source="sheet.png" trans="ff00ff" width="35" height="35"/>
 <tile id="0">
  <animation>
   <frame tileid="1" duration="100"/>
   <frame tileid="2" duration="200"/>
  </animation>
 </tile>
 <tile id="3" type="wall">
  <properties>
   <property name="cover" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
