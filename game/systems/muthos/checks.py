"""Mistakes in sheets that the schema alone cannot see."""

from collections.abc import Iterator

from game.systems.muthos.sheet import Rules, Sheet
from game.systems.system import Flaw
from game.view.message import msg

_DISTANCES = (0, 2, 4, 6, 12)
_MOST_DICE = 36


def check_sheet(sheet: Sheet, rules: Rules, scripted: bool) -> Iterator[Flaw]:
    for key, squares in (("move", sheet.move), ("range", sheet.range)):
        if squares not in _DISTANCES:
            yield Flaw((key,), msg("Muthos has no such distance."), msg("Write 2, 4, 6 or 12 squares, or 0 for none."))
    if sheet.range and not sheet.attack:
        yield Flaw(("range",), msg("This figure has no dice to shoot with."), msg("Add “attack”, or remove “range”."))
    if sheet.count * sheet.attack > _MOST_DICE:
        cause = msg("This group would roll more than {most} dice.", most=_MOST_DICE)
        yield Flaw(("count",), cause, msg("Lower “count” or “attack”."))
