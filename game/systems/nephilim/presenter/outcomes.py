"""How what befalls a fighter is played on screen."""

from typing import TypeAlias

from game.core.events import Arrived, Fell
from game.core.state import State
from game.core.table import Event
from game.systems.nephilim import result_events as events
from game.systems.nephilim.attack_events import Jammed, ShieldBroke
from game.systems.nephilim.battle import Battle
from game.systems.nephilim.events import FighterEvent
from game.systems.nephilim.fighter import Fate, Track
from game.systems.nephilim.presenter.states import STUPOR_ICONS
from game.systems.nephilim.presenter.wording import (
    CONSEQUENCES,
    ELEMENT_ICONS,
    SPELL_ICON,
    element_name,
    phrases,
)
from game.systems.nephilim.sheet import Stupor
from game.systems.nephilim.wounds import capacity
from game.view import narration as common
from game.view.cast import floater, named
from game.view.cues import Cue, Focus, Hold, Jot, Log, Meanwhile, Show, Sound, Step, change
from game.view.message import Joined, Text, Tone, msg, nmsg, pmsg
from game.view.stage import Recoil

_News: TypeAlias = tuple[Log, Text, str | None]
"""A line for the log, and a word and an icon to rise from the figure."""


def stage(event: Event, state: State) -> list[Cue]:
    fighters = state.part(Battle).fighters
    match event:
        case events.Harmed():
            return _harmed(event, state)
        case events.Absorbed():
            return _absorbed(event, state)
        case events.Doomed(figure, fate):
            return [Show(), _doom(named(state, figure), fate)]
        case Fell():
            return [
                cue
                for cue in common.narrate(event, state)
                if not (isinstance(cue, Log) and _is_the_fall(cue, event, state))
            ]
        case Arrived(figure, square) if summoner := fighters[figure].summoner:
            text = msg(
                "{who} answers the call of {summoner}.", who=named(state, figure), summoner=named(state, summoner)
            )
            return [Focus((square,)), Sound("flame"), Show(), Log(text, "NE-26"), Hold(0.5)]
        case events.KaDrained():
            return _drained(event, state)
        case events.OrichalcumWorn(figure, arm, degree):
            return [Jot((change(msg("Orichalcum"), fighters[figure].arms[arm].orichalcum, degree),))]
        case FighterEvent(figure) if news := _news(event, state, named(state, figure)):
            line, word, icon = news
            return [Show(), line, *([floater(state, figure, word, Tone.WARNING, icon)] if word else [])]
    return []


def _is_the_fall(line: Log, event: Fell, state: State) -> bool:
    """The line about its fate has said it better."""
    return line.text == msg("{who} falls.", who=named(state, event.figure))


def _harmed(event: events.Harmed, state: State) -> list[Cue]:
    harm, battle = event.harm, state.part(Battle)
    most = capacity(battle.fighters[harm.figure].health(harm.track), battle.rules)
    jot = Jot((Step(msg("Degrees to absorb"), str(harm.degrees)), Step(msg("The most that it can absorb"), str(most))))
    wound = floater(
        state, harm.figure, f"-{harm.degrees}", Tone.DANGER, "drop" if harm.track is Track.PHYSICAL else SPELL_ICON
    )
    return [Sound("blow"), Show(), jot, Meanwhile(Recoil(harm.figure)), wound]


def _absorbed(event: events.Absorbed, state: State) -> list[Cue]:
    who, health = named(state, event.figure), state.part(Battle).fighters[event.figure].health(event.track)
    sentences: list[Text] = []
    if event.box is not None and event.track is Track.PHYSICAL:
        sentences.append(msg("{who} ticks box {value}.", who=who, value=health.boxes[event.box]))
    elif event.box is not None:
        sentences.append(msg("{who} ticks magical box {value}.", who=who, value=health.boxes[event.box]))
    if not event.consequences:
        return [Show(), Log(phrases(*sentences), "NE-5"), Hold(0.3)]
    penalty = sum(it.degrees for it in event.consequences)
    sentences.append(
        msg("{who} suffers: {wounds}.", who=who, wounds=Joined(tuple(CONSEQUENCES[it] for it in event.consequences)))
    )
    working = (change(msg("Penalty"), health.penalty, health.penalty + penalty),)
    return [
        Show(),
        Log(phrases(*sentences), "NE-5", working),
        floater(state, event.figure, f"−{penalty}", Tone.WARNING, "broken-heart"),
    ]


