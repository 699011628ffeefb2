"""How attacks, bombs and every other harm are played on screen."""

import math
from collections.abc import Iterable
from functools import singledispatch
from itertools import dropwhile

from game.core.events import Rolled
from game.core.geometry import Square
from game.core.sight import in_contact
from game.core.state import State
from game.core.table import Event
from game.core.templates import Blast
from game.systems.monster_cards.attack_events import (
    BombLanded,
    BombThrown,
    Braced,
    Declared,
    Harm,
    Plunged,
    Slammed,
    Struck,
    TrapSprung,
)
from game.systems.monster_cards.battle import Battle, Blow
from game.systems.monster_cards.clash import BLOCKS_ON, HITS_ON
from game.systems.monster_cards.options import Topic
from game.systems.monster_cards.presenter import faces, previews, rolls
from game.systems.monster_cards.presenter.wording import ATTACK, DEFENCE, LIFE, TRAP, signed
from game.systems.monster_cards.sheet import Bomb
from game.view.cast import billed, floater, missile, named
from game.view.cues import Bill, Cue, Focus, Hold, Jot, Lay, Log, Meanwhile, Show, Sound, Step, Tempo, change
from game.view.dice import Chips, Grant, Handful, Judge, PairOff, Send, Throw, ThrowBeside, Verdict
from game.view.message import Joined, Text, Tone, msg, nmsg
from game.view.overlays import Arrow, Blaze, Slide
from game.view.panels import Billing
from game.view.stage import Lunge, Missile, Recoil
from game.view.templates import drawn

_HITS, _BLOCKS = Chips(0, ATTACK), Chips(1, DEFENCE)
_SHARED_HITS = Handful(msg("Attack"), (), ())
_SHARED_PACE = 2.0


@singledispatch
def narrate(event: Event, state: State) -> list[Cue] | None:
    return None


@narrate.register
def _(event: Declared, state: State) -> list[Cue]:
    first, defenders = event.blows[0], [blow.defender for blow in event.blows]
    targets = Joined(tuple(named(state, name) for name in defenders))
    line = msg("{who} attacks {target}.", who=named(state, first.attacker), target=targets)
    return [
        Focus(tuple(state.figures[name].square for name in (first.attacker, *defenders))),
        _bill(state, _next_to_brace(state, event.blows) or first),
        Log(line, "MC-12" if len(defenders) > 1 else "MC-7", rolls.attack_working(first)),
    ]


@narrate.register
def _(event: Braced, state: State) -> list[Cue]:
    after = state.copy()
    event.apply(after)
    blow, *later = dropwhile(lambda it: it.defender != event.hero, after.part(Battle).blows)
    card = faces.title(state, event.hero, event.card)
    line = msg("{who} discards to defend: {card}.", who=named(state, event.hero), card=card)
    return [
        _bill(state, _next_to_brace(state, later) or blow),
        Log(line, "MC-7", (Step(msg("Defence"), "+1"),)),
        Meanwhile(floater(state, event.hero, "+1", Tone.FRIEND, DEFENCE)),
    ]


@narrate.register
def _(event: Rolled, state: State) -> list[Cue]:
    handful, battle = rolls.handful(event), state.part(Battle)
    cues: list[Cue] = [Throw((handful,), joins=event.why.topic is Topic.DEFENCE_ROLL)]
    if event.why.topic is Topic.DIRECTION_ROLL:
        cues = [ThrowBeside(handful)]
    elif event.why.topic is Topic.THROW_ROLL:
        cues.append(Judge(_bomb(state, event.why.figure or "").needs, symbol="crosshair"))
    elif battle.shared and event.why.topic is Topic.ATTACK_ROLL:
        cues += [Judge(HITS_ON), Hold(0.3), *_pace(state, _SHARED_PACE)]
    elif battle.shared:
        # The hits of the one attack roll come back as chips, beside each defence in turn.
        cues = [_bill(state, battle.blows[0]), Throw((_SHARED_HITS, handful))]
    return [*cues, Jot((handful,))]


@narrate.register
def _(event: Struck, state: State) -> list[Cue]:
    is_shared, verdict = state.part(Battle).shared, _verdict(event)
    cues = _tally(state, event)
    cues.append(Verdict(verdict, Tone.ACCENT if event.damage else Tone.MUTED))
    if event.damage and not state.is_scripted(state.figures[event.culprit]):
        cues.append(Send(_HITS, event.victim))
    if len(state.part(Battle).blows) == 1:
        cues += [Lay(), *_pace(state, 1)]
    cues += [] if is_shared else _delivery(state, event)
    hits, blocks = nmsg("{n} hit", "{n} hits", event.hits), nmsg("{n} block", "{n} blocks", event.blocks)
    working = (
        *rolls.defence_working(event.blow),
        Step(msg("Hits less blocks"), f"{event.hits} − {event.blocks}"),
        Step(msg("Damage"), str(event.damage)),
    )
    if not event.damage:
        line = msg("{hits} against {shields}: the attack fails.", hits=hits, shields=blocks)
        return [
            *cues,
            Sound("block"),
            Log(line, "MC-7", working),
            Meanwhile(floater(state, event.victim, verdict, Tone.MUTED)),
        ]
    line = nmsg(
        "{hits} against {shields}: {who} takes {n} damage.",
        "{hits} against {shields}: {who} takes {n} damage.",
        event.damage,
        who=named(state, event.victim),
        hits=hits,
        shields=blocks,
    )
    return [*cues, *_wound(state, event, Log(line, "MC-7", (*working, _life(state, event))))]


