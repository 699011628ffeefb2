"""An attack on the board: who can make it, the two rows, and what follows from the dice (MA-2, MA-3, MA-6)."""

from functools import lru_cache

from game.core.board import Ground
from game.core.events import Fell
from game.core.figures import Figure
from game.core.geometry import Footprint, Metric, Square
from game.core.handling import too_dear
from game.core.sight import contact_corners, in_contact, sees, vantages
from game.core.state import State
from game.core.table import Refusal, Table, Why, sift
from game.odds.explorer import at_least, mean
from game.systems.malhya.battle import Attack, Battle, Defend, Fighter, Hindrance, Topic
from game.systems.malhya.clash import Parry, Rollers, Thrust, clash, damage_odds, parry_of, thrust_of
from game.systems.malhya.dice import SymbolDie
from game.systems.malhya.events import Declared, Defended, Spent, Struck, Stunned
from game.systems.malhya.sheet import Armour, Reach, Row, Weapon


def out_of_reach(
    ground: Ground, weapon: Weapon, base: Footprint, target: Figure, enemies: list[Figure]
) -> Refusal | None:
    """Why a figure standing on `base` could not use the weapon on the target, if it could not (MA-7)."""
    if weapon.kind is Reach.MELEE:
        return None if in_contact(ground, base, target.footprint) else Refusal(Hindrance.OUT_OF_REACH)
    if Metric.COUNTED.distance(base, target.footprint) > weapon.range:
        return Refusal(Hindrance.OUT_OF_RANGE, weapon.range)
    if not sees(ground, base, target.footprint):
        return Refusal(Hindrance.OUT_OF_SIGHT)
    if any(in_contact(ground, base, enemy.footprint) for enemy in enemies):
        return Refusal(Hindrance.ENGAGED)
    return None


def posts(ground: Ground, weapon: Weapon, size: int, target: Figure, enemies: list[Figure]) -> frozenset[Square]:
    """All at once, the squares on which `out_of_reach` refuses nothing, whether or not a figure can get there."""
    if weapon.kind is Reach.MELEE:
        return frozenset(contact_corners(ground, size, target.footprint))
    engaged = (contact_corners(ground, size, enemy.footprint) for enemy in enemies)
    return vantages(ground, size, target.footprint, weapon.range).difference(*engaged)


def row_refusal(fighter: Fighter, row: Row) -> Refusal | None:
    if lacking := fighter.sheet.lacks(row):
        trait, least = lacking
        return Refusal(Hindrance.LACKS_TRAIT, least, trait)
    return too_dear(row.cost, fighter.points)


def attack(table: Table, attacker: Figure, order: Attack) -> None:
    state = table.state
    defender = state.figures[order.target]
    sheet = state.part(Battle).fighters[attacker.id].sheet
    table.emit(Declared(attacker.id, defender.id, order.row))
    if sheet.weapon.rows:
        _pay(table, attacker, sheet.weapon.rows[order.row])
    defence = _choose_defence(table, attacker, order)

    rollers = Rollers(
        attacker.side,
        Why(Topic.ATTACK_ROLL, attacker.id, defender.id),
        defender.side,
        Why(Topic.DEFENCE_ROLL, defender.id, attacker.id),
        asks=not state.is_scripted(attacker),
    )
    result = clash(table, *pools(state, attacker, order, defence), rollers)
    table.emit(
        Struck(attacker.id, defender.id, result.hits, result.shields, result.cancelled, result.landed, result.damage)
    )

    if state.part(Battle).fighters[defender.id].life == 0:
        table.emit(Fell(defender.id))
    elif result.landed and 0 < sheet.ability.stun_on_hits <= result.hits:
        table.emit(Stunned(defender.id))


def pools(state: State, attacker: Figure, order: Attack, defence: Defend) -> tuple[Thrust, Parry]:
    battle = state.part(Battle)
    weapon, armour = battle.fighters[attacker.id].sheet.weapon, battle.fighters[order.target].sheet.armour
    return thrust_of(battle.dice, weapon, order.row), parry_of(battle.dice, armour, defence.row, weapon.kind)


def attack_odds(state: State, attacker: Figure, order: Attack, defence: Defend | None = None) -> dict[int, float]:
    """The chance of each amount of damage, against the defender's default row unless another is given."""
    battle, row = state.part(Battle), (defence or default_defence(state, attacker, order)).row
    weapon, armour = battle.fighters[attacker.id].sheet.weapon, battle.fighters[order.target].sheet.armour
    return _odds(tuple(battle.dice.items()), weapon, order.row, armour, row)


@lru_cache(maxsize=512)
def _odds(
    dice: tuple[tuple[str, SymbolDie], ...], weapon: Weapon, attack_row: int, armour: Armour, defence_row: int | None
) -> dict[int, float]:
    """Spares a bot the making of both pools for each attack that it weighs."""
    return damage_odds(
        thrust_of(dict(dice), weapon, attack_row), parry_of(dict(dice), armour, defence_row, weapon.kind)
    )


def default_defence(state: State, attacker: Figure, order: Attack) -> Defend:
    """The best row. A hero who has yet to act pays for one only against a blow that could fell it (MA-9)."""
    fighter = state.part(Battle).fighters[order.target]
    options, _ = sift(_defences(fighter))
    if len(options) == 1 or state.is_scripted(state.figures[order.target]):
        return options[0]

    def price(option: Defend) -> int:
        return 0 if option.row is None else fighter.sheet.armour.rows[option.row].cost

    def harm(option: Defend) -> tuple[float, int, float, int]:
        chances = attack_odds(state, attacker, order, option)
        # Rounded, so that the last bits of a sum never decide between two equal rows.
        felled, damage = round(at_least(chances, fighter.life), 9), round(mean(chances), 9)
        return felled, 0 if fighter.acted else price(option), damage, price(option)

    return min(options, key=harm)


def _defences(fighter: Fighter) -> dict[Defend, Refusal | None]:
    rows = fighter.sheet.armour.rows
    candidates = {Defend(index): row_refusal(fighter, row) for index, row in enumerate(rows)}
    if not any(row.cost == 0 and not fighter.sheet.lacks(row) for row in rows):
        candidates[Defend(None)] = None
    return candidates


def _choose_defence(table: Table, attacker: Figure, order: Attack) -> Defend:
    state = table.state
    defender, fighter = state.figures[order.target], state.part(Battle).fighters[order.target]
    defence = default_defence(state, attacker, order)
    if not state.is_scripted(defender):
        options, refused = sift(_defences(fighter))
        why = Why(Topic.DEFENCE, defender.id, attacker.id)
        defence = table.choose(defender.side, why, options, default=defence, refused=refused)
    table.emit(Defended(defender.id, defence.row))
    if defence.row is not None:
        _pay(table, defender, fighter.sheet.armour.rows[defence.row])
    return defence


def _pay(table: Table, figure: Figure, row: Row) -> None:
    if row.cost and not table.state.is_scripted(figure):
        table.emit(Spent(figure.id, row.cost))
