"""How figures and items are named and pictured, in any system."""

from collections import Counter
from dataclasses import replace

from game.core.figures import Figure
from game.core.geometry import Square
from game.core.setup import Look
from game.core.state import State
from game.view.message import Joined, Text, Tone, Toned
from game.view.panels import Badge
from game.view.stage import Floater, Line, Missile, Piece, Portrait, Ring


def team_of(state: State, side: str) -> int:
    """Players come before scripted sides, so that a lone side of heroes is always the blue one."""
    sides = state.setup.sides
    return sorted(sides, key=lambda name: sides[name].scripted).index(side)


def tone_of(state: State, side: str) -> Tone:
    return Tone.FOE if team_of(state, side) else Tone.FRIEND


def named(state: State, figure: str) -> Text:
    return Toned(state.setup.looks[figure].name, tone_of(state, state.figures[figure].side))


def group_name(state: State, figure: str) -> Text:
    """That of the figure's group, or its own if it is in none."""
    look = state.setup.looks[figure]
    return look.group or look.name


def group_named(state: State, figure: str) -> Text:
    return Toned(group_name(state, figure), tone_of(state, state.figures[figure].side))


def portrait(state: State, figure: str) -> Portrait:
    return portrait_of(state.setup.looks[figure], team_of(state, state.figures[figure].side))


def portrait_of(look: Look, team: int) -> Portrait:
    return Portrait(look.icon, team, look.colour, look.image)


def billed(state: State, figure: str) -> tuple[Portrait, Text]:
    return portrait(state, figure), state.setup.looks[figure].name


def items_named(state: State, items: tuple[str, ...]) -> Text:
    return Joined(tuple(Toned(badge.label, Tone.ACCENT) for badge in item_badges(state, items)))


def item_badges(state: State, items: tuple[str, ...]) -> tuple[Badge, ...]:
    described = state.setup.items
    return tuple(
        Badge(
            described[item].icon,
            Joined((described[item].name, f"×{count}"), "\u00a0") if count > 1 else described[item].name,
        )
        for item, count in Counter(items).items()
    )


def piece(state: State, figure: Figure) -> Piece:
    """The figure with nothing of any rule set on it. Only what matters to the scenario shows as carried."""
    items = (state.setup.items[item] for item in dict.fromkeys(figure.carrying))
    badges = tuple(item.icon for item in items if not (item.heals or item.treasure))
    return Piece(figure.id, portrait(state, figure.id), figure.square, figure.size, fallen=figure.fallen, badges=badges)


def piece_with_life(state: State, figure: Figure, left: int, most: int, badges: tuple[str, ...] = ()) -> Piece:
    """One that has fallen shows neither its life nor these badges."""
    plain = piece(state, figure)
    return plain if figure.fallen else replace(plain, life=(left, most), badges=plain.badges + badges)


def on_board(state: State) -> list[Figure]:
    return [figure for figure in state.figures.values() if figure.standing or figure.fallen]


def side_named(state: State, side: str) -> Text:
    return Toned(state.setup.sides[side].name, tone_of(state, side))


def floater(state: State, name: str, text: Text, tone: Tone, icon: str | None = None) -> Floater:
    figure = state.figures[name]
    return Floater(figure.square, text, tone, icon, figure.size)


def standing_on(state: State, square: Square) -> Figure | None:
    return next((figure for figure in state.standing() if square in figure.footprint.squares), None)


def ring(figure: Figure, tone: Tone) -> Ring:
    return Ring(figure.square, figure.size, tone)


def turn_ring(state: State, name: str | None) -> tuple[Ring, ...]:
    """Round the figure whose turn it is, if there is one and it still stands."""
    figure = state.figures[name] if name else None
    return (ring(figure, tone_of(state, figure.side)),) if figure and figure.standing else ()


def line(start: Figure, end: Figure, tone: Tone) -> Line:
    return Line(start.square, end.square, tone, sizes=(start.size, end.size))


def missile(start: Figure, end: Figure) -> Missile:
    return Missile(start.square, end.square, sizes=(start.size, end.size))
