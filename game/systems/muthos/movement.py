"""A group's moves on the board, and the adjustment of single figures after one (MU-11, MU-12)."""

from collections.abc import Iterator, Mapping

from game.core.events import Placed
from game.core.geometry import Square
from game.core.handling import walk
from game.core.paths import stops
from game.core.state import State
from game.core.table import Refusal, Table
from game.systems.muthos import formation
from game.systems.muthos.battle import LastMove, activation_of, group_of, members, move_left, move_of, side_of
from game.systems.muthos.engagement import engagement, fighting, has_room
from game.systems.muthos.events import Adjusted, RanksClosed, SetOff
from game.systems.muthos.formation import Formation
from game.systems.muthos.layout import Layout, Stand, layout_of


def destinations(state: State, group: str) -> list[Square]:
    """The squares that a march or a withdrawal can be aimed at, nearest first."""
    return list(formation.destinations(layout_of(state), group, move_left(state, group)))


def can_march(state: State, group: str) -> bool:
    return formation.can_march(layout_of(state), group, move_left(state, group))


def march_formation(state: State, group: str, square: Square) -> Formation:
    """The square is one of `destinations`."""
    return formation.march(layout_of(state), group, move_left(state, group), square)


def charge_formation(state: State, group: str, target: str) -> Formation | Refusal:
    return formation.charge(layout_of(state), group, move_left(state, group), target)


def move(table: Table, group: str, planned: Formation, charged: str | None = None) -> None:
    state = table.state
    origins = tuple((figure.id, figure.square) for figure in members(state, group))
    adjustable = origins if charged or len(origins) > 1 else ()
    table.emit(SetOff(group, planned.routes, LastMove(adjustable, move_left(state, group), charged)))
    _follow(table, planned)


def close_ranks(table: Table, foes: Mapping[str, tuple[str, ...]]) -> None:
    """Each of these groups closes up on the enemy groups listed for it."""
    state = table.state
    for group, enemies in foes.items():
        planned = formation.closed_ranks(layout_of(state), group, move_of(state, group), enemies)
        if planned.routes:
            table.emit(RanksClosed(group, planned.routes))
            _follow(table, planned)


def others_close_ranks(table: Table, group: str) -> None:
    """The group that has just moved stays as its player put it."""
    close_ranks(table, {other: foes for other, foes in engagement(table.state).foes.items() if other != group})


def adjustments(state: State, figure: str) -> Iterator[Square]:
    """The other squares on which the figure could have ended its group's last move."""
    group = group_of(state.figures[figure])
    last = activation_of(state, group).last_move
    if last is None or (origin := dict(last.origins).get(figure)) is None:
        return
    layout = layout_of(state)
    stand, together = layout.stand(figure), layout.is_together(group)
    enemies = layout.enemies(side_of(state, group))
    # It may pass the enemies that it charged, or those that it was leaving.
    passed = [last.charged] if last.charged else [it.group for it in enemies if layout.touch(stand.at(origin), it)]
    reached = formation.ways(layout, stand.at(origin), last.budget, passed, opens_doors=False).costs
    mates, contact = [it for it in layout.of(group) if it != stand], layout.beside(stand, enemies)
    for square in stops(reached, stand.base.size, layout.taken(but=stand)):
        moved = stand.at(square)
        if moved == stand or (mates and not any(layout.are_close(moved, mate) for mate in mates)):
            continue
        scatters = together and not layout.with_moved(moved).is_together(group)
        if not scatters and _suits_the_move(layout, moved, last.charged, in_contact=square in contact):
            yield square


def adjust(table: Table, figure: str, square: Square) -> None:
    table.emit(Adjusted(figure))
    table.emit(Placed(figure, square))


def _suits_the_move(layout: Layout, moved: Stand, charged: str | None, *, in_contact: bool) -> bool:
    """A march still touches no enemy, and a charge still reaches its target."""
    if charged is None:
        return not in_contact
    after = layout.with_moved(moved)
    reaches = any(after.touch(ours, theirs) for ours in after.of(moved.group) for theirs in after.of(charged))
    return reaches and (has_room(layout, moved) if in_contact else moved.group in fighting(after).values())


def _follow(table: Table, planned: Formation) -> None:
    for figure, path in planned.routes:
        walk(table, table.state.figures[figure], path)
