"""A designer's own game on screen."""

from dataclasses import replace

from game.core.figures import Figure
from game.core.state import State
from game.core.table import Event
from game.systems.none.battle import Battle, TurnBegan, in_order
from game.systems.none.by_hand import BY_HAND
from game.systems.none.sheet import TurnOrder
from game.view import narration
from game.view.cast import item_badges, named, on_board, piece, portrait, ring, side_named, tone_of
from game.view.cues import Cue, Focus, Log
from game.view.menu import Menu
from game.view.message import Tone, msg
from game.view.panels import FigureCard, Gauge, Note, Stat, Track, Turn
from game.view.presenter import Presenter
from game.view.scenery import landmarks, props
from game.view.stage import Piece, Stage
from game.view.vocabulary import spaced

_GAUGE_TONES = (Tone.DANGER, Tone.ACCENT, Tone.FRIEND)
"""A card has room for three gauges. Further counters are written among the characteristics."""
_BY_HAND = msg("The Adjust tool changes it.")


def stage(state: State) -> Stage:
    acting = (state.figures[name] for name in state.part(Battle).acting)
    marks = (*landmarks(state), *(ring(figure, tone_of(state, figure.side)) for figure in acting))
    return Stage(tuple(_piece(state, figure) for figure in on_board(state)), props(state), marks)


def card(state: State, figure: Figure) -> FigureCard:
    battle, look = state.part(Battle), state.setup.looks[figure.id]
    rules, sheet, dice = battle.rules, battle.fighters[figure.id].sheet, BY_HAND.kit(state).dice
    counters = [(it, rules.counter(it.key).text or _BY_HAND) for it in BY_HAND.counters(state, figure)]
    shown = zip(counters, _GAUGE_TONES, strict=False)
    gauges = tuple(Gauge(it.icon, it.label, it.value, it.most, tone, text) for (it, text), tone in shown)
    stats = [Stat(it.icon, it.label, f"{it.value}/{it.most}", detail=text) for it, text in counters[len(gauges) :]]
    for key, value in sheet.stats:
        label = rules.stat(key)
        stats.append(Stat(label.icon, label.name or spaced(key), str(value), detail=label.text or _BY_HAND))
    notes = tuple(
        Note(note.icon, note.name, note.text, tuple(dice[die].look for die in note.dice), (note.text,))
        for note in sheet.notes
    )
    heading = portrait(state, figure.id), look.name, look.role
    return FigureCard(*heading, gauges, tuple(stats), notes, item_badges(state, figure.carrying))


def track(state: State) -> Track:
    battle = state.part(Battle)
    by_initiative = battle.rules.turn_order is TurnOrder.INITIATIVE

    def turn(name: str) -> Turn:
        number = battle.fighters[name].sheet.initiative if by_initiative else None
        spent = name in battle.acted and name not in battle.acting
        return Turn(
            name, portrait(state, name), state.setup.looks[name].name, number, (name,) == battle.acting[:1], spent
        )

    side = state.figures[battle.acting[0]].side if battle.acting else None
    return Track(state.round, tuple(turn(figure.id) for figure in in_order(state)), side, counts=msg("Initiative"))


def narrate(event: Event, state: State) -> list[Cue]:
    if not (isinstance(event, TurnBegan) and event.figures):
        return narration.narrate(event, state)
    first = state.figures[event.figures[0]]
    by_sides = state.part(Battle).rules.turn_order is TurnOrder.SIDES
    who = side_named(state, first.side) if by_sides else named(state, first.id)
    return [Focus((first.square,)), Log(msg("To play: {who}.", who=who), "none#turns")]


def _piece(state: State, figure: Figure) -> Piece:
    life = next(((it.value, it.most) for it in BY_HAND.counters(state, figure) if it.vital), None)
    return replace(piece(state, figure), life=life if figure.standing else None)


PRESENTER = Presenter(stage, card, track, narrate, menu=lambda *_: Menu(None, ()))
