"""How the events of a Nephilim round are played on screen. Tests are in `staging`, and wounds in `outcomes`."""

from functools import singledispatch

from game.core.events import Drank
from game.core.state import State
from game.core.table import Event
from game.systems.nephilim import events, round_events
from game.systems.nephilim.battle import Battle, Group
from game.systems.nephilim.options import Pace
from game.systems.nephilim.presenter import outcomes, staging
from game.systems.nephilim.presenter.panels import TIERS
from game.systems.nephilim.presenter.questions import COMBINATIONS
from game.systems.nephilim.presenter.wording import AIM_ICON, CONSEQUENCES, SPELL_ICON, spell_name, weapon_name
from game.systems.nephilim.results import Departure, Harm
from game.view import narration as common
from game.view.cast import floater, items_named, named
from game.view.cues import Announce, Cue, Focus, Hold, Log, Meanwhile, Show, Sound, Step
from game.view.message import Joined, Text, Tone, Toned, msg, nmsg
from game.view.panels import Banner

_MOST_NAMED = 4
"""More names would push the last round out of the log. The line's arithmetic has them all."""


@singledispatch
def narrate(event: Event, state: State) -> list[Cue]:
    return staging.stage(event, state) or outcomes.stage(event, state) or common.narrate(event, state)


@narrate.register
def _(event: round_events.Ambushed, state: State) -> list[Cue]:
    return [Show(), Log(msg("Taken by surprise: {who}.", who=_names(state, event.unaware)), "NE-24")]


@narrate.register
def _(event: round_events.Seized, state: State) -> list[Cue]:
    who = named(state, event.figure)
    text = (
        msg("{who} gives up a degree of Sun to act first.", who=who)
        if event.sun
        else msg("{who} spends a point of Sapience to act first.", who=who)
    )
    return [
        Show(),
        Log(text, "nephilim#order"),
        floater(state, event.figure, msg("Act first"), Tone.ACCENT, "stopwatch"),
    ]


@narrate.register
def _(event: round_events.InitiativeRolled, state: State) -> list[Cue]:
    working = tuple(Step(named(state, name), f"+{bonus}") for name, bonus in event.bonuses)
    figures = tuple(dict(event.bonuses))
    crowd = nmsg("{n} fighter", "{n} fighters", len(figures))
    text = msg("Initiative is rolled for {who}.", who=crowd if len(figures) > _MOST_NAMED else _names(state, figures))
    return [Log(text, "nephilim#order", working), Hold(0.6)]


@narrate.register
def _(event: round_events.Ordered, state: State) -> list[Cue]:
    def rank(group: Group) -> Text:
        return TIERS.get(group.tier) or str(group.initiative or "")

    text = msg("First to act: {who}.", who=_names(state, event.groups[0].figures if event.groups else ()))
    working = tuple(Step(_names(state, group.figures), rank(group)) for group in event.groups)
    rule = "NE-30" if state.part(Battle).rules.simplified else "nephilim#order"
    return [
        Show(),
        Log(text, rule, working),
        Announce(Banner(msg("Round {number}", number=state.round), text, icon="stopwatch"), 1.2),
    ]


@narrate.register
def _(event: round_events.GroupOpened, state: State) -> list[Cue]:
    if len(event.standing) < 2:
        return [Show()]
    return [Show(), Log(msg("Acting at the same moment: {who}.", who=_names(state, event.standing)), "NE-13")]


@narrate.register
def _(event: round_events.Deferred, state: State) -> list[Cue]:
    result = event.result
    if event.to_next_round:
        return [Log(msg("The spell will take effect next round."), "NE-30")]
    if isinstance(result, Departure):
        who = named(state, result.figure)
        return [Log(msg("{who} will be out once the whole group has acted.", who=who), "NE-13")]
    if not isinstance(result, Harm):
        return []
    coming = floater(state, result.figure, f"-{result.degrees}", Tone.WARNING, "hourglass")
    text = msg("{who} will feel the wound once the whole group has acted.", who=named(state, result.figure))
    return [Log(text, "NE-13"), coming]


@narrate.register
def _(event: round_events.Settling, state: State) -> list[Cue]:
    squares = tuple(state.figures[result.figure].square for result in event.results if isinstance(result, Harm))
    return [Focus(squares), Show()] if squares else [Show()]


@narrate.register
def _(event: events.TurnBegan, state: State) -> list[Cue]:
    return [Focus((state.figures[event.figure].square,)), Show()]


