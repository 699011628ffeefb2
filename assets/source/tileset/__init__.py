"""Bakes the tilesets and the prop sprites: run `python -m assets.source.tileset` from the repository's root."""
