"""What an intruder's action would do, shown before it is taken (I-3, I-11). The state is the known one."""

from dataclasses import replace
from math import prod

from game.core.events import DoorMoved, Fell, Placed
from game.core.figures import Figure
from game.core.fixtures import Door, Pedestal
from game.core.geometry import Square
from game.core.handling import GoTo, Handle
from game.core.state import State
from game.odds.explorer import as_bars, at_least
from game.stealth.clock import WARD_ROUNDS
from game.stealth.detection import foresee
from game.stealth.fog import unexplored
from game.stealth.heist import Heist, on_duty
from game.stealth.noise import LOUDEST_FACE, carry_odds, dice_for, distance_to_known_ears, listeners, spread
from game.stealth.options import COSTS, NOISE_DICE, PEBBLE_NOISE, TakeDown
from game.stealth.presenter.dice import noise_billing, takedown_billing
from game.stealth.presenter.intents import threat
from game.stealth.routes import Manner, March, as_walked, noise_dice, plan_party, risks
from game.stealth.takedown import NEEDS, TAKEDOWN_DIE, is_automatic
from game.stealth.vision import Exposure, hiding_places
from game.view.cast import named, ring
from game.view.menu import Deed
from game.view.message import Joined, Percent, Text, Tone, Toned, msg, nmsg
from game.view.offers import describe_handling, points
from game.view.panels import Forecast
from game.view.stage import Area, AreaStyle, Line, Mark, Ring, Route, Tag

_NOISE_ICON = "sound-waves"
_HEARD = msg("the chance that a known guard hears it")
_TONES = {Exposure.UNSEEN: Tone.FRIEND, Exposure.NOTICED: Tone.WARNING, Exposure.WATCHED: Tone.DANGER}


def move(state: State, party: list[Figure], manner: Manner, square: Square, *, stops_short: bool = False) -> Deed:
    """The hint and the chart are for the member who risks most; the chance of being heard is the whole party's."""
    state, deeds, dangers = state.copy(), [], []
    for march in plan_party(state, party, manner, square):
        deeds.append(_march(state, march, stops_short=stops_short))
        dangers.append(max((risk.exposure for risk in risks(state, march)), default=Exposure.UNSEEN))
        Placed(march.figure, march.path[-1]).apply(state)
    worst = max(zip(dangers, deeds, strict=True), key=lambda pair: (pair[0], _chance_heard(pair[1].forecast)))[1]
    marks = [mark for deed in deeds for mark in deed.marks if not (isinstance(mark, Tag) and mark.icon == _NOISE_ICON)]
    if heard := 1 - prod(1 - _chance_heard(deed.forecast) for deed in deeds):
        marks.append(Tag(square, Percent(heard), Tone.WARNING, _NOISE_ICON, detail=_HEARD))
    return replace(worst, answers=(GoTo(square),), marks=tuple(marks))


def handling(state: State, figure: Figure, option: Handle) -> Deed:
    fixture, cost = state.fixtures[option.fixture], points(COSTS[type(option)])
    hint: Text = msg("{action} ({cost}).", action=describe_handling(state, option), cost=cost)
    marks: tuple[Mark, ...] = (
        Ring(fixture.square, 1, Tone.ACCENT),
        Tag(fixture.square, cost, detail=msg("the action points that it costs")),
    )
    if isinstance(fixture, Pedestal) and fixture.warded:
        warning = nmsg(
            "It is warded: the alarm will ring in {n} round.",
            "It is warded: the alarm will ring in {n} rounds.",
            state.part(Heist).ward or WARD_ROUNDS,
        )
        hint = _both(hint, Toned(warning, Tone.DANGER))
    if isinstance(fixture, Door):
        before, state = state, foresee(state, DoorMoved(figure.id, fixture.id, not fixture.open))
        if not fixture.open and _rouses(before, state):
            hint = _both(hint, Toned(msg("A guard is looking this way!"), Tone.DANGER))
    return _with_noise(Deed((), hint, marks), state, figure, (fixture.square,), NOISE_DICE.get(type(option), 0))


def pebble(state: State, figure: Figure, square: Square) -> Deed:
    earshot = frozenset(spread(state, (square,), PEBBLE_NOISE).costs)
    lured = [guard for guard in listeners(state) if not earshot.isdisjoint(guard.footprint.squares)]
    marks: tuple[Mark, ...] = (
        Area(earshot - unexplored(state), AreaStyle.EARSHOT),
        Line(figure.square, square, Tone.ACCENT),
        *(ring(guard, Tone.WARNING) for guard in lured),
    )
    hint: Text = msg("No guard in sight would hear it.")
    if lured:
        hint = msg("Will come to look: {guards}.", guards=Joined(tuple(named(state, guard.id) for guard in lured)))
    return Deed((GoTo(square),), hint, marks)


