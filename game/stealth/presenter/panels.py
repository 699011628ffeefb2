"""Cards, track and countdowns during an infiltration."""

from game.core.figures import Figure
from game.core.state import State
from game.stealth.fog import known_guards
from game.stealth.heist import Guard, Heist, Mood, Threshold, alerted_guards
from game.stealth.vision import is_hiding
from game.view.cast import item_badges, portrait
from game.view.message import Joined, Text, Tone, msg, nmsg
from game.view.panels import Badge, Countdown, FigureCard, Gauge, Note, Stat, Track, Turn

_SIGHT = msg("How many squares it watches ahead. It notices two more.")
_PACE = msg("How many squares it walks in a round.")
_POINTS = msg("Moves and actions spend them. They come back every round.")
_LAST_CHANCE = msg("Take it down before you end the turn, or it rings the alarm.")
_WARD = msg("It drops at the end of each round. Get out before it runs out.")
_CLOCK = msg("The clock ticks at the end of each round, and at each takedown.")


def card(state: State, figure: Figure) -> FigureCard:
    heist, look = state.part(Heist), state.setup.looks[figure.id]
    heading = portrait(state, figure.id), look.name, look.role
    badges = item_badges(state, figure.carrying)
    if guard := heist.guards.get(figure.id):
        stats = (
            Stat("eye-target", msg("Sight"), str(guard.traits.sight), detail=_SIGHT),
            Stat("walking-boot", msg("Pace"), str(guard.traits.pace), detail=_PACE),
        )
        return FigureCard(*heading, stats=stats, notes=_guard_notes(figure, guard), badges=badges)
    intruder = heist.intruders[figure.id]
    gauge = Gauge(
        "star-formation", msg("Action points"), intruder.points, intruder.traits.action_points, Tone.FRIEND, _POINTS
    )
    if is_hiding(state, figure):
        badges = (
            Badge("sight-disabled", msg("Hidden: only a guard who steps next to this square finds you.")),
            *badges,
        )
    loud = Note("sound-waves", msg("Loud"), msg("One more die on every noise roll."))
    return FigureCard(*heading, gauges=(gauge,), notes=(loud,) if intruder.traits.loud else (), badges=badges)


def track(state: State) -> Track:
    heist, looks = state.part(Heist), state.setup.looks
    their_turn = heist.guards_to_act is not None
    turns = []
    for figure in state.standing(heist.side):
        left = heist.intruders[figure.id].points
        turns.append(
            Turn(figure.id, portrait(state, figure.id), looks[figure.id].name, left, spent=their_turn or not left)
        )
    turns += [Turn(guard.id, portrait(state, guard.id), looks[guard.id].name, None) for guard in known_guards(state)]
    guarding = next((state.figures[guard].side for guard in heist.guards), None)
    return Track(state.round, tuple(turns), guarding if their_turn else heist.side, counts=msg("Action points"))


def countdowns(state: State) -> tuple[Countdown, ...]:
    heist = state.part(Heist)
    lines = []
    if alerted_guards(state) and heist.alarm is None:
        lines.append(Countdown("ringing-bell", msg("Silence the alerted guard this turn!"), Tone.DANGER, _LAST_CHANCE))
    if heist.ward:
        text = nmsg("Ward: alarm in {n} round", "Ward: alarm in {n} rounds", heist.ward)
        lines.append(Countdown("ringing-bell", text, Tone.DANGER, _WARD))
    if heist.thresholds:
        coming = heist.thresholds[0]
        text = msg("Clock {now}/{at}: {what}", now=heist.clock, at=coming.at, what=_foretold(coming))
        lines.append(Countdown("hourglass", text, Tone.WARNING if coming.at - heist.clock <= 2 else Tone.MUTED, _CLOCK))
    return tuple(lines)


def _foretold(threshold: Threshold) -> Text:
    if threshold.alarm:
        return msg("the alarm")
    patrol = (msg("another patrol"),) if threshold.patrols else ()
    return Joined((*patrol, *((msg("a torch is lit"),) if threshold.torches else ())))


def _guard_notes(figure: Figure, guard: Guard) -> tuple[Note, ...]:
    if figure.fallen:
        return (Note("knockout", msg("Body"), msg("A guard who sees it is alerted. Drag it into hiding.")),)
    routine = msg("Stands watch.") if guard.is_sentry else msg("Walks its patrol.")
    mood = {
        Mood.CALM: Note("semi-closed-eye", msg("Calm"), routine),
        Mood.SUSPICIOUS: Note("help", msg("Suspicious"), msg("Goes to look, then turns all round.")),
        Mood.ALERTED: Note("ringing-bell", msg("Alerted"), msg("Rings the alarm when your turn ends.")),
    }[guard.mood]
    elite = Note("checked-shield", msg("Elite"), msg("Cannot be taken down."))
    return (mood, elite) if guard.traits.elite else (mood,)
