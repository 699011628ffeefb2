"""A small scenario, its library and its map, written on the spot with a designer's edits."""

import pytest

from game.storage.problems import FileError
from game.storage.scenario import load_scenario
from game.text.translator import translator
from tests.storage.tiled.maps import element
from tests.support.drafts import thing, write_draft

SCENARIO = """\
format: 1
system: malhya
map: map.tmx
libraries: folk.yaml
title: {en: The Vault, fr: Le Caveau}
round_limit: 4
winner_at_limit: watch
items:
  iron_key: {icon: key}
  ring: {treasure: true}
loot: [ring]
infiltration:
  intruders: thieves
  clock:
    - {at: 1, lights: lamp}
    - {at: 2, patrols: late}
    - {at: 3, alarm: true}
sides:
  thieves:
    objectives:
      - {goal: steal, target: idol}
      - {goal: plunder, weight: optional}
      - {goal: hold, target: shrine, rounds: 2, weight: decisive}
      - {goal: defeat, target: late, weight: decisive}
    figures:
      - {profile: thief, at: start}
  watch:
    seat: scripted
    figures:
      - {profile: guard, at: post, carries: iron_key}
      - {profile: guard, patrol: round, id: late}
      - {profile: guard, at: [7, 1], arrives: 2}
"""

LIBRARY = """\
format: 1
items:
  potion: {heals: 2}
profiles:
  thief:
    life: 5
    action_points: 6
    carries: potion
    stealth: {action_points: 4}
    traits: {dexterity: 3}
    weapon:
      dice: [red, yellow]
      rows:
        - {cost: 3, needs: {dexterity: 3}}
    armour: {melee: [blue], rows: [{cost: 1, special: shield}]}
  guard:
    size: 1
    life: 2
    move: 3
    weapon: {dice: [green], kind: ranged, range: 3}
"""

PLAN = (
    "#########",
    "#..#....#",
    "#.......#",
    "#..#....#",
    "#########",
)


OBJECTS = (
    thing("spawn", "start", 2, 1),
    thing("spawn", "post", 5, 1, facing="east", turns="east, south"),
    thing("patrol", "round", 4, 2, element("polyline", points="0,0 32,0")),
    thing("door", "gate", 3, 2, locked="true", key="iron_key"),
    thing("chest", "coffer", 1, 3),
    thing("lever", "handle", 4, 3),
    thing("objective", "idol", 7, 3, warded="true", lever="handle"),
    thing("exit", "stairs", 1, 1),
    thing("zone", "shrine", 7, 2),
    thing("light", "lamp", 5, 3, radius="3"),
)


def write_scenario(folder, *edits):
    """Each edit is a text and its replacement, in whichever of the three files holds it."""
    write_draft(folder, PLAN, OBJECTS, {"vault.yaml": SCENARIO, "folk.yaml": LIBRARY}, edits)
    return folder / "vault.yaml"


def load(folder, *edits, overrides=()):
    return load_scenario(write_scenario(folder, *edits), overrides)


def problems(folder, *edits, overrides=()):
    with pytest.raises(FileError) as caught:
        load(folder, *edits, overrides=overrides)
    return caught.value.problems


def wording(problem):
    return translator("en")(problem.text)


def line_of(problem):
    return problem.path.read_text(encoding="utf-8").split("\n")[problem.line - 1]
