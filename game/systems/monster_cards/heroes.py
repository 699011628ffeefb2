"""The players' turn: in any order, each hero moves and plays its cards (MC-8, MC-21)."""

from game.core.events import Drank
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
    barred_doors,
    handle,
    handling_options,
)
from game.core.paths import Walker, Walks, moves_of, walks
from game.core.sight import in_contact
from game.core.state import State, filled_by
from game.core.table import Option, Refusal, Table, Why, sift
from game.systems.monster_cards.aiming import PLAIN, can_aim, incurable, patients
from game.systems.monster_cards.battle import Battle
from game.systems.monster_cards.events import CardPlayed, Moved, PlayersTurnEnded
from game.systems.monster_cards.hazards import advance
from game.systems.monster_cards.options import Attack, Dose, Hindrance, Pick, Play, Spend, Topic, Walk
from game.systems.monster_cards.plays import heal, play_card
from game.systems.monster_cards.stalking import DOOR_COST

_COSTS_IN_SQUARES: dict[type[Option], int] = {Swing: DOOR_COST, Force: 0, Use: 0}


def side_acts(table: Table, side: str) -> None:
    picks = [Pick(hero.id) for hero in table.state.standing(side)]
    hero = table.state.figures[table.choose(side, Why(Topic.HERO), picks, default=picks[0], staged=True).figure]
    options, refused = sift(actions(table.state, hero))
    action = table.choose(side, Why(Topic.ACTION, hero.id), options, default=EndTurn(), refused=refused, staged=True)
    match action:
        case Walk():
            _walk(table, hero)
        case Play() | Attack():
            play_card(table, hero, action)
        case Spend():
            _use_an_object(table, hero, action)
        case Swing():
            table.emit(Moved(hero.id, DOOR_COST))
            handle(table, hero, action)
        case Leave():
            handle(table, hero, action)
        case EndTurn():
            table.emit(PlayersTurnEnded(side))


def actions(state: State, hero: Figure) -> dict[Option, Refusal | None]:
    """All that the hero could do next, each with what prevents it."""
    moves = state.part(Battle).fighters[hero.id].moves
    no_room = None if destinations(state, hero) else Refusal(Obstacle.NO_ROOM)
    walking: dict[Option, Refusal | None] = {Walk(): no_room if moves else Refusal(Hindrance.NO_MOVES_LEFT)}
    for option, refusal in _handling(state, hero).items():
        if isinstance(option, Swing | Leave):
            is_too_dear = refusal and refusal.reason is Obstacle.TOO_DEAR
            walking[option] = Refusal(Hindrance.NO_MOVES_LEFT) if is_too_dear else refusal
    return walking | _card_actions(state, hero) | {EndTurn(): None}


def objects(state: State, hero: Figure) -> dict[Handle | Dose, Refusal | None]:
    """What the hero could spend a card on."""
    found: dict[Handle | Dose, Refusal | None] = {
        option: refusal for option, refusal in _handling(state, hero).items() if isinstance(option, Use | Force)
    }
    potions = [item for item in hero.carrying if state.setup.items[item].heals]
    for patient in patients(state, hero) if potions else ():
        if in_contact(state.ground, hero.footprint, patient.footprint):
            found.update((Dose(item, patient.id), incurable(state, patient)) for item in potions)
    return found


def reach(state: State, hero: Figure, moves: int | None = None) -> Walks:
    """With the moves that it has left, unless told otherwise. It opens the doors on its way, but forces none."""
    walker = Walker(
        hero.size, blocked=filled_by(state.enemies_of(hero)) | barred_doors(state, hero), door_cost=DOOR_COST
    )
    budget = state.part(Battle).fighters[hero.id].moves if moves is None else moves
    return walks(state.ground, (hero.square,), walker, budget)


def destinations(state: State, hero: Figure) -> list[Square]:
    return moves_of(state, hero, reach(state, hero))


def _handling(state: State, hero: Figure) -> dict[Option, Refusal | None]:
    return handling_options(state, hero, _COSTS_IN_SQUARES, state.part(Battle).fighters[hero.id].moves)


def _card_actions(state: State, hero: Figure) -> dict[Option, Refusal | None]:
    fighter = state.part(Battle).fighters[hero.id]
    spent = None if fighter.plays else Refusal(Hindrance.NO_PLAYS_LEFT)
    no_attack = spent or (None if can_aim(state, hero, PLAIN) else Refusal(Hindrance.NO_TARGET))
    no_object = spent or (Refusal(Hindrance.NO_OBJECT) if all(objects(state, hero).values()) else None)
    candidates: dict[Option, Refusal | None] = {}
    for index in dict.fromkeys(fighter.hand):
        card = fighter.sheet.deck[index]
        refusal = None if card.quick else spent
        candidates[Play(index)] = refusal or (
            None if can_aim(state, hero, card.effect) else Refusal(Hindrance.NO_TARGET)
        )
        candidates[Attack(index)], candidates[Spend(index)] = no_attack, no_object
    return candidates


def _walk(table: Table, hero: Figure) -> None:
    """A move can be split. A trap takes what is left of it."""
    state = table.state
    found, moves = reach(state, hero), state.part(Battle).fighters[hero.id].moves
    options = [GoTo(square) for square in destinations(state, hero)]
    square = table.choose(hero.side, Why(Topic.SQUARE, hero.id), options, default=options[0], staged=True).square
    arrived = advance(table, hero, found.path_to(square))
    if state.figures[hero.id].standing:
        table.emit(Moved(hero.id, round(found.costs[square]) if arrived else moves))


def _use_an_object(table: Table, hero: Figure, spend: Spend) -> None:
    state = table.state
    options, refused = sift(objects(state, hero))
    why = Why(Topic.OBJECT, hero.id)
    deed = table.choose(hero.side, why, options, default=options[0], refused=refused, staged=True)
    table.emit(CardPlayed(hero.id, spend, quick=False))
    if isinstance(deed, Dose):
        table.emit(Drank(hero.id, deed.item))
        heal(table, hero, state.figures[deed.patient], state.setup.items[deed.item].heals)
    else:
        handle(table, hero, deed)