def takedown(state: State, attempt: TakeDown) -> Deed:
    figure, guard = state.figures[attempt.figure], state.figures[attempt.guard]
    chance = takedown_chance(state, attempt)
    hint: Text = msg("Take {guard} down: it cannot fail.", guard=named(state, guard.id))
    if chance < 1:
        hint = msg(
            "Take {guard} down on {least} or more. A failure rings the alarm.",
            guard=named(state, guard.id),
            least=NEEDS,
        )
    tone = Tone.GOOD if chance == 1 else Tone.WARNING
    tag = Tag(guard.square, Percent(chance), tone, "knockout", detail=msg("the chance that the takedown works"))
    after = foresee(state, Fell(guard.id))
    if _rouses(state, after):
        hint = _both(hint, Toned(msg("Another guard will see the body!"), Tone.DANGER))
    deed = Deed((), hint, (ring(guard, Tone.DANGER), tag))
    deed = _with_noise(deed, after, figure, (guard.square,), NOISE_DICE[TakeDown])
    return replace(deed, billing=takedown_billing(state, figure.id, guard.id, rolled=chance < 1))


def takedown_chance(state: State, attempt: TakeDown) -> float:
    if is_automatic(state, state.figures[attempt.figure], state.figures[attempt.guard]):
        return 1.0
    return sum(TAKEDOWN_DIE.readings) / len(TAKEDOWN_DIE.readings)


def _march(state: State, march: March, *, stops_short: bool) -> Deed:
    figure, found, march = state.figures[march.figure], risks(state, march), as_walked(state, march)
    end, cost = march.path[-1], points(march.prices[-1])
    tone = _TONES[found[-1].exposure if found else Exposure.UNSEEN]
    hides = hiding_places(state).issuperset(figure.at(end).squares)
    marks: list[Mark] = [
        Route((figure.square, *march.path), tone, size=figure.size),
        Tag(end, cost, icon="sight-disabled" if hides else None, detail=msg("the action points that it costs")),
    ]
    hint: Text = msg("Hide there ({cost}).", cost=cost) if hides else msg("Go there ({cost}).", cost=cost)
    if stops_short:
        hint = msg("Get closer, unseen ({cost}).", cost=cost)
    for risk in found:
        square, guard, is_seen = march.path[risk.step], named(state, risk.guard), risk.exposure is Exposure.WATCHED
        label = msg("Seen!") if is_seen else msg("Noticed")
        marks += [
            Line(state.figures[risk.guard].square, square, tone),
            Tag(square, label, _TONES[risk.exposure], "eye-target", detail=msg("where the way enters a guard’s sight")),
        ]
        hint = (
            msg("{guard} would see you, and be alerted.", guard=guard)
            if is_seen
            else msg("{guard} would notice you, and come to look.", guard=guard)
        )
    after = foresee(state, *(Placed(figure.id, square) for square in march.path))
    for guard_id, exposure in {risk.guard: risk.exposure for risk in found}.items():
        marks += threat(after, guard_id, figure.id, exposure)
    return _with_noise(Deed((), hint, tuple(marks)), after, figure, march.path, noise_dice(state, march))


def _rouses(before: State, after: State) -> bool:
    return any(before.part(Heist).guards[guard.id] != after.part(Heist).guards[guard.id] for guard in on_duty(after))


def _with_noise(deed: Deed, state: State, figure: Figure, sources: tuple[Square, ...], dice: int) -> Deed:
    """The state is the one in which the noise is made, once the guards have reacted to what they saw."""
    if not (dice := dice_for(state, figure, dice)):
        return deed
    chances = carry_odds(dice)
    distance = distance_to_known_ears(state, sources, dice * LOUDEST_FACE)
    summary: Text = msg("No known guard can hear it")
    marks = deed.marks
    if distance is not None:
        heard = Percent(at_least(chances, distance))
        summary = msg("Heard: {chance}", chance=heard)
        marks += (Tag(sources[-1], heard, Tone.WARNING, _NOISE_ICON, detail=_HEARD),)
    forecast = Forecast(msg("Noise, in squares"), as_bars(chances), distance, summary)
    return replace(deed, marks=marks, billing=noise_billing(state, figure.id, dice), forecast=forecast)


def _chance_heard(forecast: Forecast | None) -> float:
    return sum(forecast.chances[forecast.lethal :]) if forecast and forecast.lethal is not None else 0.0


def _both(first: Text, second: Text) -> Text:
    return Joined((first, second), " ")
