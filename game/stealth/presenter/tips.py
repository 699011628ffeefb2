"""How to sneak, in four pictures."""

from dataclasses import replace

from game.core.geometry import Facing, Square
from game.view.message import Tone, msg
from game.view.panels import Note
from game.view.stage import Area, AreaStyle, Piece, Portrait, Ring, Route, Stage

_HERO = Piece("hero", Portrait("hood", 0), Square(0, 1))
_GUARD = Piece("guard", Portrait("visored-helm", 1), Square(5, 0), facing=Facing.WEST)


def _columns(style: AreaStyle, *columns: int) -> Area:
    return Area(frozenset(Square(x, y) for x in columns for y in (0, 1)), style)


def _walk(*steps: tuple[int, int]) -> Route:
    return Route(tuple(Square(*step) for step in steps), Tone.FRIEND)


TIPS = (
    Note(
        "walking-boot",
        msg("Choose your path"),
        msg("Pick a hero, then a square. Each step costs a point. When you end the turn, the guards move."),
        diagram=Stage(
            (_HERO,), marks=(_columns(AreaStyle.REACH, 0, 1, 2, 3, 4), _walk((0, 1), (1, 1), (2, 1), (3, 0), (4, 0)))
        ),
    ),
    Note(
        "eye-target",
        msg("Stay out of sight"),
        msg("On a striped yellow square, a guard grows suspicious. On a red one, he raises the alarm."),
        diagram=Stage((_HERO, _GUARD), marks=(_columns(AreaStyle.NOTICED, 1, 2), _columns(AreaStyle.WATCHED, 3, 4))),
    ),
    Note(
        "sight-disabled",
        msg("Shadows hide you"),
        msg("In a shadow or under furniture, nobody sees you, unless a guard steps right next to you."),
        diagram=Stage(
            (replace(_HERO, square=Square(1, 1), hiding=True), _GUARD),
            marks=(Area(_columns(AreaStyle.WATCHED, 2, 3, 4).squares | {Square(1, 0)}, AreaStyle.WATCHED),),
            shadows=frozenset({Square(0, 0), Square(0, 1), Square(1, 1)}),
        ),
    ),
    Note(
        "knockout",
        msg("Strike from behind"),
        msg("Creep up behind a guard and take him down. If the bell rings all the same, you fight."),
        diagram=Stage(
            (_HERO, replace(_GUARD, square=Square(3, 1), facing=Facing.EAST)),
            marks=(_columns(AreaStyle.WATCHED, 4, 5), _walk((0, 1), (1, 1), (2, 1)), Ring(Square(3, 1), 1, Tone.FOE)),
        ),
    ),
)
