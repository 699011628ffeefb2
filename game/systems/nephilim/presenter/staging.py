"""How a test and an attack are played on the board, in the tray and in the log, in step with their dice."""

from dataclasses import replace
from functools import singledispatch

from game.core.events import Rolled
from game.core.state import State
from game.core.table import Event
from game.systems.nephilim import attack_events as events
from game.systems.nephilim.battle import Battle
from game.systems.nephilim.chances import chance_of_success
from game.systems.nephilim.events import SpellCast
from game.systems.nephilim.options import Topic
from game.systems.nephilim.planning import plan
from game.systems.nephilim.presenter import forecasts, log, sights, tray
from game.systems.nephilim.presenter.forecasts import Outlook
from game.systems.nephilim.presenter.repertoire import DEFENCE_ICONS, attack_name
from game.systems.nephilim.presenter.wording import SPELL_ICON, number, phrases, signed, spell_name, weapon_name
from game.systems.nephilim.tables import Defence, Manoeuvre, WeaponKind
from game.systems.nephilim.terms import Terms, total
from game.view.cast import billed, floater, missile, named
from game.view.cues import Bill, Cue, Focus, Hold, Jot, Lay, Log, Meanwhile, Show, Sound, Step, Working
from game.view.dice import Throw, ThrowBeside, Verdict
from game.view.message import Joined, Text, Tone, Toned, msg, nmsg
from game.view.panels import Billing
from game.view.stage import Lunge, Missile

_READING_SECONDS = 0.7
"""For the eye to take in the tray, before what it shows is replaced."""


def summed(terms: Terms, name: Text) -> Working:
    steps = (
        Step(log.CAUSES[cause], signed(amount) if place else number(amount))
        for place, (cause, amount) in enumerate(terms)
    )
    return (*steps, Step(name, number(total(terms)))) if terms else ()


@singledispatch
def stage(event: Event, state: State) -> list[Cue]:
    return []


@stage.register
def _(event: events.Attempted, state: State) -> list[Cue]:
    attempt, assault = event.attempt, plan(state, event.attempt)
    attack = phrases(attack_name(attempt.attack), weapon_name(assault.weapon), separator=" · ")
    text = msg(
        "{who} attacks {target}: {row}.",
        who=named(state, attempt.attacker),
        target=named(state, attempt.target),
        row=Toned(attack, Tone.ACCENT),
    )
    rule = "nephilim#shooting" if attempt.attack.manoeuvre.ranged else "nephilim#manoeuvres"
    rule = "nephilim#simplified" if assault.rules.simplified else rule
    squares = state.figures[attempt.attacker].square, state.figures[attempt.target].square
    bill = _bill(Outlook.of_attempt(state, attempt))
    return [
        Focus(squares),
        bill,
        Show(),
        Log(text, rule, summed(assault.impact.reckon(), msg("Damage before the dice"))),
        Lay(sights.on_target(state, attempt)),
    ]


@stage.register
def _(event: SpellCast, state: State) -> list[Cue]:
    caster, target = state.figures[event.figure], state.figures[event.target]
    spell = spell_name(state.part(Battle).fighters[event.figure].sheet.spells[event.spell])
    text = msg("{who} casts a spell: {spell}.", who=named(state, caster.id), spell=Toned(spell, Tone.ACCENT))
    marks = sights.pointed_at(caster, target, Tone.ACCENT)
    bill = _bill(Outlook.of_spell(state, caster.id, event.spell, target.id))
    return [
        Focus((caster.square, target.square)),
        bill,
        Log(text, "NE-26"),
        Lay(marks),
        Meanwhile(floater(state, caster.id, spell, Tone.ACCENT, SPELL_ICON)),
    ]


@stage.register
def _(event: events.Engaged, state: State) -> list[Cue]:
    attempt, exchange = state.part(Battle).attempt, event.exchange
    bill = [_bill(Outlook(state, exchange, attack_name(attempt.attack)))] if attempt else []
    return [*bill, Show(), *_logged(event, state, "NE-12" if exchange.always_critical else "nephilim#defences")]


@stage.register
def _(event: events.Reckoned, state: State) -> list[Cue]:
    why, score = event.why, total(event.score)
    jot = Jot(
        (*summed(event.score, msg("Score")), Step(msg("Highest roll that succeeds"), tray.highest_success(score)))
    )
    if state.part(Battle).exchange or why.topic in tray.REPLIES:
        return [jot]
    actor, target = (billed(state, name) if name else None for name in (why.figure, why.target))
    billing = Billing(tray.TESTS[why.topic], actor, target, (tray.D100,), tray.LEGEND)
    forecast = forecasts.chance_of_success(chance_of_success(score))
    return [Focus((state.figures[why.figure or ""].square,)), Bill(billing, forecast), jot]


