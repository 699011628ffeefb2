"""Feeds damaged saves to the reader: `python -m tests.storage.saves.fuzz [TRIALS] [FIRST_SEED]`."""

import json
import sys
from functools import partial

from game.storage.problems import FileError
from game.storage.saves import read_save, write_save
from game.storage.saves.folder import slot_at
from tests.storage.saves.games import forge, worded
from tests.storage.saves.record import FIXTURES
from tests.support.mutation import mutated, report_faults

_ODD = (None, True, -1, 0, 1, 2, 99, 10**6, 10**30, 1.5, float("nan"), "", "x", "\0", "\ud800", "../x", [], [[]], {})


def damaged_bytes(folder, dice):
    path = folder / "save.json"
    path.write_bytes(mutated(_original(dice), dice))
    _open(path)


def forged_values(folder, dice):
    """With a checksum that is right, so that the damage reaches every check behind it."""
    path = folder / "save.json"
    path.write_bytes(_original(dice))
    forge(path, partial(_spoil, dice=dice))
    _open(path)


TRIALS = {"damaged bytes": damaged_bytes, "forged values": forged_values}


def _original(dice):
    return dice.choice(sorted(FIXTURES.glob("*/*.json"))).read_bytes()


def _spoil(document, dice):
    for _ in range(dice.choice((1, 1, 2, 3))):
        key = dice.choice([*document, *["state"] * 6 * ("state" in document)])
        spots = [(document, key), *_spots(document[key])]
        (holder, at), (other, other_at) = dice.choice(spots), dice.choice(spots)
        alike = [it[place] for it, place in spots if type(it[place]) is type(holder[at])]
        if dice.random() < 0.2:
            del holder[at]
        else:
            value = dice.choice((dice.choice(_ODD), dice.choice(alike), dice.choice(alike), other[other_at]))
            holder[at] = json.loads(json.dumps(value))


def _spots(value):
    """Of a long list, only the start, or the terrain would take most of the damage."""
    keys = value if isinstance(value, dict) else range(len(value))[:6] if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from _spots(value[key])


def _open(path):
    before = path.read_bytes()
    slot_at(path)
    try:
        saved = read_save(path)
    except FileError as error:
        worded(error.problems)
    else:
        write_save(path.with_name("again.json"), saved.scenario, saved.seats, saved.match())
    assert path.read_bytes() == before


if __name__ == "__main__":
    sys.exit(report_faults(TRIALS, *map(int, sys.argv[1:])))
