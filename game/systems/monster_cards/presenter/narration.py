"""How the events of a game of monster cards are played on screen, starting with the heroes' cards."""

from functools import singledispatch

from game.core.events import RoundEnded
from game.core.state import State
from game.core.table import Event
from game.systems.monster_cards.attack_events import HandLost, Pushed
from game.systems.monster_cards.battle import Battle
from game.systems.monster_cards.events import (
    Ambushed,
    CardPlayed,
    Dashed,
    Healed,
    Reshuffled,
    Shielded,
    Taunted,
    TrapLaid,
)
from game.systems.monster_cards.options import Play
from game.systems.monster_cards.presenter import blows, faces, reasoning
from game.systems.monster_cards.presenter.wording import DEFENCE, LIFE, SPEED, TAUNT, signed
from game.view import narration as common
from game.view.cast import floater, named
from game.view.cues import Cue, Deal, Hold, Log, Meanwhile, Show, Sound, Step, Tempo, change
from game.view.message import Joined, Tone, Toned, msg, nmsg
from game.view.stage import Floater


@singledispatch
def narrate(event: Event, state: State) -> list[Cue]:
    return reasoning.narrate(event, state) or blows.narrate(event, state) or common.narrate(event, state)


@narrate.register
def _(event: RoundEnded, state: State) -> list[Cue]:
    return [Hold(0.4), Tempo(), Deal(), *common.narrate(event, state)]


@narrate.register
def _(event: Ambushed, state: State) -> list[Cue]:
    return [Log(msg("Ambush: each hero plays one more card in this turn."), "MC-19")]


@narrate.register
def _(event: Reshuffled, state: State) -> list[Cue]:
    if event.hero:
        return []
    return [Show(), Log(Toned(msg("The monsters’ deck is shuffled again."), Tone.MUTED), "MC-5")]


@narrate.register
def _(event: CardPlayed, state: State) -> list[Cue]:
    names = {"who": named(state, event.hero), "card": faces.title(state, event.hero, event.how.card)}
    if not isinstance(event.how, Play):
        return [Show(), Log(msg("{who} spends a card: {card}.", **names), "MC-8")]
    face = faces.face(state.part(Battle).fighters[event.hero].sheet.deck[event.how.card])
    working = tuple(Step(perk.label, perk.value) for perk in face.perks)
    return [Show(), Log(msg("{who} plays: {card}.", **names), "MC-9", working)]


@narrate.register
def _(event: Dashed, state: State) -> list[Cue]:
    return [Show(), floater(state, event.hero, signed(event.squares), Tone.FRIEND, SPEED)]


@narrate.register
def _(event: Shielded, state: State) -> list[Cue]:
    defence = state.part(Battle).fighters[event.ward].defence
    line = msg("{who} is shielded.", who=named(state, event.ward))
    log = Log(line, "MC-9", (change(msg("Defence"), defence, defence + event.dice),))
    return [Sound("block"), Show(), log, floater(state, event.ward, signed(event.dice), Tone.FRIEND, DEFENCE)]


@narrate.register
def _(event: Taunted, state: State) -> list[Cue]:
    who, monsters = named(state, event.hero), Joined(tuple(named(state, name) for name in event.monsters))
    if not event.monsters:
        return [Log(msg("No monster hears the taunt."), "MC-13")]
    shouts = (Meanwhile(floater(state, name, msg("Taunted"), Tone.WARNING, TAUNT)) for name in event.monsters)
    line = msg("{who} taunts: {monsters}.", who=who, monsters=monsters)
    return [Sound("alert"), Show(), Log(line, "MC-13"), *shouts, Hold(0.4)]


@narrate.register
def _(event: Healed, state: State) -> list[Cue]:
    who, life = named(state, event.patient), state.part(Battle).fighters[event.patient].life
    line = nmsg("{who} regains {n} life point.", "{who} regains {n} life points.", event.life, who=who)
    cues: list[Cue] = [Sound("potion"), Show(), Log(line, "MC-9", (change(msg("Life"), life, life + event.life),))]
    if event.revived:
        cues.append(Log(msg("{who} gets up, and plays again in the next turn.", who=who), "MC-8"))
    return [*cues, Floater(event.square, signed(event.life), Tone.GOOD, LIFE)]


@narrate.register
def _(event: TrapLaid, state: State) -> list[Cue]:
    line = msg("{who} lays a trap.", who=named(state, event.hero))
    return [Sound("lever"), Show(), Log(line, "MC-15", (Step(msg("Damage"), str(event.damage)),)), Hold(0.25)]


@narrate.register
def _(event: Pushed, state: State) -> list[Cue]:
    return [Sound("step"), Show(common.STEP_SECONDS, event.victim)]


@narrate.register
def _(event: HandLost, state: State) -> list[Cue]:
    line = msg("{who} is unconscious, with no cards, until healed.", who=named(state, event.hero))
    return [Show(), Log(line, "MC-8")]
