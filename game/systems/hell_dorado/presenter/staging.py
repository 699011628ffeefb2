"""How an attack is played on the board and in the log, in step with its dice."""

import math
from dataclasses import replace
from functools import singledispatch

from game.core.events import Rolled
from game.core.geometry import Square
from game.core.handling import GoTo
from game.core.state import State
from game.core.table import Event
from game.systems.hell_dorado.attack_events import (
    AttackEnded,
    Blow,
    Declared,
    Landed,
    ParityCounted,
    Reckoned,
    RiposteReadied,
    RowRead,
    Scored,
    TemplateLaid,
    Throwing,
    VaeGiven,
)
from game.systems.hell_dorado.attacks import Direct, Melee, Shot
from game.systems.hell_dorado.declaring import declared
from game.systems.hell_dorado.options import Target, Topic, Turn
from game.systems.hell_dorado.planning import plan
from game.systems.hell_dorado.presenter import log, sights, tray, working
from game.systems.hell_dorado.presenter.forecasts import Outlook
from game.systems.hell_dorado.presenter.wording import (
    COMMAND_ICON,
    CONDITION_ICONS,
    CONDITION_NAMES,
    TRAY_LEGEND,
    command_points,
    means_name,
)
from game.systems.hell_dorado.targeting import template_of
from game.view.cast import billed, floater, missile, named, ring
from game.view.cues import Bill, Cue, Focus, Hold, Jot, Lay, Log, Meanwhile, Show, Sound
from game.view.dice import Verdict
from game.view.message import Tone, Toned, msg, nmsg
from game.view.overlays import AimPoint, Arrow, Blaze, Slide
from game.view.panels import Billing
from game.view.stage import Effect, Lunge, Mark, Missile, Recoil
from game.view.templates import drawn

_READING_SECONDS = 0.45
"""For the eye to take in the tray, before what it shows is replaced."""


@singledispatch
def stage(event: Event, state: State) -> list[Cue]:
    return []


@stage.register
def _(event: Declared, state: State) -> list[Cue]:
    intent, attacker = event.intent, state.figures[event.intent.attacker]
    outlook, who = Outlook(state, intent), named(state, attacker.id)
    weapon = Toned(means_name(state, intent), Tone.ACCENT)
    cues: list[Cue] = [Focus((attacker.square, *(it.square for it in outlook.aimed_at))), _bill(outlook), Show()]
    if not isinstance(intent.aim, Target):
        return [*cues, Log(msg("{who} uses: {weapon}.", who=who, weapon=weapon), working.rule_of(outlook.attack))]
    target = state.figures[intent.aim.figure]
    marks: tuple[Mark, ...] = (ring(target, Tone.DANGER),)
    if isinstance(outlook.attack, Shot):
        marks += (sights.line_of_fire(state, attacker, target),)
    line = msg("{who} attacks {target}: {row}.", who=who, target=named(state, target.id), row=weapon)
    return [*cues, Log(line, working.rule_of(outlook.attack)), Lay(marks)]


@stage.register
def _(event: TemplateLaid, state: State) -> list[Cue]:
    covered = sights.lit(state.figures[event.figure], [state.figures[name] for name in event.covered])
    return [Lay((drawn(state, event.template), *covered)), Hold(0.3)]


@stage.register
def _(event: RiposteReadied, state: State) -> list[Cue]:
    intent = replace(declared(state), riposte_weapon=event.weapon, riposte_damage_type=event.damage_type)
    return [_bill(Outlook(state, intent))]


@stage.register
def _(event: VaeGiven, state: State) -> list[Cue]:
    name = event.roller if event.vae.dice else event.vae.shielded
    assert name, "A Vae order is given for a roller, or for a fighter to shield."
    line = msg("A Vae order for {who} ({cost}).", who=named(state, name), cost=command_points(event.vae.cost))
    cry = floater(state, name, msg("Vae"), Tone.ACCENT, COMMAND_ICON)
    return [_bill(Outlook(state, event.added_to(declared(state)))), Show(), Log(line, "HD-12"), cry]


@stage.register
def _(event: Reckoned, state: State) -> list[Cue]:
    return _logged(event, state)


@stage.register
def _(event: Throwing, state: State) -> list[Cue]:
    """Each victim of a template has the tray to itself."""
    intent, victim = declared(state), event.why.target
    if event.why.topic is not Topic.DAMAGE_ROLL or isinstance(intent.aim, Target) or victim is None:
        return []
    billing = Billing(
        means_name(state, intent), billed(state, intent.attacker), billed(state, victim), legend=TRAY_LEGEND
    )
    return [Bill(billing)]


