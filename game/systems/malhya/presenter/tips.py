"""How to fight in Malhya, in four pictures."""

from dataclasses import replace

from game.core.geometry import Square
from game.view.message import Tone, msg
from game.view.panels import Note
from game.view.stage import Area, AreaStyle, Line, Piece, Portrait, Ring, Route, Stage, Tag

_HERO = Piece("hero", Portrait("barbute", 0), Square(0, 1))
_ENEMY = Piece("enemy", Portrait("visored-helm", 1), Square(5, 1))
_REACH = Area(frozenset(Square(x, y) for x in range(5) for y in (0, 1)), AreaStyle.REACH)

TIPS = (
    Note(
        "walking-boot",
        msg("Point, then act"),
        msg("Choose a square to walk there, or an enemy to attack it. Steps and blows cost action points."),
        diagram=Stage(
            (_HERO, _ENEMY),
            marks=(_REACH, Route(tuple(Square(x, 1) for x in range(5)), Tone.FRIEND), Ring(_ENEMY.square, 1, Tone.FOE)),
        ),
    ),
    Note(
        "sword-clash",
        msg("Hits against shields"),
        msg("Both sides roll. With more hits than shields, the attack lands and deals all its damage."),
        diagram=Stage(
            (replace(_HERO, square=Square(2, 1)), replace(_ENEMY, square=Square(3, 1))),
            marks=(Tag(Square(1, 1), "3", Tone.GOOD, "broadsword"), Tag(Square(4, 1), "2", Tone.FOE, "checked-shield")),
        ),
    ),
    Note(
        "checked-shield",
        msg("Keep points to defend"),
        msg("The points that a hero has not spent pay for a better defence. They come back every round."),
        diagram=Stage(
            (replace(_HERO, square=Square(1, 1)), replace(_ENEMY, portrait=Portrait("crossbow", 1))),
            marks=(
                Line(_ENEMY.square, Square(1, 1), Tone.FOE),
                Tag(Square(1, 1), "+1", Tone.FRIEND, "checked-shield"),
            ),
        ),
    ),
    Note(
        "visored-helm",
        msg("Mind the front line"),
        msg("Enemies played by the game go for the nearest hero. Put the sturdy in front, and archers behind."),
        diagram=Stage(
            (
                Piece("archer", Portrait("bowman", 0), Square(0, 0)),
                replace(_HERO, square=Square(1, 1)),
                replace(_ENEMY, square=Square(5, 0)),
            ),
            marks=(Route((Square(5, 0), Square(4, 0), Square(3, 1), Square(2, 1)), Tone.FOE),),
        ),
    ),
)
