"""How the events of a Muthos round are played on screen. Those of a fight are in `staging`."""

from functools import singledispatch

from game.core.events import Placed
from game.core.state import State
from game.core.table import Event
from game.systems.muthos.battle import ACTIONS, Battle, members
from game.systems.muthos.engagement import engagement
from game.systems.muthos.events import (
    ActivationBegan,
    ActivationEnded,
    Ambushed,
    Drank,
    RanksClosed,
    SetOff,
    TokenDrawn,
)
from game.systems.muthos.presenter import staging
from game.systems.muthos.presenter.wording import lead, token
from game.view import narration as common
from game.view.cast import floater, group_named, items_named, named, side_named, tone_of
from game.view.cues import Bill, Cue, Focus, Hold, Log, Meanwhile, Show, Sound, Step
from game.view.dice import Handful, Throw, Verdict
from game.view.message import Tone, msg
from game.view.panels import Billing

_BAG_LEGEND = (msg("The bag holds a token for each group that has yet to act. Its side chooses the group."),)


@singledispatch
def narrate(event: Event, state: State) -> list[Cue]:
    return staging.stage(event, state) or common.narrate(event, state)


@narrate.register
def _(event: Ambushed, state: State) -> list[Cue]:
    return [Log(msg("Ambush! These tokens all come out first: {side}.", side=side_named(state, event.side)), "MU-1")]


@narrate.register
def _(event: TokenDrawn, state: State) -> list[Cue]:
    """The bag's tokens are lined up in the tray, and one of them tumbles out."""
    counts = {side: event.bag.count(side) for side in state.setup.sides if side in event.bag}
    bag = Billing(msg("The bag"), pools=tuple((token(state, it),) * n for it, n in counts.items()), legend=_BAG_LEGEND)
    shares = (Step(side_named(state, side), str(count)) for side, count in counts.items())
    working = (Step(msg("Tokens in the bag"), str(len(event.bag))), *shares)
    return [
        Bill(bag),
        Hold(0.35 if len(counts) > 1 else 0),
        Throw((Handful(msg("Token"), (token(state, event.side),), (0,)),)),
        Show(),
        Log(msg("Token drawn: {side}.", side=side_named(state, event.side)), "MU-1", working),
        Verdict(state.setup.sides[event.side].name, tone_of(state, event.side)),
    ]


@narrate.register
def _(event: ActivationBegan, state: State) -> list[Cue]:
    return [Focus(tuple(figure.square for figure in members(state, event.group))), Show()]


@narrate.register
def _(event: ActivationEnded, state: State) -> list[Cue]:
    activation = state.part(Battle).activation
    if activation and activation.actions == ACTIONS and members(state, activation.group):
        return [Log(msg("No action: {who}.", who=group_named(state, activation.group)), "MU-9"), Show(), Hold(0.3)]
    return [Show(), Hold(0.3)]


@narrate.register
def _(event: SetOff, state: State) -> list[Cue]:
    who, budget = group_named(state, event.group), (Step(msg("Squares in one action"), str(event.move.budget)),)
    if target := event.move.charged:
        cry = floater(state, lead(state, event.group).id, msg("Charge!"), Tone.ACCENT, "charging-bull")
        line = msg("Charge: {who} against {target}.", who=who, target=group_named(state, target))
        return [Log(line, "MU-11", budget), Meanwhile(cry)]
    if event.group in engagement(state).foes:
        return [Log(msg("Withdrawal: {who}.", who=who), "MU-7", budget)]
    return [Log(msg("March: {who}.", who=who), "MU-11", budget)]


@narrate.register
def _(event: RanksClosed, state: State) -> list[Cue]:
    return [Log(msg("Closing ranks: {who}.", who=group_named(state, event.group)), "MU-11")]


@narrate.register
def _(event: Placed, state: State) -> list[Cue]:
    return [Sound("step"), Show(2 * common.STEP_SECONDS, event.figure)]


@narrate.register
def _(event: Drank, state: State) -> list[Cue]:
    line = msg("{who} drinks: {item}.", who=named(state, event.figure), item=items_named(state, (event.item,)))
    gain = floater(state, event.figure, f"+{event.life}", Tone.GOOD, "hearts")
    return [Sound("potion"), Show(), Log(line, "MU-18", (Step(msg("Resistance"), f"+{event.life}"),)), gain]
