"""Brawl: a walk or a punch each turn. It is played once this folder is copied to `game/systems/brawl`."""
