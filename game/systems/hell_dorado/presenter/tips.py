"""How to fight in Hell Dorado, in four pictures."""

from dataclasses import replace

from game.core.geometry import Footprint, Square
from game.core.templates import Point
from game.view.message import Percent, Tone, msg
from game.view.overlays import Covered, Link, Shape, Template
from game.view.panels import Note
from game.view.stage import Piece, Portrait, Ring, Route, Stage, Tag

_FRIEND = Piece("friend", Portrait("pikeman", 0), Square(0, 1))
_ALLY = Piece("ally", Portrait("knight-banner", 0), Square(4, 1))
_ENEMY = Piece("enemy", Portrait("horned-skull", 1), Square(5, 1))
_TIP = Point(1, 1)
_CONE = Template(
    Shape.CONE, _TIP, 4.9, (_TIP, Point(3.4, 0), Point(5.8, 0), Point(5.9, 1), Point(5.8, 2), Point(3.4, 2))
)


def _base(x: int, y: int = 1) -> Footprint:
    return Footprint(Square(x, y))


TIPS = (
    Note(
        "arrow-cursor",
        msg("One fighter at a time"),
        msg("The sides take turns. Choose a fighter, then an enemy: it charges, attacks or shoots."),
        diagram=Stage(
            (_FRIEND, _ENEMY),
            marks=(
                Route(tuple(Square(x, 1) for x in range(5)), Tone.ACCENT),
                Ring(_ENEMY.square, 1, Tone.FOE),
                Tag(_ENEMY.square, Percent(0.43), Tone.FOE, "death-skull"),
            ),
        ),
    ),
    Note(
        "sword-clash",
        msg("Both sides strike"),
        msg("Each die that meets the enemy’s Defence is a hit, and more hits do more damage. The defender ripostes."),
        diagram=Stage(
            (replace(_FRIEND, square=Square(2, 1)), replace(_ENEMY, square=Square(3, 1))),
            marks=(
                Link(_base(2), _base(3)),
                Tag(Square(1, 1), "3", Tone.GOOD, "broadsword"),
                Tag(Square(4, 1), "2", Tone.FOE, "broadsword"),
            ),
        ),
    ),
    Note(
        "meeple-group",
        msg("Gang up"),
        msg("Each friend who engages your target adds a die. Light the Vae button to buy more with command points."),
        diagram=Stage(
            (replace(_FRIEND, square=Square(2, 1)), replace(_ENEMY, square=Square(3, 1)), _ALLY),
            marks=(Link(_base(2), _base(3), Tone.FRIEND, 1), Link(_base(3), _base(4), Tone.FRIEND, 1)),
        ),
    ),
    Note(
        "fire-breath",
        msg("Mind your friends"),
        msg("Cones and blasts burn everyone under them. A blast may deviate, and a shot into melee may stray."),
        diagram=Stage(
            (
                Piece("furnace", Portrait("metal-golem-head", 0), Square(0, 0)),
                _ALLY,
                replace(_ENEMY, square=Square(5, 0)),
            ),
            marks=(_CONE, Covered(_base(4), ally=True), Covered(_base(5, 0))),
        ),
    ),
)