def _drained(event: events.KaDrained, state: State) -> list[Cue]:
    who, element = named(state, event.figure), element_name(event.element)
    text = msg("Orichalcum drains {who}: {element} falls to {degree}.", who=who, element=element, degree=event.degree)
    cruxim = "" if event.degree else msg("{who} is a Cruxim.", who=who)
    loss = floater(state, event.figure, "−1", Tone.DANGER, ELEMENT_ICONS[event.element])
    return [Sound("flame"), Show(), Log(phrases(text, cruxim), "NE-14"), loss]


def _doom(who: Text, fate: Fate) -> Log:
    return {
        Fate.OUT_OF_THE_FIGHT: Log(msg("{who} is out of the fight.", who=who), "nephilim#out"),
        Fate.DEAD: Log(msg("{who} dies.", who=who), "NE-14"),
        Fate.WITHDRAWN: Log(msg("{who} leaves the fight.", who=who), "NE-11"),
        Fate.NARCOSIS: Log(msg("{who} sinks into Narcosis.", who=who), "NE-14"),
        Fate.JESUS_EFFECT: Log(
            msg("The body of {who} dies, and the Nephilim slips away: the Jesus effect.", who=who), "NE-14"
        ),
        Fate.DISMISSED: Log(msg("{who} fades away.", who=who), "NE-26"),
    }[fate]


def _news(event: FighterEvent, state: State, who: Text) -> _News | None:
    match event:
        case events.Overcome(_, effect, turns):
            asleep = effect is Stupor.SLEEP
            word = msg("Asleep") if asleep else pmsg("state", "Stunned")
            text = nmsg("{who} is overcome for {n} turn.", "{who} is overcome for {n} turns.", turns, who=who)
            return Log(text, "nephilim#non-lethal"), word, STUPOR_ICONS[effect]
        case events.Executed(_, executioner, agony):
            text = msg("{other} executes {who}.", other=named(state, executioner), who=who)
            return (
                Log(text, "NE-14", (Step(msg("Rounds of agony: its Earth"), str(agony)),)),
                msg("Agony"),
                "guillotine",
            )
        case events.Exposed():
            return Log(msg("{who} gives up all defence until the next turn.", who=who), "NE-7"), "", None
        case events.Unsettled():
            return Log(msg("{who} will have −2 next round.", who=who), "nephilim#manoeuvres"), msg("Unsettled"), "moon"
        case events.Held(_, holder):
            return Log(msg("{other} holds {who}.", other=named(state, holder), who=who), "NE-21"), msg("Held"), "grab"
        case events.Released(_, holder, broke_free):
            text = (
                msg("{who} breaks free.", who=who)
                if broke_free
                else msg("{other} lets go of {who}.", other=named(state, holder), who=who)
            )
            return Log(text, "NE-21"), "", None
        case events.KnockedDown():
            return Log(msg("{who} is thrown to the ground.", who=who), "NE-15"), msg("Knocked down"), "falling"
        case events.Disarmed():
            return Log(msg("{who} drops the weapon.", who=who), "nephilim#defences"), msg("Disarmed"), "drop-weapon"
    return _affliction(event, who)


def _affliction(event: FighterEvent, who: Text) -> _News | None:
    match event:
        case events.Poisoned():
            return Log(msg("Poison seeps into {who}.", who=who), "nephilim#poison"), msg("Poison"), "poison-bottle"
        case events.Cursed(_, penalty):
            return (
                Log(msg("{who} has −{amount} to every test.", who=who, amount=penalty.amount), "NE-17"),
                f"−{penalty.amount}",
                "brain",
            )
        case events.Warded(_, ward):
            return (
                Log(msg("{who} will take {amount} less damage.", who=who, amount=ward.amount), "NE-17"),
                f"+{ward.amount}",
                "breastplate",
            )
        case Jammed():
            return Log(msg("The weapon of {who} jams.", who=who), "NE-15"), msg("Jammed"), "reload-gun-barrel"
        case ShieldBroke():
            return Log(msg("The makeshift shield of {who} breaks.", who=who), "NE-10"), "", None
    return None
