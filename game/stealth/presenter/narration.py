"""How the events of an infiltration are played on screen. None tells more than the intruders know."""

from functools import singledispatch
from itertools import groupby

from game.core.events import Arrived, DoorMoved, Rolled, Stepped
from game.core.state import State
from game.core.table import Event
from game.stealth.events import (
    AlarmRang,
    Alerted,
    DoorMovedUnnoticed,
    GuardsTurnBegan,
    Halted,
    HeldBack,
    IntrudersTurnBegan,
    NoiseMade,
    PebbleThrown,
    Peeked,
    Pounced,
    Suspected,
    ThresholdReached,
    WardCounted,
)
from game.stealth.fog import known_guards, unexplored
from game.stealth.heist import Alert, Cause, Heist, Mood, Topic
from game.stealth.noise import spread
from game.stealth.presenter import intents, working
from game.stealth.presenter.dice import LOOKS, noise_billing, takedown_billing
from game.stealth.takedown import NEEDS
from game.view import cast
from game.view import narration as common
from game.view.cast import named, ring
from game.view.cues import Announce, Bill, Cue, Focus, Hold, Jot, Log, Show, Sound, Step
from game.view.dice import Handful, Throw, Verdict
from game.view.message import Joined, Text, Tone, Toned, msg, nmsg
from game.view.panels import Banner
from game.view.stage import Floater, Lunge, Mark, Missile, Recoil, Ripple

ALARM_SECONDS = 3.0
_BANNER_SQUARES = 3
"""About how much of the top of the board the alarm's banner hides."""


@singledispatch
def narrate(event: Event, state: State) -> list[Cue]:
    return common.narrate(event, state)


@narrate.register
def _(event: Stepped, state: State) -> list[Cue]:
    heist = state.part(Heist)
    is_audible = event.figure in heist.intruders or _is_known(state, event.figure)
    return common.narrate(event, state) if is_audible else [Show(common.STEP_SECONDS, event.figure)]


@narrate.register
def _(event: DoorMoved, state: State) -> list[Cue]:
    if event.figure in state.part(Heist).intruders:
        return common.narrate(event, state)
    is_explored = state.fixtures[event.door].square not in unexplored(state)
    is_audible = is_explored and not isinstance(event, DoorMovedUnnoticed)
    return [*((Sound("door"),) if is_audible else ()), Show(common.STEP_SECONDS, event.figure)]


@narrate.register
def _(event: Arrived, state: State) -> list[Cue]:
    return []


@narrate.register
def _(event: GuardsTurnBegan | IntrudersTurnBegan, state: State) -> list[Cue]:
    return [Show(), Hold(0.15)]


@narrate.register
def _(event: Peeked, state: State) -> list[Cue]:
    line = msg("{who} peeks through the keyhole.", who=named(state, event.figure))
    return [Show(), Log(line, "I-15")] if event.door else []


@narrate.register
def _(event: Halted, state: State) -> list[Cue]:
    line = msg("{who} sees a guard ahead, and stops.", who=named(state, event.figure))
    return [Log(line, "I-14"), Floater(state.figures[event.figure].square, msg("A guard!"), Tone.WARNING)]


@narrate.register
def _(event: HeldBack, state: State) -> list[Cue]:
    line = nmsg(
        "{who} stays back: there is a guard ahead.",
        "{who} stay back: there is a guard ahead.",
        len(event.figures),
        who=Joined(tuple(named(state, figure) for figure in event.figures)),
    )
    waiting = (Floater(state.figures[figure].square, msg("A guard!"), Tone.WARNING) for figure in event.figures)
    return [Log(line, "I-18"), *waiting]


@narrate.register
def _(event: PebbleThrown, state: State) -> list[Cue]:
    line = msg("{who} throws a pebble.", who=named(state, event.figure))
    return [Log(line, "I-2"), Missile(state.figures[event.figure].square, event.square, lobbed=True), Sound("pebble")]


@narrate.register
def _(event: Rolled, state: State) -> list[Cue]:
    figure, guard = event.why.figure or "", event.why.target or ""
    if event.why.topic is Topic.NOISE:
        billing, label = noise_billing(state, figure), msg("Noise")
    else:
        billing, label = takedown_billing(state, figure, guard), msg("Needs {least} or more", least=NEEDS)
    handful = Handful(label, tuple(LOOKS[die] for die in event.dice), event.faces)
    return [Bill(billing), Throw((handful,)), Jot((handful, *working.of_roll(state, event)))]


@narrate.register
def _(event: NoiseMade, state: State) -> list[Cue]:
    if not event.carry:
        return [
            Verdict(msg("Not a sound"), Tone.GOOD),
            Log(msg("{who} makes no sound.", who=named(state, event.figure)), "I-3"),
        ]
    dark = unexplored(state)
    reached = spread(state, event.sources, event.carry).costs
    waves = tuple(tuple(s for s in squares if s not in dark) for _, squares in groupby(reached, reached.__getitem__))
    line = nmsg("The noise carries {n} square.", "The noise carries {n} squares.", event.carry)
    verdict = Verdict(nmsg("Carries {n} square", "Carries {n} squares", event.carry), Tone.WARNING)
    return [*((verdict,) if event.rolled else ()), Log(line, "I-3", working.of_noise(state, event)), Ripple(waves)]