@stage.register
def _(event: Rolled, state: State) -> list[Cue]:
    dice = tray.handful(event)
    if event.why.topic in tray.REPLIES:
        return [ThrowBeside(dice), Jot((dice,))]
    is_a_test = event.why.topic not in (Topic.INITIATIVE_ROLL, Topic.STRAY_ROLL)
    return [*([] if is_a_test else [Bill(Billing(dice.label))]), Throw((dice,)), Jot((dice,))]


@stage.register
def _(event: events.Tested, state: State) -> list[Cue]:
    reading = event.reading
    margin = (Step(msg("Margin"), str(reading.margin)),) if reading.succeeds else ()
    return [tray.verdict(event), Show(), *_logged(event, state, "NE-2", margin), Hold(_READING_SECONDS)]


@stage.register
def _(event: events.MarginSpent, state: State) -> list[Cue]:
    return _logged(event, state, "NE-6")


@stage.register
def _(event: events.Concluded, state: State) -> list[Cue]:
    blow, readings = event.blow, state.part(Battle).readings
    labels = (msg("Attack"), msg("Defence"))
    compared = tuple(Step(label, log.grade_text(it)) for label, it in zip(labels, readings, strict=False))
    working = (*compared, *summed(blow.returned or blow.reckoning, msg("Damage")))
    cues: list[Cue] = [*_outcome(event), *_delivery(event, state)]
    if blow.foiled and not blow.returned:
        news = floater(
            state,
            event.target,
            log.DEFENCES[event.defence if event.defence is not Defence.NONE else Defence.PARRY],
            Tone.GOOD,
            DEFENCE_ICONS[event.defence],
        )
        cues += [Sound("block"), Meanwhile(news)]
    elif not (blow.hits or blow.returned):
        cues.append(Meanwhile(floater(state, event.target, msg("Missed"), Tone.MUTED)))
    return [*cues, Show(), *_logged(event, state, "NE-4" if blow.reckoning else "NE-3", working), Hold(0.3), Lay()]


@stage.register
def _(event: events.Strayed, state: State) -> list[Cue]:
    shooter = state.figures[event.shooter]
    victims = tuple(named(state, name) for name, _ in event.hits)
    text = msg("Stray bullets hit {who}.", who=Joined(victims)) if victims else msg("Stray bullets hit nobody.")
    working = (
        Step(msg("Half the die"), str(event.most)),
        *(Step(named(state, name), log.terms_text(terms)) for name, terms in event.hits),
    )
    flights = (Missile(shooter.square, state.figures[name].square, bullet=True) for name, _ in event.hits)
    return [Verdict(text, Tone.WARNING), Log(text, "NE-9", working), *flights, Hold(_READING_SECONDS)]


def _outcome(event: events.Concluded) -> list[Cue]:
    """Otherwise, the reading of the last test says it all."""
    blow = event.blow
    if damage := total(blow.returned or blow.reckoning):
        return [Verdict(nmsg("{n} damage", "{n} damage", damage), Tone.ACCENT, beneath=True)]
    return (
        [Verdict(msg("No damage"), Tone.MUTED, beneath=True)] if blow.hits and (blow.foiled or blow.reckoning) else []
    )


def _delivery(event: events.Concluded, state: State) -> list[Cue]:
    attempt, attacker, target = state.part(Battle).attempt, state.figures[event.attacker], state.figures[event.target]
    flight = missile(attacker, target)
    if attempt is None:
        return (
            [Sound("flame"), replace(flight, bullet=True)] if event.blow.hits and attacker.side != target.side else []
        )
    manoeuvre, kind = attempt.attack.manoeuvre, plan(state, attempt).weapon.kind
    if kind is WeaponKind.FIREARM and (manoeuvre.ranged or manoeuvre is Manoeuvre.INSTINCTIVE_SHOT):
        return [Sound("gunshot"), replace(flight, bullet=True)]
    if manoeuvre.ranged:
        return [Sound("arrow"), replace(flight, lobbed=kind is WeaponKind.THROWN)]
    return [Lunge(target.id, attacker.id) if event.blow.returned else Lunge(attacker.id, target.id)]


def _bill(outlook: Outlook) -> Bill:
    return Bill(outlook.billing(), outlook.chances())


def _logged(event: Event, state: State, rule: str, working: Working = ()) -> list[Cue]:
    text = log.line(event, lambda name: named(state, name))
    return [Log(text, rule, working)] if text else []
