"""What the things drawn on a square mean. It reads the picture, and so tells nothing that the fog hides."""

from collections.abc import Iterable, Iterator

from game.core.fixtures import Bundle, Chest, Door, Fixture, Lever, Pedestal
from game.core.geometry import Square
from game.core.state import State, filled_by
from game.core.terrain import Terrain
from game.view.cast import items_named
from game.view.message import Joined, Text, Tone, Toned, msg, nmsg
from game.view.overlays import Link, Meter
from game.view.panels import FigureCard
from game.view.stage import Area, AreaStyle, Mark, Piece, Route, Stage, Tag

AREAS: dict[AreaStyle, Text] = {
    AreaStyle.WATCHED: msg("Watched: a guard who sees you here is alerted."),
    AreaStyle.NOTICED: msg("Noticed: a guard who glimpses you here comes to look."),
    AreaStyle.EARSHOT: msg("The noise may carry this far."),
    AreaStyle.EXIT: msg("Exit: a figure here can leave the board for good."),
    AreaStyle.ZONE: msg("A zone of the scenario, to hold or to deploy in."),
    AreaStyle.PLAN: msg("A wall that you know only from your sketch of the place."),
    AreaStyle.HASTE: msg("Within reach only by running."),
    AreaStyle.THREAT: msg("An enemy can reach this square."),
}
"""The plain reach has none: it is under the pointer most of the time, and the bar explains it."""
_TERRAINS = {
    Terrain.PIT: msg("Pit: it can be seen and shot across, but not crossed."),
    Terrain.DIFFICULT: msg("Difficult ground: a step onto it costs double."),
    Terrain.COVER: msg("Cover: a step onto it costs double. Some systems let it soften shots."),
    Terrain.FURNITURE: msg("Furniture: cover, and a hiding place from guards. A step onto it costs double."),
    Terrain.HIGH: msg("High ground: some rules favour whoever stands on it."),
    Terrain.NOISY: msg("Noisy ground: until the alarm, crossing it adds a noise die."),
}
_ALERTS = {
    Tone.WARNING: msg("Suspicious: it is coming to look."),
    Tone.DANGER: msg("Alerted: it is about to ring the alarm."),
}


def of_piece(piece: Piece, card: FigureCard, stage: Stage, *, spent: bool) -> Iterator[Text]:
    if piece.fallen:
        yield msg("It has fallen.")
    elif piece.life:
        yield msg("Life {left}/{most}", left=piece.life[0], most=piece.life[1])
    if piece.alert in _ALERTS:
        yield _ALERTS[piece.alert]
    if piece.facing is not None:
        yield msg("Its pointer shows which way it faces.")
    if spent and not piece.fallen:
        yield msg("It has had its turn.")
    yield from (badge.label for badge in card.badges)
    links = [it for it in stage.marks if isinstance(it, Link) and piece.square in (*it.one.squares, *it.other.squares)]
    if links:
        yield nmsg("Engaged with {n} enemy.", "Engaged with {n} enemies.", len(links))
    for meter in (it for it in stage.marks if isinstance(it, Meter) and it.base.corner == piece.square):
        yield msg(
            "The notches are its room for opponents: {used} of {most} taken.", used=meter.filled, most=meter.notches
        )
    if any(link.support for link in links):
        yield msg("The number on a link is the dice that allies add to an attack.")


def of_square(state: State, stage: Stage, square: Square, laid: Iterable[Mark] = ()) -> Iterator[Text]:
    """`laid` holds the marks drawn over the stage's own."""
    marks, fog = (*stage.marks, *laid), stage.fog
    styles = dict.fromkeys(mark.style for mark in marks if isinstance(mark, Area) and square in mark.squares)
    # The reach of a run lies under that of a walk, and takes in the figures in its midst.
    if AreaStyle.REACH in styles or square in filled_by(state.standing()):
        styles.pop(AreaStyle.HASTE, None)
    yield from of_tags(mark for mark in marks if isinstance(mark, Tag) and mark.square == square)
    if fog and square in fog.footsteps:
        yield msg("Footsteps: a guard whom you hear, but cannot see.")
    if fog and square not in fog.explored:
        yield from (AREAS[style] for style in styles if style is AreaStyle.PLAN)
        return
    for prop in stage.props:
        if prop.square == square:
            yield from of_fixture(state, state.fixtures[prop.id])
    if square in stage.shadows:
        yield msg("Shadow: a hiding place, until a guard steps next to it.")
    yield from (text for terrain, text in _TERRAINS.items() if square in state.setup.board.squares_of(terrain))
    yield from (AREAS[style] for style in styles if style in AREAS and style is not AreaStyle.PLAN)
    if any(isinstance(mark, Route) and mark.intended and square in mark.squares[1:] for mark in marks):
        yield msg("A guard will walk this way next.")


def of_tags(marks: Iterable[Mark]) -> tuple[Text, ...]:
    """What the numbers of a preview are, wherever they stand."""
    tags = [mark for mark in marks if isinstance(mark, Tag) and mark.detail]
    shared: dict[Text, list[Text]] = {}
    bare: dict[Text, dict[Text, None]] = {}
    for tag in tags:
        if tag.subject:
            shared.setdefault(tag.detail, []).append(Joined((Toned(tag.text, tag.tone), tag.subject), "\u00a0"))
        else:
            bare.setdefault(tag.detail, {})[Toned(tag.text, tag.tone)] = None
    return (
        *(Joined((detail, Joined(tuple(numbers))), " · ") for detail, numbers in shared.items()),
        *(Joined((Joined(tuple(numbers)), detail), " · ") for detail, numbers in bare.items()),
    )


def of_fixture(state: State, fixture: Fixture) -> Iterator[Text]:
    match fixture:
        case Door():
            yield msg("An open door.") if fixture.open else msg("A closed door: it stops sight, and muffles noise.")
        case Chest():
            yield msg("An emptied chest.") if fixture.emptied else msg("A chest: open it to take what it holds.")
        case Lever():
            yield msg("A lever, already pulled.") if fixture.pulled else msg("A lever: it may lift a ward.")
        case Pedestal(emptied=True):
            yield msg("An empty pedestal.")
        case Pedestal():
            yield msg("On this pedestal: {items}.", items=items_named(state, fixture.contents))
            if fixture.warded and any(isinstance(other, Lever) for other in state.fixtures.values()):
                yield msg("Warded: taking it before the lever is pulled starts a countdown to the alarm.")
            elif fixture.warded:
                yield msg("Warded: taking it starts a countdown to the alarm.")
        case Bundle():
            yield msg("On the floor: {items}.", items=items_named(state, fixture.contents))
    if isinstance(fixture, Door | Chest) and fixture.locked:
        yield msg("Locked: bring its key, or force it.")
