"""The board on screen: its map, light, figures and overlays."""
