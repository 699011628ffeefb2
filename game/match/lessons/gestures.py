"""Works out from the menu what a step's order answers, so that a lesson can ask only what the screen offers."""

from dataclasses import dataclass

from game.core.geometry import Square
from game.core.table import Option
from game.core.tape import Request
from game.match import presenting
from game.match.lessons.steps import Order, footprint_of
from game.view.menu import Deed, Menu, Peek, Tool
from game.view.message import Joined, Text, msg


@dataclass(frozen=True, slots=True)
class Gesture:
    answers: tuple[Option, ...]
    figure: str | None = None
    tool: str | None = None
    """The key of the tool to have in hand for the click. A question has none."""
    square: Square | None = None
    button: str | None = None


class MisfitError(Exception):
    """The screen does not offer what the order says."""

    def __init__(self, cause: Text, remedy: Text) -> None:
        super().__init__(cause)
        self.cause, self.remedy = cause, remedy


def gesture_for(order: Order, request: Request, peek: Peek) -> Gesture:
    """Raises `MisfitError`."""
    menu = presenting.menu(request, peek, (order.figure,) if order.figure else ())
    if order.figure and menu.figure != order.figure:
        cause = msg("“{figure}” has nothing to decide at this point.", figure=order.figure)
        raise MisfitError(cause, msg("Change the steps before this one, or their dice."))
    figure, tool, square, deed = menu.figure, None, None, None
    if order.click is not None and (footprint := footprint_of(order.click, request.state)):
        square = footprint.corner
        tool, deed = _aimed(menu, order.tool, square)
        menu = deed.opens() if deed.opens else menu
    if order.press and not (deed and deed.answers):
        button = _tool_named(menu, order.press)
        deed = _possible(button.deed() if button.deed else None)
    if not (deed and deed.answers):
        raise MisfitError(msg("The click opens a list of choices."), msg("Add “press”. {choices}", choices=_keys(menu)))
    return Gesture(deed.answers, figure, tool, square, order.press)


def _aimed(menu: Menu, key: str | None, square: Square) -> tuple[str | None, Deed]:
    if menu.question is not None and key is None:
        return None, _possible(next(filter(None, (tool.aim(square) for tool in menu.tools)), None))
    tool = _tool_named(menu, key) if key else menu.tools[0]
    return tool.slot.key, _possible(tool.aim(square))


def _tool_named(menu: Menu, key: str) -> Tool:
    tool = menu.tool_named(key)
    if tool is None:
        raise MisfitError(msg("There is no button “{key}” at this point.", key=key), _keys(menu))
    if tool.slot.refusal is not None:
        raise MisfitError(tool.slot.refusal, _keys(menu))
    return tool


def _possible(deed: Deed | None) -> Deed:
    if deed is None or not deed.possible:
        cause = deed.hint if deed and deed.hint else msg("That would do nothing.")
        raise MisfitError(cause, msg("Check its “tool”, “click” and “press”."))
    return deed


def _keys(menu: Menu) -> Text:
    keys = (tool.slot.key for tool in (*menu.tools, menu.main) if tool and tool.slot.refusal is None)
    return msg("The buttons are: {keys}.", keys=Joined(tuple(keys)))
