"""How a monster's activation is played on screen: its card, its candidates, its path (MC-6)."""

from functools import singledispatch

from game.core.state import State
from game.core.table import Event
from game.systems.monster_cards.attack_events import Breathed
from game.systems.monster_cards.battle import Battle
from game.systems.monster_cards.events import (
    ActivationEnded,
    Considered,
    HeldOff,
    MonsterDrew,
    PlayersTurnEnded,
    Targeted,
)
from game.systems.monster_cards.presenter import deck, previews
from game.systems.monster_cards.reasons import Bar, Scope, Sifting, Verdict
from game.systems.monster_cards.sheet import Criterion
from game.view import intent
from game.view.cast import floater, named, portrait
from game.view.cues import Cue, Deal, Focus, Hold, Lay, Log, Meanwhile, Show, Sound, Step, Tempo
from game.view.intent import Candidate, Intent
from game.view.message import Joined, Text, Tone, Toned, msg
from game.view.overlays import Blaze
from game.view.panels import Slot
from game.view.templates import drawn

_TURN_OVER_SECONDS = 0.55
_PACE_A_MONSTER = 0.4
_SLOWEST, _FASTEST = 1.2, 2.6
_BARS = {
    Bar.OUT_OF_REACH: msg("out of reach"),
    Bar.OUT_OF_RANGE: msg("out of range"),
    Bar.OUT_OF_SIGHT: msg("out of sight"),
    Bar.TAUNTED: msg("another taunts it"),
}


@singledispatch
def narrate(event: Event, state: State) -> list[Cue] | None:
    return None


@narrate.register
def _(event: PlayersTurnEnded, state: State) -> list[Cue]:
    """The more monsters there are, the brisker each one, so that their turn is never long."""
    monsters = sum(map(state.is_scripted, state.standing()))
    return [Deal(), Tempo(min(_FASTEST, max(_SLOWEST, monsters * _PACE_A_MONSTER))), Show()]


@narrate.register
def _(event: MonsterDrew, state: State) -> list[Cue]:
    card, who = state.part(Battle).rules.monster_deck[event.card], named(state, event.monster)
    face = deck.face(card)
    hint = msg("{who} drew it: {criteria}.", who=who, criteria=deck.criteria(card))
    key = f"dealt:{state.round}:{event.monster}"
    slot = Slot(key, face.icon, face.title, hint, portrait=portrait(state, event.monster), card=face)
    line = msg("{who} draws: {card}.", who=who, card=Toned(face.title, Tone.ACCENT))
    working = (Step(msg("Target"), deck.criteria(card)), *(Step(perk.label, perk.value) for perk in face.perks))
    return [
        Focus((state.figures[event.monster].square,)),
        Sound("click"),
        Show(),
        Deal(slot),
        Log(line, "MC-5", working),
        Hold(_TURN_OVER_SECONDS),
    ]


@narrate.register
def _(event: Considered, state: State) -> list[Cue]:
    sifting, who = event.sifting, named(state, event.monster)
    cues = intent.weighed(state, Intent(event.monster, tuple(_candidate(sifting, it) for it in sifting.verdicts)))
    if sifting.kept and sifting.scope is Scope.SHOOTABLE:
        return [Meanwhile(floater(state, event.monster, msg("Changes target"), Tone.WARNING)), *cues]
    if sifting.kept or sifting.scope is Scope.SHOOTABLE:
        return cues
    if sifting.scope is Scope.IN_REACH:
        return [*cues, Log(msg("{who} can reach nobody.", who=who), "MC-1"), Hold(0.6)]
    return [*cues, Log(msg("{who} sees nobody.", who=who), "MC-3"), Hold(0.6)]


@narrate.register
def _(event: Targeted, state: State) -> list[Cue]:
    names = {"who": named(state, event.monster), "target": named(state, event.hero)}
    line = (
        msg("{who} has no shot, and turns on {target}.", **names)
        if event.second
        else msg("{who} goes for {target}.", **names)
    )
    plan = Intent(event.monster, path=event.path, strikes=event.hero if event.attacks else None)
    return intent.decided(state, plan, Log(line, "MC-4" if event.tied else "MC-2"))


@narrate.register
def _(event: HeldOff, state: State) -> list[Cue]:
    line = msg("{who} cannot attack.", who=named(state, event.monster))
    return [Log(Toned(line, Tone.MUTED), "MC-2"), Hold(0.3)]


@narrate.register
def _(event: Breathed, state: State) -> list[Cue]:
    marks = previews.area(state, state.figures[event.monster], event.cone)
    line = msg("{who} strikes everyone in a cone.", who=named(state, event.monster))
    return [Lay(marks), Log(line, "MC-17"), Sound("flame"), Blaze(drawn(state, event.cone))]


@narrate.register
def _(event: ActivationEnded, state: State) -> list[Cue]:
    return [Lay(), Show()]


def _candidate(sifting: Sifting, verdict: Verdict) -> Candidate:
    if isinstance(verdict.dropped, Bar):
        return Candidate(verdict.hero, _BARS[verdict.dropped])
    if verdict.dropped:
        return Candidate(verdict.hero, _measured(deck.CRITERIA[verdict.dropped].dropped, verdict.dropped, verdict))
    criterion, others = sifting.criteria[-1], [it.dropped for it in sifting.verdicts if it is not verdict]
    reason = _measured(deck.CRITERIA[criterion].kept, criterion, verdict)
    if Bar.TAUNTED in others:
        reason = msg("taunts it")
    elif others and all(isinstance(dropped, Bar) for dropped in others):
        reason = msg("the only one")
    elif len(sifting.kept) > 1:
        reason = _measured(msg("tied"), criterion, verdict)
    return Candidate(verdict.hero, reason, kept=True)


def _measured(reason: Text, criterion: Criterion, verdict: Verdict) -> Text:
    return reason if criterion is Criterion.LAST_TO_HURT else Joined((reason, f"({verdict.value})"), " ")
