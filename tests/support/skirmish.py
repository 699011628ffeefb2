"""Two spearmen face to face: a game of a few milliseconds, with a die of its own."""

from tests.support import hotseat

SCENARIO = """\
format: 1
system: malhya
map: map.tmx
libraries: folk.yaml
title: Spears
round_limit: 9
dice:
  red: {kind: melee_attack, faces: [HD, HD, HDD, D, blank, blank]}
profiles:
  rival: {life: 3, action_points: 6, weapon: {dice: [red], rows: [{cost: 3}]}}
sides:
  west:
    figures:
      - {profile: spear, id: ours, at: [2, 2]}
  east:
    figures:
      - {profile: rival, id: theirs, at: [3, 2]}
"""


def write(folder, *edits):
    return hotseat.write(folder, SCENARIO, *edits)


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
