"""The things that a thief thinks of doing. Each returns its next action, or nothing when this is not the moment."""

from collections.abc import Callable
from dataclasses import replace

from game.core.errands import Aim
from game.core.events import Fell
from game.core.figures import Figure
from game.core.fixtures import Pedestal
from game.core.geometry import Footprint, Metric, Square
from game.core.handling import GoTo, Leave, way_to_handle
from game.core.sight import in_contact
from game.core.state import State, amend, filled_by
from game.stealth.heist import Heist, Mood, alerted_guards, bodies, on_duty
from game.stealth.intruders import pebble_squares
from game.stealth.noise import spread
from game.stealth.options import COSTS, PEBBLE_NOISE, Drag, Pebble, Peek, TakeDown
from game.stealth.routes import Manner, destinations, plan_march, risks
from game.stealth.tactics.outlook import CAUGHT, NOTICED, outlook, with_doors_open
from game.stealth.tactics.thief import Idea, Thief
from game.stealth.takedown import is_automatic
from game.stealth.vision import is_hiding

_LONGEST_BACKTRACK = 4
_SQUARES_AHEAD = 8
_PEBBLES_WEIGHED = 4


def silence(thief: Thief) -> Idea:
    """An even chance of stopping the alarm is better than none."""
    for guard in alerted_guards(thief.state):
        # Whoever is already alerted can see no more, so the thief walks through its gaze.
        bold = replace(thief, outlook=outlook(_without(thief.state, guard)))
        bold = replace(bold, outlook=replace(bold.outlook, seen=bold.outlook.seen | filled_by([guard])))
        if squares := _pouncing_squares(bold, guard):
            return bold.go_and(max(squares, key=bold.reach.__getitem__), TakeDown(thief.figure.id, guard.id))
    return ()


def finish_errand(thief: Thief) -> Idea:
    """Only when it can get away afterwards, unless a ward is going to ring the alarm anyway."""
    state, errand = thief.state, thief.errand
    is_warded = any(it.warded and it.id in errand.targets for it in state.fixtures_of(Pedestal))
    for square, left in thief.reach.items():
        if errand.distance(square) == 0 and (deed := errand.deed(state, _moved(thief, square))):
            left -= COSTS.get(type(deed), 0)
            if left >= 0 and (isinstance(deed, Leave) or is_warded or _gets_away(thief, square, left)):
                return thief.go_and(square, deed)
    return ()


def pounce(thief: Thief) -> Idea:
    """A sure takedown of a guard who is not far out of the way, if no other guard is about to see it."""
    state, errand = thief.state, thief.errand
    for guard in on_duty(state):
        squares = [
            square
            for square in _pouncing_squares(thief, guard)
            if is_automatic(state, _moved(thief, square), guard)
            and errand.distance(square) <= errand.distance(thief.figure.square) + _LONGEST_BACKTRACK
        ]
        if squares:
            after = outlook(_without(state, guard))
            square = min(squares, key=lambda square: (after.danger(thief.figure.at(square)), -thief.reach[square]))
            if max(after.danger(guard.footprint), after.danger(thief.figure.at(square))) < CAUGHT:
                return thief.go_and(square, TakeDown(thief.figure.id, guard.id))
    return ()


def hide_a_body(thief: Thief) -> Idea:
    state, figure = thief.state, thief.figure
    for body in (it for it in bodies(state) if it.size <= figure.size):
        if not is_hiding(state, body) and in_contact(state.ground, figure.footprint, body.footprint):
            manner = Manner(body=body.id)
            for square in destinations(state, figure, manner):
                is_safe = thief.outlook.danger(figure.at(square)) == 0
                if is_safe and not risks(state, plan_march(state, figure, manner, square)):
                    return Drag(body.id), GoTo(square)
    return ()


def open_the_way(thief: Thief) -> Idea:
    """With footsteps about, it looks through the keyhole first."""
    state, figure = thief.state, thief.figure
    door = thief.errand.next_door(state, figure)
    deed = door and way_to_handle(figure, door)
    if not door or not deed:
        return ()
    heist = state.part(Heist)
    squares = thief.beside(Footprint(door.square), COSTS[type(deed)])
    if not squares:
        return ()
    after = outlook(with_doors_open(state, door.id))
    square = min(squares, key=lambda square: (after.danger(figure.at(square)) >= NOTICED, -thief.reach[square]))
    party = [_moved(thief, square), *state.allies_of(figure)]
    if after.danger(figure.at(square)) >= NOTICED or not after.seen.isdisjoint(filled_by(party)):
        return ()
    peeks = heist.footsteps and all(intruder.peeking != door.square for intruder in heist.intruders.values())
    return thief.go_and(square, Peek(door.id) if peeks else deed)


def advance(thief: Thief) -> Idea:
    square = min(thief.reach, key=thief.drawback)
    return () if square == thief.figure.square else thief.go(square)


def throw_a_pebble(thief: Thief) -> Idea:
    """Draw a guard away from the way ahead, or from the party, when it is not leaving of its own accord."""
    state = thief.state
    if thief.points < COSTS[Pebble] or thief.errand.aim in (Aim.HOLD, Aim.SURVIVE):
        return ()
    if any(state.part(Heist).guards[guard.id].mood is not Mood.CALM for guard in on_duty(state)):
        return ()
    party = state.standing(thief.figure.side) + [body for body in bodies(state) if is_hiding(state, body)]
    ahead = thief.errand.way_from(thief.figure.square)[:_SQUARES_AHEAD]
    if thief.outlook.seen.isdisjoint(ahead) and thief.outlook.caught.isdisjoint(filled_by(party)):
        return ()
    heard = spread(state, tuple(guard.square for guard in on_duty(state)), PEBBLE_NOISE).costs
    spots = [square for square in pebble_squares(state, thief.figure) if heard.get(square, 0) > 1]
    kept_clear = [*map(Footprint, ahead), *(figure.footprint for figure in party)]
    spots.sort(key=lambda spot: -min(Metric.COUNTED.distance(Footprint(spot), it) for it in kept_clear))
    for spot in spots[:_PEBBLES_WEIGHED]:
        after = outlook(_after_a_noise(state, spot))
        if all(after.danger(figure.footprint) < NOTICED for figure in party):
            return Pebble(), GoTo(spot)
    return ()


IDEAS: tuple[Callable[[Thief], Idea], ...] = (
    silence,
    finish_errand,
    pounce,
    hide_a_body,
    open_the_way,
    advance,
    throw_a_pebble,
)
"""Best first."""


def _pouncing_squares(thief: Thief, guard: Figure) -> list[Square]:
    is_elite = thief.state.part(Heist).guards[guard.id].traits.elite
    return [] if is_elite else thief.beside(guard.footprint, COSTS[TakeDown])


def _gets_away(thief: Thief, square: Square, points: int) -> bool:
    after = thief.state.copy()
    amend(after.part(Heist).intruders, thief.figure.id, points=points)
    later = replace(thief, state=after, figure=_moved(thief, square))
    return any(thief.outlook.danger(thief.figure.at(refuge)) < CAUGHT for refuge in later.reach)


def _moved(thief: Thief, square: Square) -> Figure:
    return replace(thief.figure, square=square)


def _without(state: State, guard: Figure) -> State:
    after = state.copy()
    Fell(guard.id).apply(after)
    return after


def _after_a_noise(state: State, square: Square) -> State:
    after, heard = state.copy(), spread(state, (square,), PEBBLE_NOISE).costs
    for guard in on_duty(state):
        if guard.square in heard:
            amend(after.part(Heist).guards, guard.id, mood=Mood.SUSPICIOUS, interest=square)
    return after
