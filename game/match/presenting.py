"""The presenter of a whole game, which hands each moment to the infiltration's or to the combat system's."""

from collections.abc import Iterable
from dataclasses import replace

from game.core.events import Drawn, Rolled
from game.core.figures import Figure
from game.core.setup import Phase
from game.core.state import State
from game.core.table import Event
from game.core.tape import Request, Toss
from game.match.deployment import presenter as deployment
from game.match.deployment.plan import is_arranging
from game.stealth import presenter as stealth
from game.stealth.heist import Heist
from game.stealth.presenter.stage import kindled
from game.systems.registry import SYSTEMS
from game.view.cues import Cue, Jot
from game.view.goals import round_limit
from game.view.house_rules import HouseRule
from game.view.jotter import STAGED
from game.view.luck import Roll, Tally
from game.view.menu import Menu, Peek, StandingOrder
from game.view.message import Text
from game.view.panels import Countdown, FigureCard, Note, Track
from game.view.pile import Pile
from game.view.presenter import Presenter
from game.view.stage import Stage

_MOST_NOTES = 2


def is_sneaking(state: State) -> bool:
    """A game won unseen ends on the infiltration's picture."""
    heist = state.find_part(Heist)
    return heist is not None and (heist.alarm is None or state.phase in (Phase.INFILTRATION, Phase.ALARM))


def moves_by_itself(state: State, figure: Figure) -> bool:
    """True of every guard until the alarm, whoever has its seat. The screen must not follow such a figure."""
    return state.is_scripted(figure) or (is_sneaking(state) and figure.id in state.part(Heist).guards)


def stage(state: State) -> Stage:
    if is_arranging(state):
        return deployment.stage(state)
    heist = state.find_part(Heist)
    if heist is None or is_sneaking(state):
        return _presenter(state).stage(state)
    return replace(_combat(state).stage(state), kindled=kindled(heist), alarm=True)


def card(state: State, figure: Figure) -> FigureCard:
    fighting = _combat(state).card(state, figure)
    if figure.fallen and fighting.gauges and SYSTEMS[state.setup.system].has_rules:
        # A takedown or a pit fells a figure without taking its life points.
        fighting = replace(fighting, gauges=(replace(fighting.gauges[0], value=0), *fighting.gauges[1:]))
    if not is_sneaking(state):
        return fighting
    sneaking = stealth.PRESENTER.card(state, figure)
    return replace(
        sneaking,
        gauges=fighting.gauges[:1] + sneaking.gauges,
        stats=sneaking.stats or fighting.stats,
        notes=(sneaking.notes + fighting.notes)[:_MOST_NOTES],
    )


def track(state: State) -> Track:
    return deployment.track(state) if is_arranging(state) else _presenter(state).track(state)


def countdowns(state: State) -> tuple[Countdown, ...]:
    return _presenter(state).countdowns(state) + round_limit(state)


def narrate(event: Event, state: State) -> list[Cue]:
    cues = (deployment.narrate if is_arranging(state) else _presenter(state).narrate)(event, state)
    return [Jot((STAGED,)), *cues] if isinstance(event, Rolled | Drawn) and event.staged else cues


def menu(request: Request, peek: Peek, selection: tuple[str, ...] = ()) -> Menu:
    state = request.state
    return (deployment.menu if is_arranging(state) else _presenter(state).menu)(request, peek, selection)


def standing_orders(state: State) -> tuple[StandingOrder, ...]:
    return _combat(state).standing_orders


def house_rules(state: State) -> tuple[HouseRule, ...]:
    return _combat(state).house_rules + (stealth.PRESENTER.house_rules if state.find_part(Heist) else ())


def tips(state: State) -> tuple[Note, ...]:
    return _presenter(state).tips


def rules_page(state: State) -> str:
    """The page of the rulebook that is in play."""
    return "infiltration" if is_sneaking(state) else state.setup.system.replace("_", "-")


def luck(state: State, roll: Roll) -> Iterable[Tally]:
    return _presenter(state).luck(roll)


def pile_of(toss: Toss) -> Pile | None:
    """`None` for a draw that nobody may see, as are all those before the first round."""
    return None if toss.state.phase is Phase.BRIEFING else _presenter(toss.state).pile(toss)


def dice_owners(toss: Toss) -> tuple[Text, ...]:
    return _presenter(toss.state).dice_owners(toss)


def _presenter(state: State) -> Presenter:
    return stealth.PRESENTER if is_sneaking(state) else _combat(state)


def _combat(state: State) -> Presenter:
    return SYSTEMS[state.setup.system].presenter