@stage.register
def _(event: Rolled, state: State) -> list[Cue]:
    return [*tray.thrown(event, state), Jot((working.dice(event),))]


@stage.register
def _(event: Scored, state: State) -> list[Cue]:
    intent = declared(state)
    cues: list[Cue] = [*tray.scored(event, state), *_logged(event, state)]
    if event.why.topic is Topic.ATTACK_ROLL and isinstance(intent.aim, Turn):
        cone = drawn(state, template_of(state.figures[intent.attacker], intent.aim))
        cues += [Sound("flame"), Blaze(cone)]
    return cues


@stage.register
def _(event: ParityCounted, state: State) -> list[Cue]:
    verdict = (
        Verdict(msg("The shot strays!"), Tone.WARNING) if event.strays else Verdict(msg("The shot holds"), Tone.GOOD)
    )
    shooter, victim = state.figures[declared(state).attacker], state.figures[event.victim]
    aim = Lay((sights.line_of_fire(state, shooter, victim), ring(victim, Tone.DANGER)))
    return [verdict, aim, *_logged(event, state), Hold(_READING_SECONDS)]


@stage.register
def _(event: Landed, state: State) -> list[Cue]:
    intent = declared(state)
    assert isinstance(intent.aim, GoTo)
    shooter, covered = state.figures[intent.attacker], [state.figures[name] for name in event.covered]
    aimed, landed = drawn(state, event.aimed), drawn(state, event.blast)
    cues: list[Cue] = [Missile(shooter.square, intent.aim.square, lobbed=True, sizes=(shooter.size, 1))]
    trace: tuple[Mark, ...] = (AimPoint(aimed.origin),)
    if event.hour:
        verdict = Verdict(
            nmsg(
                "{n} toise towards {hour} o’clock", "{n} toises towards {hour} o’clock", event.toises, hour=event.hour
            ),
            Tone.ACCENT,
        )
        place = Square(math.floor(landed.origin[0]), math.floor(landed.origin[1]))
        cues = [verdict, *cues, Focus((intent.aim.square, place)), Lay(trace), Slide(aimed, landed)]
        trace += (Arrow(aimed.origin, landed.origin),)
    after = Lay((landed, *trace, *sights.lit(shooter, covered)))
    return [*cues, after, *_logged(event, state), Sound("explosion"), Blaze(landed), Hold(_READING_SECONDS)]


@stage.register
def _(event: RowRead, state: State) -> list[Cue]:
    settles = _logged(event, state) if event.row < event.hits else []
    return [*tray.read(event, state), *settles, Hold(_READING_SECONDS), *_delivery(event, state)]


@stage.register
def _(event: Blow, state: State) -> list[Cue]:
    """Nothing here takes any time, so that all the blows of an attack land together."""
    name, condition = event.victim.figure, event.row.state
    effects: list[Effect] = [floater(state, name, msg("Blocked") if event.inflicted else msg("Missed"), Tone.MUTED)]
    if event.suffered:
        effects = [Recoil(name), floater(state, name, f"-{event.suffered}", Tone.DANGER, "drop")]
    if condition and not event.kills:
        effects.append(floater(state, name, CONDITION_NAMES[condition], Tone.WARNING, CONDITION_ICONS[condition]))
    return [Sound("blow" if event.suffered else "block"), Show(), *_logged(event, state), *map(Meanwhile, effects)]


@stage.register
def _(event: AttackEnded, state: State) -> list[Cue]:
    return [Show(), Hold(0.6), Lay()]


def _delivery(event: RowRead, state: State) -> list[Cue]:
    """The blow on its way, once the last row is read. In an exchange both fighters lunge at once."""
    attack, striker, victim = plan(state, declared(state)), state.figures[event.striker], state.figures[event.victim]
    flight = missile(striker, victim)
    match attack:
        case Melee(riposte=None):
            return [Lunge(striker.id, victim.id)]
        case Melee() if striker.id == attack.defender.figure:
            return [Meanwhile(Lunge(striker.id, victim.id)), Lunge(victim.id, striker.id)]
        case Shot() if event.weapon.abilities.reload:
            return [Sound("gunshot"), replace(flight, bullet=True)]
        case Shot():
            return [Sound("arrow"), flight]
        case Direct():
            return [Sound("flame"), replace(flight, bullet=True)]
    return []


def _bill(outlook: Outlook) -> Bill:
    return Bill(outlook.billing(), outlook.chances())


def _logged(event: Event, state: State) -> list[Cue]:
    text = log.line(event, lambda name: named(state, name))
    return [Log(text, *working.explained(event, state))] if text else []
