"""The pictures of the infernal tileset."""