@narrate.register
def _(event: Suspected, state: State) -> list[Cue]:
    if event.noticed and state.part(Heist).guards[event.guard].mood is Mood.SUSPICIOUS:
        return []
    if not _is_known(state, event.guard):
        return []
    guard, who = state.figures[event.guard], named(state, event.guard)
    if event.noticed:
        line = msg("{who} glimpses {intruder}.", who=who, intruder=named(state, event.noticed))
    else:
        line = msg("{who} hears something.", who=who)
    log = Log(line, "I-7", working.of_suspicion(state, event))
    return [Focus((event.square, guard.square)), Sound("suspicion"), Show(), *intents.explained(state, event, log)]


@narrate.register
def _(event: Alerted, state: State) -> list[Cue]:
    marks = _culprit_marks(state, event.alert)
    is_found = event.alert.cause in (Cause.FOUND_INTRUDER, Cause.FOUND_BODY)
    log = Log(account(state, event.alert), "I-6" if is_found else "I-8", working.of_alert(state, event.alert))
    return [_focus(state, event.alert), Sound("alert"), Show(), log, Hold(1.0, marks)]


@narrate.register
def _(event: Pounced, state: State) -> list[Cue]:
    names = {"who": named(state, event.figure), "guard": named(state, event.guard)}
    verdict = Verdict(msg("Success"), Tone.GOOD) if event.success else Verdict(msg("Failure"), Tone.DANGER)
    cues: list[Cue] = [*((verdict,) if event.rolled else ()), Lunge(event.figure, event.guard)]
    steps = working.of_takedown(state, event)
    if event.success:
        return [*cues, Sound("blow"), Recoil(event.guard), Log(msg("{who} takes {guard} down.", **names), "I-9", steps)]
    return [*cues, Sound("block"), Log(msg("{who} fails to take {guard} down.", **names), "I-9", steps)]


@narrate.register
def _(event: ThresholdReached, state: State) -> list[Cue]:
    threshold = event.threshold
    news = [msg("Another patrol sets out.")] * bool(threshold.patrols)
    news += [msg("A torch is lit, and its shadows are gone.")] * bool(threshold.torches)
    if threshold.alarm:
        return []
    text = Joined(tuple(news), " ")
    return [
        Show(),
        Log(Toned(text, Tone.WARNING), "I-23", (Step(msg("The clock"), str(threshold.at)),)),
        Announce(Banner(msg("Time passes"), text, Tone.WARNING, "hourglass"), 1.8),
    ]


@narrate.register
def _(event: WardCounted, state: State) -> list[Cue]:
    if not event.rounds_left:
        return []
    line = nmsg("The ward rings the alarm in {n} round.", "The ward rings the alarm in {n} rounds.", event.rounds_left)
    cues: list[Cue] = [Show(), Log(Toned(line, Tone.WARNING), "I-20")]
    if state.part(Heist).ward is None:
        cues += [Sound("alert"), Announce(Banner(msg("The ward is tripped"), line, Tone.WARNING, "magic-swirl"), 2.2)]
    return cues


@narrate.register
def _(event: AlarmRang, state: State) -> list[Cue]:
    title, why = msg("Alarm!"), account(state, event.alert)
    banner = Announce(
        Banner(title, why, Tone.DANGER, "ringing-bell"), ALARM_SECONDS, _culprit_marks(state, event.alert)
    )
    return [
        _focus(state, event.alert, headroom=_BANNER_SQUARES),
        Sound("bell"),
        Show(),
        Log(Joined((Toned(title, Tone.DANGER), why), " "), "I-12"),
        banner,
    ]


def account(state: State, alert: Alert) -> Text:
    """Who saw what."""
    guard, culprit = (named(state, figure) if figure else "" for figure in (alert.guard, alert.culprit))
    return {
        Cause.SAW_INTRUDER: msg("{guard} sees {intruder}.", guard=guard, intruder=culprit),
        Cause.FOUND_INTRUDER: msg("{guard} comes upon {intruder}.", guard=guard, intruder=culprit),
        Cause.SAW_BODY: msg("{guard} sees a body: {body}.", guard=guard, body=culprit),
        Cause.FOUND_BODY: msg("{guard} comes upon a hidden body: {body}.", guard=guard, body=culprit),
        Cause.FAILED_TAKEDOWN: msg("{guard} shakes off {intruder} and cries out.", guard=guard, intruder=culprit),
        Cause.AMBUSH: msg("{intruder} springs the ambush.", intruder=culprit),
        Cause.WARD: msg("The ward has run its course."),
        Cause.CLOCK: msg("The night is over, and the whole house wakes."),
    }[alert.cause]


def _is_known(state: State, guard: str) -> bool:
    return state.figures[guard] in known_guards(state)


def _focus(state: State, alert: Alert, *, headroom: int = 0) -> Focus:
    squares = [state.figures[figure].square for figure in (alert.culprit, alert.guard) if figure]
    return Focus((*squares, *(square.moved(0, -headroom) for square in squares if headroom)))


def _culprit_marks(state: State, alert: Alert) -> tuple[Mark, ...]:
    if not (alert.guard and alert.culprit):
        return ()
    guard, culprit = state.figures[alert.guard], state.figures[alert.culprit]
    return cast.line(guard, culprit, Tone.DANGER), ring(guard, Tone.DANGER), ring(culprit, Tone.WARNING)
