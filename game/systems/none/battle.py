"""Its share of the state, and the one rule that it has: whose turn it is."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.core.figures import Figure
from game.core.rounds import begin_round, bring_reinforcements, end_round
from game.core.state import Part, State
from game.core.table import Event, Table
from game.systems.none.sheet import Rules, Sheet, Start, TurnOrder


@dataclass(frozen=True, slots=True)
class Fighter:
    sheet: Sheet
    counters: tuple[tuple[str, int], ...]


@dataclass
class Battle(Part):
    rules: Rules
    fighters: dict[str, Fighter]
    acting: tuple[str, ...] = ()
    """One figure, or a whole side."""
    acted: frozenset[str] = frozenset()
    """Those whose turn has begun in this round."""


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    figures: tuple[str, ...]
    first: bool
    """Whether it is the first of its round."""

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.acting, battle.acted = self.figures, frozenset(self.figures).union(() if self.first else battle.acted)


def prepare(sheets: Mapping[str, Sheet], rules: Rules) -> Battle:
    def fresh(sheet: Sheet) -> Fighter:
        starts = ((key, most if rules.counter(key).starts is Start.FULL else 0) for key, most in sheet.counters)
        return Fighter(sheet, tuple(starts))

    return Battle(rules, {name: fresh(sheet) for name, sheet in sheets.items()})


def in_order(state: State) -> list[Figure]:
    """Equal initiatives keep the order of the scenario."""
    battle = state.part(Battle)
    if battle.rules.turn_order is TurnOrder.SIDES:
        return [figure for side in state.setup.sides for figure in state.standing(side)]
    return sorted(state.standing(), key=lambda figure: -battle.fighters[figure.id].sheet.initiative)


def next_turn(table: Table) -> None:
    state = table.state
    battle = state.part(Battle)
    waiting = [] if state.between_rounds else [it for it in in_order(state) if it.id not in battle.acted]
    if first := not waiting:
        if not state.between_rounds:
            end_round(table)
        begin_round(table)
        bring_reinforcements(table)
        waiting = in_order(state)
    by_sides = battle.rules.turn_order is TurnOrder.SIDES
    acting = [it for it in waiting if it.side == waiting[0].side] if by_sides else waiting[:1]
    table.emit(TurnBegan(tuple(figure.id for figure in acting), first))
