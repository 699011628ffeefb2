"""`--dice`: which sides roll real dice."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.cli.arguments import Argument, one_of
from game.cli.errors import UsageError
from game.match.match import Match
from game.storage.yaml import shown, suggestion
from game.view.message import msg

_EVERY_SIDE = "all"


class Dice(NamedTuple):
    side: str
    real: bool


def _read_dice(word: str) -> Dice:
    side, _, kind = word.rpartition("=")
    return Dice(side.strip() or _EVERY_SIDE, one_of(("rolled", "real"))(kind.strip()) == "real")


DICE = Argument(
    "--dice",
    msg("Roll real dice and give their faces, for every side or for one. May be repeated."),
    "[SIDE=]rolled|real",
    _read_dice,
    repeats=True,
)


def hand_out_dice(match: Match, wishes: Sequence[Dice]) -> None:
    """A later wish overrides an earlier one. A side that none names keeps its dice."""
    real = match.cup.real
    for side, is_real in wishes:
        named = _named(side, match.checkpoint.setup.sides)
        real = real | named if is_real else real - named
    match.use_real_dice(real)


def _named(side: str, sides: Collection[str]) -> set[str]:
    if side in sides:
        return {side}
    if side.lower() == _EVERY_SIDE:
        return set(sides)
    cause = msg("This scenario has no side “{side}”.", side=shown(side))
    raise UsageError(cause, suggestion(side, [*sides, _EVERY_SIDE]))
