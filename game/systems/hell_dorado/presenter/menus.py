"""The menu for each request. Choosing the fighter and its first action is one gesture."""

from game.core.handling import EndTurn
from game.core.tape import Request
from game.systems.hell_dorado.options import (
    Activate,
    Pass,
    Topic,
)
from game.systems.hell_dorado.presenter.bar import Bar
from game.systems.hell_dorado.presenter.questions import question
from game.systems.hell_dorado.presenter.wording import (
    explain,
)
from game.view.cast import ring, tone_of
from game.view.menu import Menu, Peek, Selection
from game.view.message import msg, pmsg
from game.view.offers import Offers
from game.view.panels import Slot

_END = Slot("end", "hourglass", msg("End activation"), msg("This fighter does no more until the next round."))
_PASS = Slot(
    "pass", "next-button", pmsg("action", "Pass"), msg("Let the other side act, and keep your fighters for later.")
)


def menu(request: Request, peek: Peek, selection: tuple[str, ...]) -> Menu:
    offers, state = Offers(request, explain), request.state
    if request.why.topic is Topic.ACTION:
        figure = request.actor
        return Menu(figure.id, Bar(offers, figure).tools(), offers.button(_END, EndTurn()))
    if request.why.topic is not Topic.FIGHTER:
        return question(offers)
    waiting = tuple(option.figure for option in offers.of(Activate))
    assert isinstance(request.default, Activate)
    figure = state.figures[next((name for name in selection if name in waiting), request.default.figure)]
    first_action = peek(Activate(figure.id))
    assert first_action, "An activation always starts with a question."
    acting = Offers(first_action, explain, (Activate(figure.id),))
    return Menu(
        figure.id,
        (*Bar(acting, figure, choosing=len(waiting) > 1).tools(), offers.button(_PASS, Pass())),
        acting.button(_END, EndTurn()),
        selection=Selection((figure.id,), waiting, waiting, together=False),
        marks=(ring(figure, tone_of(state, figure.side)),),
    )
