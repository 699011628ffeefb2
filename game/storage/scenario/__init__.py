"""Scenarios: a YAML file and its map, turned into the state in which a game starts."""

from game.storage.scenario.loader import Scenario, load_scenario

__all__ = ["Scenario", "load_scenario"]
