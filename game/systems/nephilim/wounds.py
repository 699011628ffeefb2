"""Boxes and consequences, and the ways out of the fight (NE-5, NE-14)."""

from itertools import combinations

from game.core.events import Fell
from game.core.figures import Figure
from game.core.table import Table, Why
from game.systems.nephilim.battle import captive_of, fighter_of, roller_of, rules_of
from game.systems.nephilim.fighter import Fate, Health
from game.systems.nephilim.options import Absorb, Topic
from game.systems.nephilim.result_events import Absorbed, Doomed, Harmed, Overcome, Released
from game.systems.nephilim.results import Harm
from game.systems.nephilim.sheet import Absorption, Rules


def absorptions(health: Health, degrees: int, rules: Rules) -> list[Absorb]:
    """Every way that suffices with nothing to spare, cheapest first: the least penalty, then the smallest box."""
    lines = health.free_lines
    places = {value: place for place, value in reversed(health.free_boxes.items())}
    ways = []
    for taken in (some for count in range(len(lines) + 1) for some in combinations(lines, count)):
        values = [line.degrees for line in taken]
        boxes = places if not taken or rules.absorb is Absorption.COMBINED else {}
        for box in (0, *boxes):
            parts = [*values, box] if box else values
            if parts and sum(parts) - min(parts) < degrees <= sum(parts):
                ways.append(((sum(values), box, len(taken)), Absorb(places.get(box), taken)))
    return [way for _, way in sorted(ways, key=lambda ranked: ranked[0])]


def capacity(health: Health, rules: Rules) -> int:
    """The heaviest blow that leaves the fighter standing."""
    box, lines = max(health.free_boxes.values(), default=0), sum(line.degrees for line in health.free_lines)
    return box + lines if rules.absorb is Absorption.COMBINED else max(box, lines)


def suffer(table: Table, harm: Harm) -> None:
    state = table.state
    figure = state.figures[harm.figure]
    table.emit(Harmed(harm))
    ways = absorptions(fighter_of(state, figure).health(harm.track), harm.degrees, rules_of(state))
    why = Why(Topic.ABSORPTION, figure.id, harm.source)
    way = roller_of(state, figure).choose(table, why, ways) if ways else None
    if harm.non_lethal and (way is None or way.consequences):
        if way and way.box is not None:
            table.emit(Absorbed(figure.id, harm.track, way.box, ()))
        table.emit(Overcome(figure.id, harm.non_lethal.effect, harm.non_lethal.rounds))
        let_go(table, figure)
    elif way:
        table.emit(Absorbed(figure.id, harm.track, way.box, way.consequences))
    else:
        doom(table, figure, Fate.DISMISSED if fighter_of(state, figure).summoner else Fate.OUT_OF_THE_FIGHT)


def doom(table: Table, figure: Figure, fate: Fate) -> None:
    let_go(table, figure)
    table.emit(Doomed(figure.id, fate))
    if table.state.figures[figure.id].standing:
        table.emit(Fell(figure.id))
    dismiss_creatures(table, figure)


def die(table: Table, figure: Figure) -> None:
    """A Nephilim outlives its simulacrum."""
    doom(table, figure, Fate.JESUS_EFFECT if fighter_of(table.state, figure).is_nephilim else Fate.DEAD)


def let_go(table: Table, holder: Figure) -> None:
    if captive := captive_of(table.state, holder):
        table.emit(Released(captive.id, holder.id))


def dismiss_creatures(table: Table, summoner: Figure) -> None:
    for figure in table.state.standing(summoner.side):
        if fighter_of(table.state, figure).summoner == summoner.id:
            doom(table, figure, Fate.DISMISSED)
