"""How a melee or a shot is played on the board and in the log, in step with its dice."""

from collections.abc import Sequence
from functools import singledispatch

from game.core.events import Fell, Rolled
from game.core.state import State
from game.core.table import Event
from game.systems.muthos.battle import members
from game.systems.muthos.fight_events import (
    Broke,
    Decided,
    DiceShared,
    Eliminated,
    FreeStruck,
    Held,
    MeleeBegan,
    MeleeEnded,
    PushedBack,
    Saved,
    Scored,
    ShotAimed,
    Throwing,
    Wounded,
)
from game.systems.muthos.presenter import forecasts, log, sights, tray, working
from game.systems.muthos.presenter.wording import BRAVERY_ICON, ROUT_ICON, WARNING_ICON, WOUND_ICON, lead
from game.systems.muthos.verdict import Camp
from game.view import narration as common
from game.view.cast import floater, group_named, missile, tone_of
from game.view.cues import Bill, Cue, Focus, Hold, Jot, Lay, Log, Meanwhile, Show, Sound, Tempo
from game.view.dice import Verdict
from game.view.message import Text, Tone, msg
from game.view.stage import Effect, Lunge, Missile, Recoil

_READING_SECONDS = 0.35
"""For the eye to take in the tray, before what it shows is replaced."""
_MOST_DICE_FLOWN = 3
"""Between two figures."""
_PACES = {2: 1.25, 3: 2.25}
"""By the number of pools of wounds. Each brings its own rolls, so a larger melee plays faster."""
_FASTEST = 3.0


@singledispatch
def stage(event: Event, state: State) -> list[Cue]:
    return []


@stage.register
def _(event: MeleeBegan, state: State) -> list[Cue]:
    clash = forecasts.Clash(state, event.melee)
    squares = tuple(state.figures[name].square for name, _ in event.melee.opponents)
    tempo = Tempo(_PACES.get(sum(len(band.pools) for band in event.melee.bands), _FASTEST))
    return [Focus(squares), Bill(clash.billing(), clash.chances()), *_logged(event, state), tempo]


@stage.register
def _(event: ShotAimed, state: State) -> list[Cue]:
    figures, shares = state.figures, forecasts.shot_shares(event.assaults)
    pairs = [(figures[share.striker], figures[share.target]) for share in shares]
    arrows = [missile(one, other) for one, other in pairs]
    who, target = group_named(state, event.group), group_named(state, event.target)
    return [
        Focus(tuple(figure.square for pair in pairs for figure in pair)),
        Bill(forecasts.shot_billing(state, event.group, event.assaults), forecasts.shot_chances(event.assaults)),
        Log(msg("Shooting: {who} at {target}.", who=who, target=target), "MU-8"),
        Sound("arrow"),
        *_together(arrows),
    ]


@stage.register
def _(event: DiceShared, state: State) -> list[Cue]:
    """The dice fly to those who are struck, in as many waves as it takes."""
    figures, cues = state.figures, list[Cue]()
    for wave in range(_MOST_DICE_FLOWN):
        pairs = [(figures[it.striker], figures[it.target]) for it in event.shares if it.dice > wave]
        flights = [Missile(a.square, b.square, lobbed=True, sizes=(a.size, b.size), die=True) for a, b in pairs]
        cues += [*map(Meanwhile, flights), Hold(0.12)] if flights else []
    lunges = {share.striker: Lunge(share.striker, share.target) for share in event.shares if not share.support}
    counts = tuple(sights.dice_aimed(state, event.shares, tone_of(state, event.band.side)))
    return [Lay(), *map(Meanwhile, lunges.values()), *cues, Hold(_READING_SECONDS + 0.15, counts)]


@stage.register
def _(event: Throwing, state: State) -> list[Cue]:
    return [tray.bill(event, state), Lay(tray.concerned(event, state)), *_logged(event, state)]


@stage.register
def _(event: Rolled, state: State) -> list[Cue]:
    return [*tray.thrown(event, state), Jot((tray.handful(event, state),))]


@stage.register
def _(event: Scored | Saved | FreeStruck, state: State) -> list[Cue]:
    return [*tray.judged(event), *_logged(event, state), Hold(_READING_SECONDS), Lay()]


@stage.register
def _(event: Wounded, state: State) -> list[Cue]:
    """Neither this nor a fall takes any time, so that all the losses of a melee land together."""
    loss = floater(state, event.figure, f"-{event.wounds}", Tone.DANGER, WOUND_ICON)
    return [Sound("blow"), Show(), *_logged(event, state), Meanwhile(Recoil(event.figure)), Meanwhile(loss)]


@stage.register
def _(event: Fell, state: State) -> list[Cue]:
    return [cue for cue in common.narrate(event, state) if not isinstance(cue, Hold)]


@stage.register
def _(event: Decided, state: State) -> list[Cue]:
    fewer, more = sorted((event.attackers.wounds, event.defenders.wounds))
    cues: list[Cue] = [Hold(0.7 if more else 0), *_logged(event, state)]
    if event.winner is None:
        return [*cues, Verdict(msg("A tie"), Tone.MUTED), Hold(_READING_SECONDS)]
    band = (event.melee.attackers if event.winner is Camp.ATTACKERS else event.melee.defenders)[0]
    news, tone = msg("Wins {more} to {fewer}", more=more, fewer=fewer), tone_of(state, band.side)
    return [*cues, _over(state, band.group, news, tone, "laurel-crown"), Hold(_READING_SECONDS)]


@stage.register
def _(event: Held, state: State) -> list[Cue]:
    news = msg("Stands firm")
    cry = _over(state, event.group, news, Tone.GOOD, BRAVERY_ICON)
    return [Verdict(news, Tone.GOOD), *_logged(event, state), Meanwhile(cry), Hold(2 * _READING_SECONDS), Lay()]


@stage.register
def _(event: Broke, state: State) -> list[Cue]:
    news = msg("Rout!")
    cry = _over(state, event.group, news, Tone.DANGER, ROUT_ICON)
    return [Verdict(news, Tone.DANGER), *_logged(event, state), cry, Lay()]


@stage.register
def _(event: PushedBack, state: State) -> list[Cue]:
    return [Focus(tuple(path[-1] for _, path in event.rout.routes))] if event.rout.routes else []


@stage.register
def _(event: Eliminated, state: State) -> list[Cue]:
    squares = tuple(figure.square for figure in members(state, event.group))
    cry = _over(state, event.group, msg("Off the table!"), Tone.DANGER, WARNING_ICON)
    return [Focus(squares), *_logged(event, state), cry]


@stage.register
def _(event: MeleeEnded, state: State) -> list[Cue]:
    return [Show(), Tempo(), Hold(0.3), Lay()]


def _together(effects: Sequence[Effect]) -> list[Cue]:
    """Only the last is waited for."""
    return [*map(Meanwhile, effects[:-1]), *effects[-1:]]


def _over(state: State, group: str, text: Text, tone: Tone, icon: str) -> Effect:
    return floater(state, lead(state, group).id, text, tone, icon)


def _logged(event: Event, state: State) -> list[Cue]:
    text = log.line(event, log.names_in(state))
    return [Log(text, *working.explained(event, state))] if text else []
