<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="pieces" tilewidth="96" tileheight="96" tilecount="16" columns="16">
 <image source="pieces.png" width="1536" height="96" />
 <tile id="0" type="door" />
 <tile id="1" type="chest" />
 <tile id="2" type="lever" />
 <tile id="3" type="objective" />
 <wangsets />
</tileset>
