"""The key `difficulty`: the values that change on easy and on hard."""

from game.core.difficulty import Difficulty
from game.storage.scenario.overrides import Override
from game.storage.scenario.schema import LevelKeys
from game.storage.yaml import Node, parse


def overrides_for(root: Node, difficulty: Difficulty) -> list[Override]:
    levels = parse(root.only("difficulty"), LevelKeys).difficulty
    changes = {Difficulty.EASY: levels.easy, Difficulty.HARD: levels.hard}.get(difficulty, {})
    return [Override(key, value) for key, value in changes.items()]
