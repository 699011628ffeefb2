"""Which intruder does what, and when to give up sneaking."""

from collections.abc import Iterator

from game.core.errands import Aim, Errand, Planner, errand_of
from game.core.figures import Figure
from game.core.fixtures import Lever, Pedestal
from game.core.handling import EndTurn, GoTo
from game.core.state import State
from game.core.table import Option
from game.core.tape import Request
from game.stealth.fog import unexplored
from game.stealth.heist import Heist, Topic, alerted_guards
from game.stealth.options import Ambush, Pick
from game.stealth.tactics.ideas import IDEAS
from game.stealth.tactics.outlook import alarm_chance, outlook
from game.stealth.tactics.thief import Idea, Thief

_DETOUR_A_TAKEDOWN = 6.75
"""Each guard who is down makes a longer detour cheap; each round that passes takes a square off."""
_EVEN_CHANCE = 0.5
_ROUNDS_FOR_A_FIGHT = 10


def simple(request: Request) -> tuple[Option, ...]:
    """Skip the sneaking: spring the ambush at once."""
    if request.why.topic is Topic.INTRUDER and not alerted_guards(request.state):
        return request.default, Ambush()
    return (request.options.get(Ambush().key, request.default),)


def careful(request: Request) -> tuple[Option, ...]:
    """Every idea costs points or takes an intruder off the board, so a turn always ends."""
    state = request.state
    if request.why.topic is Topic.INTRUDER:
        thieves = party(state)
        return next(ideas(thieves), ()) or (request.default, _last_word(state, thieves))
    if request.why.topic is Topic.ACTION:
        thieves = party(state)
        own = (idea[1:] for idea in ideas([thief for thief in thieves if thief.figure.id == request.why.figure]))
        last_word = request.options.get(_last_word(state, thieves).key, request.default)
        return next((idea for idea in own if idea[0].key in request.options), (last_word,))
    squares = [option.square for option in request.options.values() if isinstance(option, GoTo)]
    movers = [thief for thief in party(state) if thief.figure.id == request.why.figure] if squares else []
    return (GoTo(min(squares, key=movers[0].drawback)) if movers else request.default,)


def party(state: State, longest_detour: float | None = None) -> list[Thief]:
    """The intruders who have something to do, foremost first. They go to a ward's lever if the detour is short."""
    heist, view = state.part(Heist), outlook(state)
    errands = {figure: errand for figure in state.standing(heist.side) if (errand := _errand(state, figure))}
    detours = {figure: found for figure, errand in errands.items() if (found := _by_the_lever(state, figure, errand))}
    if longest_detour is None:
        longest_detour = _DETOUR_A_TAKEDOWN * (1 + heist.takedowns) - state.round
    if any(extra <= longest_detour for _, extra in detours.values()):
        errands |= {figure: lever for figure, (lever, _) in detours.items()}
    thieves = [Thief(state, figure, errand, view) for figure, errand in errands.items()]
    return sorted(thieves, key=lambda thief: thief.errand.distance(thief.figure.square))


def ideas(thieves: list[Thief]) -> Iterator[Idea]:
    """Whole actions, from the pick of the intruder on, best first."""
    for think in IDEAS:
        for thief in thieves:
            if idea := think(thief):
                yield Pick(thief.figure.id), *idea


def _errand(state: State, figure: Figure) -> Errand | None:
    """With no other lead, it looks for its enemies in the rooms that are still dark."""
    return errand_of(state, figure) or Planner(state, figure).go(Aim.FIGHT, unexplored(state))


def _by_the_lever(state: State, figure: Figure, errand: Errand) -> tuple[Errand, float] | None:
    """The errand of lifting the ward first, and the squares that it adds to the walk."""
    wards = [it.lever for it in state.fixtures_of(Pedestal) if it.warded and it.id in errand.targets]
    lever = Planner(state, figure).use(it for it in state.fixtures_of(Lever) if it.id in wards) if wards else None
    if lever is None:
        return None
    onwards = errand.distance(lever.way_from(figure.square)[-1])
    return lever, lever.distance(figure.square) + onwards - errand.distance(figure.square)


def _last_word(state: State, thieves: list[Thief]) -> Option:
    """Strike first when the alarm is coming anyway, or when sneaking leads nowhere."""
    if alerted_guards(state):
        return EndTurn()
    is_late = state.setup.round_limit - state.round <= min(_ROUNDS_FOR_A_FIGHT, state.setup.round_limit // 2)
    has_far_to_go = any(thief.errand.aim in (Aim.USE, Aim.FIGHT) for thief in thieves)
    gives_up = not thieves or (is_late and has_far_to_go) or alarm_chance(state) > _EVEN_CHANCE
    return Ambush() if gives_up else EndTurn()
