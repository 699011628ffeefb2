"""How to fight in Muthos, in four pictures."""

from dataclasses import replace

from game.core.geometry import Footprint, Square
from game.systems.muthos.presenter.wording import BAG_ICON, DICE_ICON, ROUT_ICON, SUPPORT_ICON
from game.view.message import Percent, Tone, msg
from game.view.overlays import Arrow, Link, Meter
from game.view.panels import Note
from game.view.stage import Ghost, Piece, Portrait, Ring, Route, Stage, Tag

_WARRIOR = Portrait("spartan-helmet", 0)
_MONSTER = Piece("monster", Portrait("dragon-head", 1), Square(3, 0), 2)
_DEN = Footprint(_MONSTER.square, 2)
_FRONT = (Square(2, 0), Square(2, 1))
_LINKS = tuple(Link(Footprint(square), _DEN) for square in _FRONT)


def _warriors(*squares: Square) -> tuple[Piece, ...]:
    return tuple(Piece(str(square), _WARRIOR, square) for square in squares)


TIPS = (
    Note(
        BAG_ICON,
        msg("A token, a group"),
        msg("When your token comes out of the bag, choose a group. It has two actions, and moves as one."),
        diagram=Stage(
            _warriors(Square(0, 0), Square(0, 1), Square(1, 1)),
            marks=(
                Route(tuple(Square(x, 1) for x in range(1, 6)), Tone.FRIEND),
                *(Ghost(_WARRIOR, square) for square in (Square(5, 1), Square(4, 0), Square(5, 0))),
            ),
        ),
    ),
    Note(
        SUPPORT_ICON,
        msg("Charge, and form up"),
        msg("Choose an enemy to charge and strike. Those who find no room round it support the others, and add a die."),
        diagram=Stage(
            (*_warriors(*_FRONT, Square(1, 1)), _MONSTER),
            marks=(Meter(_DEN, 4, 4), *_LINKS, Arrow((1.8, 1.5), (2.2, 1.5), Tone.FRIEND)),
        ),
    ),
    Note(
        "sword-clash",
        msg("Both sides strike"),
        msg("Dice are shared among opponents, and hit on 4+. Armour saves on 4+. All the losses fall together."),
        diagram=Stage(
            (*_warriors(*_FRONT), _MONSTER),
            marks=(
                *_LINKS,
                Tag(Square(1, 1), "2", Tone.FRIEND, DICE_ICON),
                Tag(Square(5, 1), "4", Tone.FOE, DICE_ICON),
            ),
        ),
    ),
    Note(
        ROUT_ICON,
        msg("Stand firm, or run"),
        msg("The loser tests its bravery. If it fails, it is pushed back and struck again. Off the table, it is lost."),
        diagram=Stage(
            (*_warriors(Square(3, 1)), replace(_MONSTER, square=Square(4, 0))),
            marks=(
                Route(tuple(Square(x, 1) for x in range(3, -1, -1)), Tone.DANGER),
                Ring(Square(3, 1), 1, Tone.WARNING),
                Tag(Square(1, 1), Percent(0.25), Tone.DANGER, ROUT_ICON),
            ),
        ),
    ),
)