@narrate.register
def _(event: Slammed | Plunged | TrapSprung, state: State) -> list[Cue]:
    who, rule, icon = named(state, event.victim), "MC-14", "push"
    line = msg("{who} slams into an obstacle.", who=who)
    if isinstance(event, Plunged):
        line = msg("{who} is pushed into the pit.", who=who)
    elif isinstance(event, TrapSprung):
        line, rule, icon = msg("{who} springs a trap, and stops.", who=who), "MC-15", TRAP
    log = Log(line, rule, (Step(msg("Damage"), str(event.damage)), _life(state, event)))
    return [Lay(), *_wound(state, event, log, icon), Hold(0.4)]


@narrate.register
def _(event: BombThrown, state: State) -> list[Cue]:
    legend = (
        msg(
            "On {least}+ the bomb lands true. Otherwise the blue die is the hour that it deviates towards.",
            least=event.needs,
        ),
    )
    aimed = drawn(state, Blast.on(event.square, _bomb(state, event.hero).radius))
    hero = state.figures[event.hero]
    return [
        Bill(Billing(msg("Throw"), billed(state, event.hero), None, ((rolls.ATTACK_DIE,),), legend)),
        Missile(hero.square, event.square, lobbed=True, sizes=(hero.size, 1)),
        Lay((aimed,)),
    ]


@narrate.register
def _(event: BombLanded, state: State) -> list[Cue]:
    bomb, landed = _bomb(state, event.hero), drawn(state, event.blast)
    marks = previews.area(state, state.figures[event.hero], event.blast)
    line, cues = msg("The bomb lands true."), list[Cue]()
    if event.hour:
        line = msg("The bomb deviates towards {hour} o’clock.", hour=event.hour)
        place = Square(math.floor(landed.origin[0]), math.floor(landed.origin[1]))
        aimed = drawn(state, Blast.on(event.aimed, bomb.radius))
        cues = [Focus((event.aimed, place)), Lay(), Slide(aimed, landed)]
        marks += (Arrow(aimed.origin, landed.origin),)
    log = Log(line, "MC-16", (Step(msg("A true throw needs"), f"{bomb.needs}+"),))
    verdict = Verdict(msg("Deviates"), Tone.WARNING) if event.hour else Verdict(msg("On target"), Tone.GOOD)
    ending: list[Cue] = [] if event.covered else [Lay()]
    return [
        verdict,
        *cues,
        Lay(marks),
        log,
        Hold(0.4),
        Sound("explosion"),
        Blaze(landed),
        *ending,
    ]


def _bomb(state: State, hero: str) -> Bomb:
    """That of the card which the hero has just played."""
    fighter = state.part(Battle).fighters[hero]
    bomb = fighter.sheet.deck[fighter.played[-1]].bomb
    assert bomb is not None
    return bomb


def _bill(state: State, blow: Blow) -> Bill:
    return Bill(rolls.billing(state, blow), rolls.forecast(state, blow))


def _pace(state: State, pace: float) -> list[Cue]:
    """For the defences against a hero's shared attack. The monsters' turn has a pace of its own."""
    battle = state.part(Battle)
    return [Tempo(pace)] if battle.shared and not state.is_scripted(state.figures[battle.blows[0].attacker]) else []


def _next_to_brace(state: State, blows: Iterable[Blow]) -> Blow | None:
    """The tray keeps its odds while a hero is asked to discard, so they must be that hero's."""
    return next((blow for blow in blows if state.part(Battle).fighters[blow.defender].hand), None)


def _tally(state: State, event: Struck) -> list[Cue]:
    """Hits and blocks lift from the dice, and pair off."""
    is_shared = state.part(Battle).shared
    if is_shared and event.hits and not event.blow.defence:
        # No defence roll has cleared the last victim from the tray.
        return [_bill(state, event.blow), Throw((_SHARED_HITS,)), Grant(_HITS, event.hits)]
    if not (event.hits and event.blow.defence):
        return [] if is_shared else [Judge(HITS_ON, _HITS.handful)]
    hits = Grant(_HITS, event.hits) if is_shared else Judge(HITS_ON, _HITS.handful)
    return [hits, Judge(BLOCKS_ON, _BLOCKS.handful, DEFENCE), PairOff(_BLOCKS, _HITS, min(event.hits, event.blocks))]


def _delivery(state: State, event: Struck) -> list[Cue]:
    attacker, defender = state.figures[event.culprit], state.figures[event.victim]
    if attacker.id == defender.id or state.part(Battle).fighters[attacker.id].sheet.cone:
        return []
    if in_contact(state.ground, attacker.footprint, defender.footprint):
        return [Lunge(attacker.id, defender.id)]
    return [Sound("arrow"), missile(attacker, defender)]


def _wound(state: State, harm: Harm, log: Log, icon: str = LIFE) -> list[Cue]:
    loss = floater(state, harm.victim, signed(-harm.damage), Tone.DANGER, icon)
    return [Sound("blow"), Show(), log, Meanwhile(Recoil(harm.victim)), Meanwhile(loss), Hold(0.25)]


def _life(state: State, harm: Harm) -> Step:
    life = state.part(Battle).fighters[harm.victim].life
    return change(msg("Life ({who})", who=named(state, harm.victim)), life, max(0, life - harm.damage))


def _verdict(event: Struck) -> Text:
    if event.damage:
        return nmsg("{n} damage", "{n} damage", event.damage)
    return msg("Blocked") if event.hits else msg("Missed")
