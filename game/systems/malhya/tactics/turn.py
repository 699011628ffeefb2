"""A bot's answer to each of Malhya's questions. Defences and ties take their defaults, which weigh the odds already."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from game.core.errands import Aim, Errand, Planner, errand_of
from game.core.figures import Figure
from game.core.fixtures import Bundle
from game.core.geometry import Footprint, Square
from game.core.handling import GoTo, Use, way_to_handle
from game.core.state import State
from game.core.table import Option
from game.core.tape import Request
from game.systems.malhya.attack import out_of_reach
from game.systems.malhya.battle import Attack, Battle, Hasten, Heal, Topic, Walk
from game.systems.malhya.heroes import COSTS, destinations, life_restored
from game.systems.malhya.initiative import price_to_act_now
from game.systems.malhya.tactics.stance import Stance

Idea: TypeAlias = tuple[Option, ...]

_HASTE_MARGIN = 0.2


def simple(request: Request) -> tuple[Option, ...]:
    """Walk towards the nearest enemy, and attack it."""
    if attacks := [option for option in request.options.values() if isinstance(option, Attack)]:
        return (attacks[0],)
    state = request.state
    if request.why.topic not in (Topic.ACTION, Topic.SQUARE):
        return (request.default,)
    hero = state.figures[request.why.figure or ""]
    errand = Planner(state, hero).fight(state.enemies_of(hero)) or errand_of(state, hero)
    if errand is None:
        return (request.default,)
    squares = destinations(state, hero)
    if request.why.topic is Topic.SQUARE:
        return (GoTo(min(squares, key=errand.distance)),)
    door = errand.next_door(state, hero)
    for deed in (errand.deed(state, hero), door and way_to_handle(hero, door)):
        if deed and deed.key in request.options:
            return (deed,)
    square = min((hero.square, *squares), key=lambda square: _gap(state, hero, errand, square))
    return (request.default,) if square == hero.square else (Walk(), GoTo(square))


def careful(request: Request) -> tuple[Option, ...]:
    """Every idea costs points or ends the activation, so an activation always ends."""
    state = request.state
    if request.why.topic is Topic.INITIATIVE_UNDER_THREAT:
        return (_hasten(request),)
    if request.why.topic not in (Topic.ACTION, Topic.SQUARE):
        return (request.default,)
    hero = state.figures[request.why.figure or ""]
    stance = Stance(state, hero, state.part(Battle).fighters[hero.id].points)
    if request.why.topic is Topic.SQUARE:
        return (GoTo(max(destinations(state, hero), key=stance.worth)),)
    ideas = (think(stance) for think in _IDEAS)
    return next((idea for idea in ideas if idea and idea[0].key in request.options), (request.default,))


def _gap(state: State, hero: Figure, errand: Errand, square: Square) -> float:
    """Nothing, wherever the hero's weapon reaches an enemy."""
    weapon, enemies = state.part(Battle).fighters[hero.id].sheet.weapon, state.enemies_of(hero)
    reaches = any(not out_of_reach(state.ground, weapon, hero.at(square), enemy, enemies) for enemy in enemies)
    return -1 if reaches else errand.distance(square)


def _hasten(request: Request) -> Option:
    """Buy initiative to strike the enemy who is about to attack, if the points left strike nearly as hard."""
    state = request.state
    for option in request.options.values():
        if isinstance(option, Hasten):
            hero, points = state.figures[option.figure], state.part(Battle).fighters[option.figure].points
            now = Stance(state, hero, points - price_to_act_now(state, hero.id))
            if not now.can_hit(request.why.target):
                continue
            volley = now.volley(now.best_square)
            if volley.first and volley.first.target == request.why.target:
                later = Stance(state, hero, points)
                if volley.worth >= (1 - _HASTE_MARGIN) * later.volley(later.best_square).worth:
                    return option
    return request.default


def _finish_errand(stance: Stance) -> Idea:
    errand = stance.errand
    if errand is None or errand.aim not in (Aim.USE, Aim.LEAVE):
        return ()
    for square, left in stance.reach.items():
        if errand.distance(square) == 0:
            deed = errand.deed(stance.state, replace(stance.hero, square=square))
            if deed and left >= COSTS.get(type(deed), 0):
                return _go_and(stance, square, deed)
    return ()


def _heal(stance: Stance) -> Idea:
    """The fallen first, then whoever is at half its life and would not waste the potion."""
    state, hero = stance.state, stance.hero
    fighters = state.part(Battle).fighters
    potion = next((item for item in hero.carrying if state.setup.items[item].heals), None)
    patients = [it for it in state.figures.values() if it.side == hero.side and (it.standing or it.fallen)]
    for patient in sorted(patients, key=lambda patient: fighters[patient.id].life) if potion else ():
        cure, fighter = Heal(potion or "", patient.id), fighters[patient.id]
        is_wasted = life_restored(state, cure) < min(state.setup.items[cure.item].heals, fighter.sheet.life / 2)
        if 2 * fighter.life <= fighter.sheet.life and not is_wasted:
            idea = _beside(stance, patient.footprint, cure)
            if idea and (patient.fallen or idea == (cure,)):
                return idea
    return ()


def _pick_up_potions(stance: Stance) -> Idea:
    """From a fallen ally's bundle, which is often the only way to revive it."""
    state = stance.state
    for bundle in state.fixtures_of(Bundle):
        is_useful = any(state.setup.items[item].heals for item in bundle.contents)
        if is_useful and (idea := _beside(stance, Footprint(bundle.square), Use(bundle.id), then=COSTS[Heal])):
            return idea
    return ()


def _open_the_way(stance: Stance) -> Idea:
    errand, hero = stance.errand, stance.hero
    door = errand and errand.next_door(stance.state, hero)
    deed = door and way_to_handle(hero, door)
    if not (errand and door and deed):
        return ()
    is_busy = errand.aim is not Aim.LEAVE and stance.volley(stance.best_square).first
    return () if is_busy else _beside(stance, Footprint(door.square), deed)


def _fight(stance: Stance) -> Idea:
    square = stance.best_square
    if square != stance.hero.square:
        return Walk(), GoTo(square)
    attack = stance.volley(square).first
    return (attack,) if attack else ()


_IDEAS: tuple[Callable[[Stance], Idea], ...] = (_finish_errand, _heal, _pick_up_potions, _open_the_way, _fight)


def _beside(stance: Stance, target: Footprint, deed: Option, *, then: int = 0) -> Idea:
    """Do the deed from the nearest square in contact with the target, if `then` points would be left after it."""
    squares = Planner(stance.state, stance.hero).beside(target)
    square = next((square for square in stance.reach if square in squares), None)
    return _go_and(stance, square, deed) if square and stance.reach[square] >= COSTS[type(deed)] + then else ()


def _go_and(stance: Stance, square: Square, deed: Option) -> Idea:
    return (deed,) if square == stance.hero.square else (Walk(), GoTo(square))
