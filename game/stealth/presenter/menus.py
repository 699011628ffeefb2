"""The menu for each question of an infiltration: who acts and how, and the last chance."""

from game.core.objectives import missing_prize
from game.core.state import State
from game.core.table import Option, Refusal
from game.core.tape import Request
from game.stealth.heist import Heist, Topic, alerted_guards
from game.stealth.options import COSTS, Decline, Hindrance, Join, Pick, TakeDown
from game.stealth.presenter import previews
from game.stealth.presenter.bar import Bar
from game.stealth.presenter.narration import account
from game.view import menu as view
from game.view.cast import named, portrait, ring
from game.view.menu import Menu, Selection, Tool
from game.view.message import Joined, Percent, Text, Tone, msg
from game.view.offers import Offers, explain_obstacle
from game.view.panels import Slot


def menu(request: Request, peek: view.Peek, selection: tuple[str, ...]) -> Menu:
    if request.why.topic is Topic.REACTION:
        return _last_chance(Offers(request, _explain))
    heist = request.state.part(Heist)
    intruders = tuple(pick.figure for pick in Offers(request, _explain).of(Pick))
    ready = tuple(name for name in intruders if heist.intruders[name].points or _may_leave(request.state, name))
    party = [name for name in selection if name in intruders] or [(ready or intruders)[0]]
    stages = (Pick(party[0]), *map(Join, party[1:]))
    alone, together = peek(stages[0]), peek(*stages)
    if alone is None or together is None:
        raise LookupError("picking an intruder always leads to a choice of action")
    bar = Bar(Offers(alone, _explain, stages[:1]), Offers(together, _explain, stages), party)
    rings = tuple(ring(request.state.figures[name], Tone.FRIEND) for name in party)
    chosen = Selection(tuple(party), intruders, ready)
    return Menu(party[0], bar.tools(), _ending(bar.alone, intruders), selection=chosen, marks=rings)


def _ending(offers: Offers, intruders: tuple[str, ...]) -> Tool:
    state = offers.state
    if alerted_guards(state):
        return offers.ending(msg("The alerted guard will ring the alarm."))
    crew = state.part(Heist).intruders
    idle = [name for name in intruders if crew[name].points == crew[name].traits.action_points]
    # To lie low is a tactic, so only the first round asks twice.
    if state.round == 1 and 0 < len(idle) < len(intruders):
        return offers.ending_without(idle)
    return offers.ending(msg("The guards move. Points that you keep can pay for a last-moment takedown."))


def _may_leave(state: State, intruder: str) -> bool:
    figure = state.figures[intruder]
    return not state.setup.exits.isdisjoint(figure.footprint.squares) and not missing_prize(state, figure.side)


def _last_chance(offers: Offers) -> Menu:
    state = offers.state
    guard = state.figures[offers.request.why.target or ""]
    tools = []
    for attempt in offers.of(TakeDown):
        hint = msg("Succeeds: {chance}", chance=Percent(previews.takedown_chance(state, attempt)))
        label = msg("{who} strikes", who=named(state, attempt.figure))
        slot = Slot(attempt.key, "knockout", label, hint, COSTS[TakeDown], portrait=portrait(state, attempt.figure))
        tools.append(offers.button(slot, attempt))
    decline: Option = Decline()
    tools.append(
        offers.button(Slot(decline.key, "ringing-bell", msg("Let it ring"), msg("The fight begins.")), decline)
    )
    alert = state.part(Heist).guards[guard.id].alert
    question = Joined((account(state, alert) if alert else "", msg("One last chance to silence the guard!")), " ")
    return Menu(
        None, tuple(tools), question=question, default=offers.request.default.key, marks=(ring(guard, Tone.DANGER),)
    )


def _explain(state: State, refusal: Refusal) -> Text:
    match refusal.reason:
        case Hindrance.ELITE:
            return msg("An elite guard cannot be taken down.")
        case Hindrance.GUARD_ALERTED:
            return msg("Too late: a guard is already alerted.")
        case Hindrance.TOO_HEAVY:
            return msg("This body is too big to drag.")
    return explain_obstacle(state, refusal)
