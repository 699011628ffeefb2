"""A bot's answer to each question. Ties and discards take their defaults, which are sound already."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from game.core.errands import Errand
from game.core.figures import Figure
from game.core.geometry import Footprint, Square
from game.core.handling import EndTurn, GoTo, Leave
from game.core.state import State
from game.core.table import Option
from game.core.tape import Request
from game.systems.monster_cards.aiming import PLAIN, reach_of, targets
from game.systems.monster_cards.attack import commonest_card
from game.systems.monster_cards.battle import Battle
from game.systems.monster_cards.options import Attack, Pick, Play, Spend, Topic, Walk
from game.systems.monster_cards.tactics.ideas import Idea, card_ideas, plain_ideas
from game.systems.monster_cards.tactics.outlook import Outlook

Answers: TypeAlias = tuple[Option, ...]

_WORTH_A_CARD = 0.15


def careful(request: Request) -> Answers:
    """Each hero in turn makes its best play, then takes its best square."""
    return _answer(request, _think)


def simple(request: Request) -> Answers:
    """Walk towards the nearest enemy, and make plain attacks."""
    return _answer(request, _charge)


def _answer(request: Request, think: Callable[[Outlook], Answers]) -> Answers:
    """Every action costs a square or a card, so a turn always ends."""
    state = request.state
    if request.why.topic is Topic.ACTION:
        return think(Outlook(state, request.actor)) or (EndTurn(),)
    if request.why.topic is not Topic.HERO:
        return (request.default,)
    for hero in _still_to_play(state, request.seat):
        if answers := think(Outlook(state, hero)):
            return (Pick(hero.id), *answers)
    return request.default, EndTurn()


def _still_to_play(state: State, side: str) -> list[Figure]:
    """To save thought, a hero that has played its cards is not looked at again once the next has begun."""
    fighters = state.part(Battle).fighters
    heroes = state.standing(side)
    begun = [fighters[it.id].played or fighters[it.id].moves < fighters[it.id].sheet.speed for it in heroes]
    return [hero for place, hero in enumerate(heroes) if fighters[hero.id].plays or not any(begun[place + 1 :])]


def _think(outlook: Outlook) -> Answers:
    if outlook.mission and (answers := _do_errand(outlook, outlook.mission)):
        return answers
    if idea := _best_idea(outlook):
        return _go_and(outlook, idea.square, idea.answers)
    is_idle = outlook.fighter.plays and outlook.fighter.hand
    if outlook.mission or not is_idle or outlook.errand is None:
        return _go_and(outlook, outlook.ranked[0], ()) or (_dash(outlook, outlook.mission) if outlook.mission else ())
    errand = outlook.errand
    return _do_errand(outlook, errand) or _go_and(outlook, outlook.nearest_to(errand), ()) or _dash(outlook, errand)


def _best_idea(outlook: Outlook) -> Idea | None:
    """A quick card costs nothing, so it comes first if it can be played from here."""
    fighter, here = outlook.fighter, outlook.hero.square
    cards = [index for index in dict.fromkeys(fighter.hand) if fighter.plays or fighter.sheet.deck[index].quick]
    ideas = list(plain_ideas(outlook)) if fighter.plays and fighter.hand else []
    for index in cards:
        found = [idea for idea in card_ideas(outlook, index) if idea.gain > _WORTH_A_CARD]
        if fighter.sheet.deck[index].quick and (free := [idea for idea in found if idea.square == here]):
            return max(free, key=lambda idea: idea.gain)
        ideas += found
    if outlook.mission:
        ideas = [idea for idea in ideas if idea.gain + outlook.worth(idea.square) > outlook.worth(here)]
    return max(ideas, key=lambda idea: idea.gain + outlook.worth(idea.square), default=None)


def _do_errand(outlook: Outlook, errand: Errand) -> Answers:
    """Finish it, or force the lock that bars the way, if that can be done in this turn."""
    state, hero, fighter = outlook.state, outlook.hero, outlook.fighter
    lock = errand.lock(state, hero)
    places = outlook.beside(Footprint(lock.square)) if lock else [it for it in outlook.costs if not errand.distance(it)]
    for square in sorted(places, key=outlook.costs.__getitem__):
        deed = errand.deed_or_force(state, replace(hero, square=square), lock)
        if isinstance(deed, Leave):
            return _go_and(outlook, square, (deed,))
        if deed and fighter.plays and fighter.hand:
            return _go_and(outlook, square, (Spend(commonest_card(fighter)), deed))
    return ()


def _dash(outlook: Outlook, errand: Errand) -> Answers:
    """Once its own moves are spent."""
    fighter = outlook.fighter
    if fighter.moves > 1 or not errand.remoteness(outlook.hero.square):
        return ()
    cards = ((index, fighter.sheet.deck[index]) for index in fighter.hand)
    dashes = (Play(index) for index, card in cards if card.dash and not card.effect and (card.quick or fighter.plays))
    return next(((dash,) for dash in dashes), ())


def _charge(outlook: Outlook) -> Answers:
    state, hero, fighter = outlook.state, outlook.hero, outlook.fighter
    if names := [name for name, refusal in targets(state, hero, PLAIN).items() if not refusal]:
        return (Attack(fighter.hand[0]), names[0]) if fighter.plays and fighter.hand else ()
    shots = (outlook.vantage(enemy.footprint, reach_of(state, hero, PLAIN)) for enemy in outlook.enemies)
    if square := min(filter(None, shots), key=outlook.costs.__getitem__, default=None):
        return _go_and(outlook, square, ())
    errand = outlook.errand
    return (_do_errand(outlook, errand) or _go_and(outlook, outlook.nearest_to(errand), ())) if errand else ()


def _go_and(outlook: Outlook, square: Square, answers: Answers) -> Answers:
    """The walk comes first, and what follows is thought out afresh from there."""
    return answers if square == outlook.hero.square else (Walk(), GoTo(square))
