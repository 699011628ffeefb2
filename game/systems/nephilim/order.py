"""Who acts when (NE-13, NE-30)."""

from collections import defaultdict
from collections.abc import Mapping

from game.core.dice import Die
from game.core.engagement import engaged_with
from game.core.figures import Figure
from game.core.state import State
from game.core.table import Option, Table, Why
from game.systems.nephilim.battle import Battle, Group, Tier, fighter_of
from game.systems.nephilim.fighter import Fighter
from game.systems.nephilim.options import Decline, Seize, Topic
from game.systems.nephilim.round_events import InitiativeRolled, Ordered, Seized
from game.systems.nephilim.sheet import Initiative, Kind
from game.systems.nephilim.tables import WeaponKind

_D6 = Die("d6", (1, 2, 3, 4, 5, 6))


def settle_order(table: Table) -> None:
    state = table.state
    battle = state.part(Battle)
    if battle.rules.simplified or not _ambushers(state):
        for topic in (Topic.SAPIENCE, Topic.SUN):
            for side in state.setup.sides:
                _offer_priority(table, side, topic)
    bonuses: dict[str, int] = {}
    if battle.rules.initiative is Initiative.VARIABLE and not battle.rules.simplified:
        for side in state.setup.sides:
            bonuses |= _roll_initiative(table, side)
    table.emit(Ordered(order_of(state, bonuses)))


def order_of(state: State, bonuses: Mapping[str, int] | None = None) -> tuple[Group, ...]:
    """The order that the fighters would take now, given their d6 if initiative is variable."""
    if state.part(Battle).rules.simplified:
        return _by_sides(state)
    ambushers, tiers = _ambushers(state), list(Tier)
    groups: defaultdict[tuple[bool, int, int, bool], list[str]] = defaultdict(list)
    for figure in state.standing():
        fighter, tier = fighter_of(state, figure), _tier(state, figure)
        by_initiative = tier is Tier.INITIATIVE
        initiative = fighter.initiative + (bonuses or {}).get(figure.id, 0) if by_initiative else 0
        rank = (figure.side != ambushers, tiers.index(tier), -initiative, by_initiative and not fighter.is_nephilim)
        groups[rank].append(figure.id)
    return tuple(Group(tiers[rank[1]], tuple(groups[rank]), -rank[2]) for rank in sorted(groups))


def can_seize(fighter: Fighter, topic: Topic) -> bool:
    if topic is Topic.SAPIENCE:
        return fighter.is_nephilim and fighter.sapience > 0
    return fighter.sheet.kind is Kind.INITIATE and fighter.ka.sun > 0 and not fighter.sacrificed


def _ambushers(state: State) -> str | None:
    """In the first round only."""
    return state.part(Battle).ambushers if state.round == state.rounds_before_combat + 1 else None


def _offer_priority(table: Table, side: str, topic: Topic) -> None:
    """A scripted fighter pays when an enemy is upon it. In simplified combat, one payment serves the whole side."""
    state = table.state
    battle = state.part(Battle)
    while not (battle.rules.simplified and any(state.figures[name].side == side for name in battle.priority)):
        able = [it for it in state.standing(side) if it.id not in battle.priority]
        able = [it for it in able if can_seize(fighter_of(state, it), topic) and not fighter_of(state, it).stupor]
        options: list[Option] = [Decline(), *(Seize(it.id) for it in able)]
        if state.setup.sides[side].scripted:
            choice = next((Seize(it.id) for it in able if engaged_with(state, it)), options[0])
        else:
            choice = table.choose(side, Why(topic), options, default=options[0])
        if not isinstance(choice, Seize):
            return
        table.emit(Seized(choice.figure, sun=topic is Topic.SUN))


def rolling_initiative(state: State, side: str) -> list[str]:
    """In the order of their dice."""
    return [it.id for it in state.standing(side) if _tier(state, it) is Tier.INITIATIVE]


def _roll_initiative(table: Table, side: str) -> dict[str, int]:
    names = rolling_initiative(table.state, side)
    bonuses = dict(zip(names, table.roll(side, Why(Topic.INITIATIVE_ROLL), (_D6,) * len(names)), strict=True))
    if bonuses:
        table.emit(InitiativeRolled(tuple(bonuses.items())))
    return bonuses


def _tier(state: State, figure: Figure) -> Tier:
    fighter = fighter_of(state, figure)
    if figure.id in state.part(Battle).priority:
        return Tier.SAPIENCE if fighter.is_nephilim else Tier.SUN
    if fighter.ready_spell is not None:
        return Tier.SPELL
    if fighter.aiming and fighter.weapon(fighter.in_hand).kind is WeaponKind.FIREARM:
        return Tier.AIMED
    return Tier.INITIATIVE


def _by_sides(state: State) -> tuple[Group, ...]:
    """Simplified combat: whoever paid, then surprise, then numbers, then the Nephilim. Nothing is simultaneous."""
    tiers = list(Tier)

    def tier_of(side: str) -> Tier:
        return min((_tier(state, it) for it in state.standing(side)), key=tiers.index, default=Tier.INITIATIVE)

    def rank(side: str) -> tuple[int, bool, int, bool]:
        band = state.standing(side)
        nephilim = any(fighter_of(state, it).is_nephilim for it in band)
        return tiers.index(tier_of(side)), side != state.part(Battle).ambushers, -len(band), not nephilim

    return tuple(
        Group(tier_of(side), (figure.id,))
        for side in sorted(state.setup.sides, key=rank)
        for figure in sorted(state.standing(side), key=lambda it: -fighter_of(state, it).initiative)
    )
