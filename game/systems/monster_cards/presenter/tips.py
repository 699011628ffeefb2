"""How to fight the monsters, in four pictures."""

from dataclasses import replace

from game.core.geometry import Square
from game.systems.monster_cards.presenter.wording import ATTACK, DEFENCE, PLAYS
from game.view.intent import TARGET_ICON
from game.view.message import Percent, Tone, msg
from game.view.panels import Note
from game.view.stage import Area, AreaStyle, Line, Piece, Portrait, Ring, Route, Stage, Tag

_HERO = Piece("hero", Portrait("barbute", 0), Square(0, 1))
_MONSTER = Piece("monster", Portrait("death-skull", 1), Square(5, 1))
_REACH = Area(frozenset(Square(x, y) for x in range(5) for y in (0, 1)), AreaStyle.REACH)

TIPS = (
    Note(
        PLAYS,
        msg("Move, and play two cards"),
        msg("Heroes act in any order. Play a card for what it says, or spend any card on a plain attack."),
        diagram=Stage(
            (_HERO, _MONSTER),
            marks=(_REACH, Route(tuple(Square(x, 1) for x in range(5)), Tone.FRIEND), Ring(Square(5, 1), 1, Tone.FOE)),
        ),
    ),
    Note(
        ATTACK,
        msg("Hits against blocks"),
        msg("Attack dice hit on 4+, and defence dice block on 5+. Each hit left is 1 damage."),
        diagram=Stage(
            (replace(_HERO, square=Square(2, 1)), replace(_MONSTER, square=Square(3, 1))),
            marks=(Tag(Square(1, 1), "4+", Tone.GOOD, ATTACK), Tag(Square(4, 1), "5+", Tone.FOE, DEFENCE)),
        ),
    ),
    Note(
        TARGET_ICON,
        msg("Read the monsters"),
        msg("Each draws a card that picks its target. Point at a square to see its chance to attack you there."),
        diagram=Stage(
            (_HERO, replace(_MONSTER, square=Square(4, 1))),
            marks=(
                Route((Square(0, 1), Square(1, 1), Square(2, 1)), Tone.FRIEND),
                Tag(Square(4, 1), Percent(0.75), Tone.DANGER, TARGET_ICON),
            ),
        ),
    ),
    Note(
        DEFENCE,
        msg("Discard to defend"),
        msg("An attacked hero may discard a card for one more defence die. Hands refill every turn."),
        diagram=Stage(
            (replace(_HERO, square=Square(1, 1)), _MONSTER),
            marks=(Line(_MONSTER.square, Square(1, 1), Tone.FOE), Tag(Square(1, 1), "+1", Tone.FRIEND, DEFENCE)),
        ),
    ),
)
