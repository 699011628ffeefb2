"""A state from a drawing, for any rule system.

    #  wall        ~  pit         :  difficult    &  furniture    +  closed door    $  chest       >  exit
    .  floor       ,  shadow      =  cover        ^  high         /  open door      !  lever
    %  noisy                                                                        *  pedestal

A letter is a figure, whose id it is: capitals are the side "heroes", and small letters the side "foes". A letter that
fills a block of 2×2 or 3×3 is one large figure. Objects are named in reading order: "door 1", "door 2", "chest 1".
Spaces are ignored, so a drawing may be indented or spread out.
"""

from collections import Counter
from dataclasses import replace
from functools import partial
from math import isqrt

from game.core.board import Board
from game.core.figures import Figure
from game.core.fixtures import Chest, Door, Lever, Pedestal
from game.core.geometry import Footprint, Square
from game.core.setup import Look, Setup, Side
from game.core.state import State
from game.core.terrain import Terrain
from game.core.words import Words

HEROES, FOES = "heroes", "foes"

TERRAIN = {
    ".": Terrain.FLOOR,
    "#": Terrain.WALL,
    "~": Terrain.PIT,
    ":": Terrain.DIFFICULT,
    "&": Terrain.FURNITURE,
    ",": Terrain.SHADOW,
    "=": Terrain.COVER,
    "^": Terrain.HIGH,
    "%": Terrain.NOISY,
}
FIXTURES = {
    "+": ("door", Door),
    "/": ("door", partial(Door, open=True)),
    "$": ("chest", Chest),
    "!": ("lever", Lever),
    "*": ("pedestal", Pedestal),
}
EXIT = ">"


def drawn(picture, *, under=None, side_of=None, scripted=(FOES,), objectives=None, changes=None, parts=(), **setup):
    """The state that the picture shows, before the first round of the phase `starts_in` (combat unless given).

    under: what lies beneath a figure, as in `{"A": ",>"}`.
    side_of: the side of a letter, when it is not that of its case.
    scripted: the sides that the rules play.
    objectives: by side.
    changes: fields of figures and objects by id, as in `{"door 1": {"locked": True}, "a": {"facing": Facing.WEST}}`.
    setup: any other field of `Setup`.
    """
    cells = _cells(picture)
    signs = {square: sign + (under or {}).get(sign, "") for square, sign in cells.items()}
    figures, fixtures = _figures(cells, side_of or {}), _fixtures(signs)
    for name, fields in (changes or {}).items():
        records = figures if name in figures else fixtures
        records[name] = replace(records[name], **fields)
    sides = dict.fromkeys([HEROES, FOES] if side_of is None else sorted({f.side for f in figures.values()}))
    fields = {
        "system": "",
        "board": _board(signs, fixtures),
        "sides": {
            side: Side(side, Words.of(side), side in scripted, tuple((objectives or {}).get(side, ())))
            for side in sides
        },
        "looks": {name: Look(Words.of(name)) for name in figures},
        "round_limit": 20,
        "exits": frozenset(square for square, here in signs.items() if EXIT in here),
    }
    whole = Setup(**fields | setup)
    return State(whole, figures, fixtures, tuple(parts), whole.starts_in)


def squares_marked(picture, sign):
    """Where a sign is in a picture, which is a way to draw an expected answer."""
    return {square for square, here in _cells(picture).items() if here == sign}


def _cells(picture):
    rows = ["".join(line.split()) for line in picture.strip().splitlines()]
    assert len(set(map(len, rows))) == 1, "the rows differ in length"
    return {Square(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}


def _board(signs, fixtures):
    rows = {}
    for square, here in signs.items():
        assert all(sign.isalpha() or sign in (*TERRAIN, *FIXTURES, EXIT) for sign in here), f"what is {here!r}?"
        rows.setdefault(square.y, []).append(Terrain(sum(TERRAIN.get(sign, 0) for sign in here)))
    doorways = frozenset(fixture.square for fixture in fixtures.values() if isinstance(fixture, Door))
    return Board(tuple(map(tuple, rows.values())), doorways)


def _figures(cells, side_of):
    """In alphabetical order, capitals first."""
    figures = {}
    for letter in sorted({sign for sign in cells.values() if sign.isalpha()}):
        squares = tuple(square for square, sign in cells.items() if sign == letter)
        base = Footprint(squares[0], isqrt(len(squares)))
        assert base.squares == squares, f"{letter} does not fill a square block"
        figures[letter] = Figure(letter, side_of.get(letter, HEROES if letter.isupper() else FOES), *base)
    return figures


def _fixtures(signs):
    fixtures, counts = {}, Counter()
    for square, here in signs.items():
        for kind, build in (FIXTURES[sign] for sign in here if sign in FIXTURES):
            counts[kind] += 1
            name = f"{kind} {counts[kind]}"
            fixtures[name] = build(name, square)
    return fixtures
