"""Scenarios: a YAML file and its map, turned into the state in which a game starts."""

from game.storage.scenario.loader import MAP_SUFFIXES, Scenario, load_scenario
from game.storage.scenario.overrides import Override

__all__ = ["MAP_SUFFIXES", "Override", "Scenario", "load_scenario"]
