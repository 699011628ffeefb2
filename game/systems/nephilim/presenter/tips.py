"""How to fight in Nephilim, in four pictures."""

from dataclasses import replace

from game.core.geometry import Facing, Footprint, Square
from game.view.message import Percent, Tone, msg
from game.view.overlays import Link
from game.view.panels import Note
from game.view.stage import Line, Piece, Portrait, Ring, Route, Stage, Tag

_FRIEND = Piece("friend", Portrait("fire-silhouette", 0), Square(0, 1), facing=Facing.EAST)
_ENEMY = Piece("enemy", Portrait("templar-shield", 1), Square(5, 1), facing=Facing.WEST)
_DUEL = replace(_FRIEND, square=Square(2, 1)), replace(_ENEMY, square=Square(3, 1))
_LINK = Link(Footprint(Square(2, 1)), Footprint(Square(3, 1)))

TIPS = (
    Note(
        "arrow-cursor",
        msg("Choose an enemy"),
        msg("Your fighter walks up and makes its best attack. The Melee button compares all its manoeuvres."),
        diagram=Stage(
            (_FRIEND, _ENEMY),
            marks=(
                Route(tuple(Square(x, 1) for x in range(5)), Tone.FRIEND),
                Ring(_ENEMY.square, 1, Tone.FOE),
                Tag(_ENEMY.square, Percent(0.62), Tone.FOE, "drop"),
            ),
        ),
    ),
    Note(
        "archery-target",
        msg("High, but not over"),
        msg("A score of 7 succeeds on 70 or less. The defender rolls too, and the higher tens digit wins."),
        diagram=Stage(
            _DUEL,
            marks=(
                _LINK,
                Tag(Square(1, 1), "64", Tone.GOOD, "broadsword"),
                Tag(Square(4, 1), "38", Tone.FOE, "dodging"),
            ),
        ),
    ),
    Note(
        "crosshair",
        msg("Aim before you shoot"),
        msg(
            "A hasty shot has −4. A round of aim makes it +2, but leaves you with no defence. Bullets cannot be dodged."
        ),
        diagram=Stage(
            (replace(_FRIEND, portrait=Portrait("spy", 0)), _ENEMY),
            marks=(
                Line(_FRIEND.square, _ENEMY.square, Tone.WARNING),
                Tag(_ENEMY.square, "+2", Tone.WARNING, "crosshair"),
            ),
        ),
    ),
    Note(
        "broken-heart",
        msg("Boxes, then consequences"),
        msg("A blow ticks a box that is big enough, or leaves consequences that lower the skill. Else you are out."),
        diagram=Stage(
            _DUEL,
            marks=(
                _LINK,
                Tag(Square(1, 1), "3", Tone.GOOD, "check-mark"),
                Tag(Square(4, 1), "−4", Tone.FOE, "broken-heart"),
            ),
        ),
    ),
)
