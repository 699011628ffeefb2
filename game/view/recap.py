"""What became of the figures between two pictures of the board.

It compares only what the board showed, so it cannot tell what the fog hides.
"""

from dataclasses import dataclass
from enum import Enum, auto

from game.core.state import State
from game.view.cast import named
from game.view.message import Text
from game.view.stage import Piece, Portrait, Stage


class Fate(Enum):
    FELL = auto()
    HURT = auto()
    RECOVERED = auto()
    APPEARED = auto()
    VANISHED = auto()
    MOVED = auto()


@dataclass(frozen=True, slots=True)
class Change:
    fate: Fate
    portrait: Portrait
    name: Text
    life: int = 0
    """What it gained, or lost if negative."""


def changes(before: Stage, after: Stage, state: State) -> tuple[Change, ...]:
    """`state` is the one that `after` shows. A figure may have several fates, such as moving and being hurt."""
    then, now = ({piece.id: piece for piece in stage.pieces} for stage in (before, after))
    return tuple(
        Change(fate, piece.portrait, named(state, figure), life)
        for figure, piece in (then | now).items()
        for fate, life in _fates(then.get(figure), now.get(figure))
    )


def _fates(then: Piece | None, now: Piece | None) -> list[tuple[Fate, int]]:
    if then is None or now is None:
        shown = then or now
        return [] if shown is None or shown.fallen else [(Fate.APPEARED if now else Fate.VANISHED, 0)]
    if now.fallen:
        return [] if then.fallen else [(Fate.FELL, 0)]
    fates = [(Fate.MOVED, 0)] if now.square != then.square else []
    if now.life:
        # Life is not shown before the alarm, when everyone still has all of it.
        gain = now.life[0] - (0 if then.fallen else then.life[0] if then.life else now.life[1])
        fates += [(Fate.RECOVERED if gain > 0 else Fate.HURT, gain)] if gain else []
    return fates
