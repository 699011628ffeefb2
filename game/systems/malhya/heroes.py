"""A hero's activation: any actions that its points pay for (MA-4, MA-8, MA-12, MA-16)."""

from game.core.events import Stepped
from game.core.figures import Figure
from game.core.geometry import Square
from game.core.handling import (
    EndTurn,
    Force,
    GoTo,
    Handle,
    Leave,
    Obstacle,
    Swing,
    Use,
    handle,
    handling_options,
    too_dear,
)
from game.core.paths import Walker, Walks, moves_of, walks
from game.core.rounds import room_for
from game.core.sight import in_contact
from game.core.state import State, filled_by
from game.core.table import Option, Refusal, Table, Why, sift
from game.systems.malhya.attack import attack, out_of_reach, row_refusal
from game.systems.malhya.battle import Attack, Battle, Heal, Hindrance, Topic, Walk
from game.systems.malhya.events import ActivationEnded, Healed, Spent

COSTS: dict[type[Option], int] = {Swing: 1, Force: 2, Use: 2, Heal: 2}


def hero_acts(table: Table, hero: Figure) -> None:
    options, refused = sift(actions(table.state, hero))
    action = table.choose(hero.side, Why(Topic.ACTION, hero.id), options, default=EndTurn(), refused=refused)
    match action:
        case Walk():
            _walk(table, hero)
        case Attack():
            attack(table, hero, action)
        case Handle():
            table.emit(Spent(hero.id, COSTS[type(action)]))
            handle(table, hero, action)
        case Heal():
            _heal(table, hero, action)
        case Leave():
            handle(table, hero, action)
    if isinstance(action, EndTurn | Leave):
        table.emit(ActivationEnded(hero.id))


def actions(state: State, hero: Figure) -> dict[Option, Refusal | None]:
    fighter = state.part(Battle).fighters[hero.id]
    no_room = None if destinations(state, hero) else Refusal(Obstacle.NO_ROOM)
    candidates: dict[Option, Refusal | None] = {Walk(): too_dear(1, fighter.points) or no_room}
    ground, weapon, enemies = state.ground, fighter.sheet.weapon, state.enemies_of(hero)
    for enemy in enemies:
        too_far = out_of_reach(ground, weapon, hero.footprint, enemy, enemies)
        for index, row in enumerate(weapon.rows):
            candidates[Attack(enemy.id, index)] = row_refusal(fighter, row) or too_far
    return candidates | handling_options(state, hero, COSTS, fighter.points) | _cures(state, hero) | {EndTurn(): None}


def reach(state: State, hero: Figure) -> Walks:
    walker = Walker(hero.size, blocked=filled_by(state.enemies_of(hero)))
    return walks(state.ground, (hero.square,), walker, state.part(Battle).fighters[hero.id].points)


def destinations(state: State, hero: Figure) -> list[Square]:
    return moves_of(state, hero, reach(state, hero))


def _walk(table: Table, hero: Figure) -> None:
    found = reach(table.state, hero)
    options = [GoTo(square) for square in destinations(table.state, hero)]
    square = table.choose(hero.side, Why(Topic.SQUARE, hero.id), options, default=options[0], staged=True).square
    for step in found.path_to(square):
        table.emit(Stepped(hero.id, step))
    table.emit(Spent(hero.id, round(found.costs[square])))


def _cures(state: State, hero: Figure) -> dict[Option, Refusal | None]:
    fighters = state.part(Battle).fighters
    potions = [item for item in hero.carrying if state.setup.items[item].heals]
    cures: dict[Option, Refusal | None] = {}
    for patient in state.figures.values() if potions else ():
        is_present = patient.side == hero.side and (patient.standing or patient.fallen)
        if is_present and in_contact(state.ground, hero.footprint, patient.footprint):
            refusal = too_dear(COSTS[Heal], fighters[hero.id].points)
            if fighters[patient.id].life == fighters[patient.id].sheet.life:
                refusal = Refusal(Hindrance.UNHURT, subject=patient.id)
            elif patient.fallen and room_for(state, patient) is None:
                refusal = Refusal(Obstacle.NO_ROOM)
            cures.update((Heal(item, patient.id), refusal) for item in potions)
    return cures


def life_restored(state: State, cure: Heal) -> int:
    fighter = state.part(Battle).fighters[cure.patient]
    return min(state.setup.items[cure.item].heals, fighter.sheet.life - fighter.life)


def _heal(table: Table, hero: Figure, cure: Heal) -> None:
    state = table.state
    patient = state.figures[cure.patient]
    square = (patient.fallen and room_for(state, patient)) or patient.square
    table.emit(Spent(hero.id, COSTS[Heal]))
    table.emit(Healed(hero.id, patient.id, cure.item, life_restored(state, cure), square))