@narrate.register
def _(event: events.TurnEnded, state: State) -> list[Cue]:
    return [Show(), Hold(0.15)]


@narrate.register
def _(event: events.Declared, state: State) -> list[Cue]:
    intention = COMBINATIONS[event.combination][1]
    return [Log(msg("{who} declares: {intention}.", who=named(state, event.figure), intention=intention), "NE-19")]


@narrate.register
def _(event: events.SetOff, state: State) -> list[Cue]:
    who = named(state, event.figure)
    lines = {Pace.DOUBLE: msg("{who} makes a double move.", who=who), Pace.SPRINT: msg("{who} sprints.", who=who)}
    return [Log(lines[event.pace], "nephilim#combinations")] if event.pace in lines else []


@narrate.register
def _(event: events.TurnLost, state: State) -> list[Cue]:
    news = floater(state, event.figure, msg("Turn lost"), Tone.MUTED, "hourglass")
    return [Log(msg("{who} loses a turn.", who=named(state, event.figure)), "NE-28"), news]


@narrate.register
def _(event: events.StoodUp, state: State) -> list[Cue]:
    return [Sound("step"), Show(), Log(msg("{who} stands up.", who=named(state, event.figure)), "NE-15"), Hold(0.2)]


@narrate.register
def _(event: events.TookAim, state: State) -> list[Cue]:
    text = msg("{who} aims at {target}.", who=named(state, event.figure), target=named(state, event.target))
    bonus = f"+{2 * event.rounds}"
    return [
        Show(),
        Log(text, "nephilim#aim", (Step(msg("Bonus to shoot"), bonus),)),
        floater(state, event.figure, bonus, Tone.WARNING, AIM_ICON),
    ]


@narrate.register
def _(event: events.Reloaded, state: State) -> list[Cue]:
    news = floater(state, event.figure, msg("Reloaded"), Tone.PLAIN, "reload-gun-barrel")
    return [Sound("lever"), Show(), Log(msg("{who} reloads.", who=named(state, event.figure)), "NE-22"), news]


@narrate.register
def _(event: events.Drew, state: State) -> list[Cue]:
    weapon = weapon_name(state.part(Battle).fighters[event.figure].weapon(event.arm))
    text = msg("{who} now fights with: {weapon}.", who=named(state, event.figure), weapon=Toned(weapon, Tone.ACCENT))
    return [
        Sound("lever"),
        Show(),
        Log(text, "NE-20"),
        floater(state, event.figure, weapon, Tone.PLAIN, "switch-weapon"),
    ]


@narrate.register
def _(event: events.Prepared, state: State) -> list[Cue]:
    spell = spell_name(state.part(Battle).fighters[event.figure].sheet.spells[event.spell])
    text = msg("{who} prepares a spell: {spell}.", who=named(state, event.figure), spell=Toned(spell, Tone.ACCENT))
    working = (Step(msg("Rounds of preparation"), f"{event.rounds}/{event.needed}"),)
    return [
        Show(),
        Log(text, "nephilim#preparation", working),
        floater(state, event.figure, spell, Tone.ACCENT, SPELL_ICON),
    ]


@narrate.register
def _(event: events.Tended, state: State) -> list[Cue]:
    names = {"who": named(state, event.healer), "patient": named(state, event.figure)}
    text = msg(
        "{who} tends {patient}: no more penalty for the {wound}.", wound=CONSEQUENCES[event.consequence], **names
    )
    relief = floater(state, event.figure, f"+{event.consequence.degrees}", Tone.GOOD, "bandage-roll")
    return [Sound("potion"), Show(), Log(text, "NE-27"), relief]


@narrate.register
def _(event: Drank, state: State) -> list[Cue]:
    text = msg("{who} drinks: {item}.", who=named(state, event.figure), item=items_named(state, (event.item,)))
    return [Sound("potion"), Log(text, "NE-27")]


@narrate.register
def _(event: events.BoxCleared, state: State) -> list[Cue]:
    value = state.part(Battle).fighters[event.figure].physical.boxes[event.box]
    relief = floater(state, event.figure, f"+{value}", Tone.GOOD, "hearts")
    return [
        Show(),
        Log(msg("{who} clears box {value}.", who=named(state, event.figure), value=value), "NE-27"),
        Meanwhile(relief),
    ]


def _names(state: State, figures: tuple[str, ...]) -> Text:
    return Joined(tuple(named(state, name) for name in figures))
