"""A person's hand on the menu: the figures selected, the tool held, and what a click would do."""

from collections.abc import Callable
from dataclasses import replace

from game.core.geometry import Square
from game.core.table import Option
from game.core.tape import Request
from game.core.templates import stepped_bearing
from game.match import presenting
from game.view.menu import Deed, Dial, Menu, Peek, Tool
from game.view.message import Text, msg
from game.view.overlays import Point
from game.view.panels import Slot
from game.view.stage import Mark

NEXT_FIGURE = "next_figure"
_BACK = Slot("back", "previous-button", msg("Back"))
_COARSE_TURN = 45
"""In degrees, for the up and down arrows. Left and right turn a dial by its own step."""


class Controls:
    """It lives as long as one request. `selected` seeds it from the one before. `look` is told of a new menu."""

    def __init__(
        self,
        request: Request,
        peek: Peek,
        selected: tuple[str, ...],
        commit: Callable[[tuple[Option, ...]], None],
        refuse: Callable[[Text], None],
        look: Callable[["Controls"], None],
    ) -> None:
        self.request = request
        self._peek = peek
        self._commit = commit
        self._refuse = refuse
        self._look = look
        self._tapped: tuple[Square | str | None, Deed] | None = None
        """Where a finger last tapped, and what a second tap there would do."""
        self._open(selected)
        if (
            (selection := self.menu.selection)
            and selection.ready
            and not set(selection.ready) & set(selection.selected)
        ):
            self._open(selection.ready[:1])

    @property
    def selected(self) -> tuple[str, ...]:
        return self.menu.selection.selected if self.menu.selection else ()

    @property
    def marks(self) -> tuple[Mark, ...]:
        return self._marks

    @property
    def own_menu(self) -> Menu:
        """The request's, even while a further one is open."""
        return self._outer or self.menu

    @property
    def instruction(self) -> Text:
        if self.tool and self.tool.confirms:
            return msg("{effect} Press again to confirm.", effect=self.tool.slot.hint)
        if self.tool and self.tool.slot.refusal is None:
            return self.tool.instruction
        return msg("End the turn when you are ready.")

    @property
    def dial(self) -> Dial | None:
        return self.tool.dial if self.tool else None

    def advice(self, preview: Deed | None) -> Text:
        """The pointer is still on a button that awaits its second press, so that comes before any preview."""
        confirming = self.tool and self.tool.confirms
        return preview.hint if preview and preview.hint and not confirming else self.instruction

    def turn_to(self, point: Point) -> None:
        if dial := self.dial:
            self.bearing = stepped_bearing(dial.pivot, point, dial.step)

    def turn_by(self, arrow: tuple[int, int]) -> None:
        if dial := self.dial:
            self.bearing = (self.bearing + arrow[0] * dial.step - arrow[1] * _COARSE_TURN) % 360

    def preview(self, square: Square | None, hovered: str | None) -> Deed | None:
        """What is pointed at, on the board or on the panels. A dial shows its aim wherever the pointer is."""
        if dial := self.dial:
            if self.bearing not in self._deeds:
                self._deeds[self.bearing] = dial.aim(self.bearing)
            return self._deeds[self.bearing]
        return self.deed_at(square) if square and not self._outer else self.deed_of(hovered)

    @property
    def holds_a_tool(self) -> bool:
        """Whether it is another than the usual one."""
        return self.tool is not self._usual_tool

    @property
    def awaits_second_tap(self) -> bool:
        return self._tapped is not None

    def tap(self, square: Square | None) -> None:
        """A finger cannot hover, so its first tap only shows the deed. A second on the same square does it."""
        if self._tapped and self._tapped[0] == square:
            self._do(self._tapped[1])
        elif deed := self.preview(square, None):
            self._tapped = (square, deed) if deed.possible else None
        else:
            self._tapped = None
            self.click(square, adding=False)

    def tap_tool(self, key: str) -> None:
        """The same for a tool that acts at once, if it has a path or odds to show."""
        tool, deed = self.tool_named(key), self.deed_of(key)
        is_first = not (self._tapped and self._tapped[0] == key)
        if is_first and tool and not tool.confirms and deed and (deed.marks or deed.billing or deed.forecast):
            self._tapped = key, deed
        else:
            self.press(key)

    def tool_named(self, key: str | None) -> Tool | None:
        return self.menu.tool_named(key)

    def deed_at(self, square: Square) -> Deed | None:
        if square not in self._deeds:
            tools = (self.tool,) if self.tool else self.menu.tools
            self._deeds[square] = next(filter(None, (tool.aim(square) for tool in tools)), None)
        return self._deeds[square]

    def deed_of(self, key: str | None) -> Deed | None:
        if key not in self._deeds:
            tool = self.tool_named(key)
            self._deeds[key] = tool.deed() if tool and tool.deed and tool.slot.refusal is None else None
        return self._deeds[key]

    def press(self, key: str) -> None:
        if key == NEXT_FIGURE:
            self.select_next(1)
            self._look(self)
        elif tool := self.tool_named(key):
            if tool.deed and (tool is self.tool or not tool.confirms):
                self._do(tool.deed())
            elif tool is self.tool:
                self.put_down()
            else:
                self._take(tool)

    def click(self, square: Square | None, *, adding: bool) -> None:
        if self.dial and (turned := self.preview(square, None)):
            self._do(turned)
        elif square:
            self._click_square(square, adding=adding)

    def _click_square(self, square: Square, *, adding: bool) -> None:
        own = self.menu.selection.at(self.request.state, square) if self.menu.selection else None
        deed = self.deed_at(square)
        if own and (adding or deed is None):
            self.select(own, adding=adding)
        elif deed:
            self._do(deed)
        else:
            self.put_down()

    def put_down(self) -> bool:
        """Go back to the usual tool, or out of a further menu. Returns whether that changed anything."""
        if self._outer:
            self._enter(self._outer)
            return True
        held = self.tool
        self._take(self._usual_tool)
        return held is not self.tool

    def select(self, figure: str, *, adding: bool = False) -> bool:
        """Returns whether the figure is one that can be selected."""
        if not (self.menu.selection and figure in self.menu.selection.selectable):
            return False
        others = tuple(name for name in self.selected if name != figure) if adding else ()
        held = self.tool
        self._open(others if others and figure in self.selected else (*others, figure))
        if held and held.stays:
            self._take(self.tool_named(held.slot.key) or self._usual_tool)
        return True

    def select_next(self, step: int) -> None:
        if selection := self.menu.selection:
            figures = selection.selectable
            self.select(figures[(figures.index(self.selected[0]) + step) % len(figures)])

    def toggle_at(self, square: Square | None) -> bool:
        """Add the figure on a square to the group, or take it out. Returns whether that changed anything."""
        selection, figures, before = self.menu.selection, self.request.state.figures, self.selected
        for name in selection.selectable if selection and selection.together else ():
            if square in figures[name].footprint.squares:
                self.select(name, adding=True)
        return self.selected != before

    def toggle_group(self) -> None:
        if selection := self.menu.selection:
            everyone = tuple(dict.fromkeys((*self.selected, *selection.selectable)))
            self._open(self.selected[:1] if len(self.selected) > 1 else everyone)

    @property
    def _usual_tool(self) -> Tool | None:
        return self.menu.tools[0] if self.menu.question is None else None

    def _open(self, selected: tuple[str, ...]) -> None:
        self.menu: Menu = presenting.menu(self.request, self._peek, selected)
        self._outer: Menu | None = None
        self._take(self._usual_tool)

    def _enter(self, menu: Menu) -> None:
        """A further menu gets a button that leads back to the request's own."""
        outer = self.own_menu
        back = Tool(_BACK, lambda: Deed((), opens=lambda: outer))
        self.menu, self._outer = (outer, None) if menu is outer else (replace(menu, main=back), outer)
        self._take(self._usual_tool)
        self._look(self)

    def _take(self, tool: Tool | None) -> None:
        self.tool = tool
        self._tapped = None
        self.bearing = tool.dial.start if tool and tool.dial else 0
        self._deeds: dict[Square | str | int | None, Deed | None] = {}
        self._marks = (*(tool.marks() if tool and tool.slot.refusal is None else ()), *self.menu.marks)

    def _do(self, deed: Deed) -> None:
        if deed.answers:
            self._commit(deed.answers)
        elif deed.opens:
            self._enter(deed.opens())
        else:
            self._refuse(deed.hint)
