"""Nephilim on screen."""

from game.core.figures import Figure
from game.core.state import State
from game.core.table import Event
from game.core.tape import Request
from game.systems.nephilim.presenter.log import line
from game.view import narration
from game.view.cast import named, on_board, piece, portrait
from game.view.cues import Cue, Log
from game.view.menu import Menu, Peek
from game.view.panels import FigureCard, Track
from game.view.presenter import Presenter
from game.view.scenery import landmarks, props
from game.view.stage import Stage


def _stage(state: State) -> Stage:
    return Stage(tuple(piece(state, figure) for figure in on_board(state)), props(state), landmarks(state))


def _card(state: State, figure: Figure) -> FigureCard:
    look = state.setup.looks[figure.id]
    return FigureCard(portrait(state, figure.id), look.name, look.role)


def _narrate(event: Event, state: State) -> list[Cue]:
    text = line(event, lambda figure: named(state, figure))
    return narration.narrate(event, state) or ([Log(text)] if text else [])


def _menu(request: Request, peek: Peek, selection: tuple[str, ...]) -> Menu:
    return Menu(request.why.figure, ())


PRESENTER = Presenter(_stage, _card, lambda state: Track(state.round, ()), lambda state: (), _narrate, _menu)
