"""Routes input among widgets, and keeps their hover and focus."""

from collections.abc import Callable, Iterable

import pygame

from game.ui.input import (
    Clicked,
    Command,
    Dragged,
    Input,
    LongPressed,
    Pixel,
    PointerLeft,
    PointerMoved,
    PointerPressed,
)
from game.ui.widgets.focus import neighbour
from game.ui.widgets.tooltip import draw_tooltip
from game.ui.widgets.widget import State, Widget
from game.view.message import Text

_TOOLTIP_DELAY = 0.3


class Group:
    """Widgets drawn in order. The hover and the focus are kept by key, so they outlive a new arrangement."""

    def __init__(self, play: Callable[[str], object], on_refusal: Callable[[Text], object] | None = None) -> None:
        self._play = play
        self._on_refusal = on_refusal
        self._widgets: list[Widget] = []
        self._keyed: dict[str, Widget] = {}
        self._focus: str | None = None
        self._focus_shows = True
        self._pointer: Pixel | None = None
        self._pressed: str | None = None
        self._explained: str | None = None
        self._wait = 0.0

    @property
    def keys(self) -> list[str]:
        return list(self._keyed)

    @property
    def focused(self) -> Widget | None:
        return self._keyed.get(self._focus or "")

    @property
    def hovered(self) -> Widget | None:
        return self._at(self._pointer) if self._pointer else None

    def arrange(self, widgets: Iterable[Widget], focus: str | None = None) -> None:
        """Show these widgets. The focus stays where it was if it can, and otherwise goes to `focus`."""
        self._widgets = list(widgets)
        self._keyed = {widget.key: widget for widget in self._widgets if widget.key}
        if self.focused is None:
            self._focus = focus

    def find(self, key: str) -> Widget | None:
        return self._keyed.get(key)

    def focus(self, key: str | None) -> None:
        self._focus, self._focus_shows = key, True

    def covers(self, pixel: Pixel) -> bool:
        return any(widget.rect.collidepoint(pixel) for widget in self._widgets)

    def press(self, widget: Widget, pixel: Pixel | None = None) -> None:
        """Act as a click on it does."""
        if widget.refusal is not None:
            self._explain(widget, 0)
            if self._on_refusal:
                self._on_refusal(widget.refusal)
        elif widget.pressable:
            self._play("click")
            self._explain(None)
            widget.press(pixel)

    def handle(self, action: Input) -> bool:
        """Whether a widget took the input."""
        match action:
            case PointerMoved(pixel):
                self._point(pixel)
                return self.hovered is not None
            case PointerPressed(pixel) if widget := self._at(pixel):
                self._pressed = widget.key
                return True
            case Clicked(pixel):
                return self._click(pixel)
            case LongPressed(pixel) if widget := self._at(pixel):
                self._pressed = None
                self._explain(widget, 0)
                return True
            case PointerLeft():
                self._pointer = self._pressed = self._explained = None
            case Dragged(origin=origin):
                self._pointer = self._pressed = self._explained = None
                if (widget := self._at(origin)) and widget.refusal is None:
                    widget.drag(action)
            case Command():
                return self._obey(action)
        return False

    def update(self, seconds: float) -> None:
        self._wait -= seconds

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_widgets(surface)
        self.draw_tooltip(surface)

    def draw_widgets(self, surface: pygame.Surface) -> None:
        hovered, focused = self.hovered, self.focused if self._focus_shows else None
        for widget in self._widgets:
            over = widget is hovered
            widget.draw(surface, State(over, over and widget.key == self._pressed, widget is focused))

    def draw_tooltip(self, surface: pygame.Surface) -> None:
        explained = self._keyed.get(self._explained or "")
        if explained and explained in (self.hovered, self.focused) and self._wait <= 0:
            draw_tooltip(surface, explained)

    def _at(self, pixel: Pixel) -> Widget | None:
        return next((widget for widget in reversed(self._keyed.values()) if widget.rect.collidepoint(pixel)), None)

    def _explain(self, widget: Widget | None, delay: float = _TOOLTIP_DELAY) -> None:
        self._explained, self._wait = widget.key if widget else None, delay

    def _point(self, pixel: Pixel) -> None:
        before, self._pointer = self.hovered, pixel
        if self.hovered is not before:
            self._explain(self.hovered)
            self._focus_shows = False

    def _click(self, pixel: Pixel) -> bool:
        self._pressed = None
        if widget := self._at(pixel):
            if self.focused and widget.pressable:
                self._focus = widget.key
            self.press(widget, pixel)
        return widget is not None

    def _obey(self, command: Command) -> bool:
        if command is Command.CONFIRM and self.focused:
            self._focus_shows = True
            self.press(self.focused)
            return True
        if command.direction is None or not self._keyed:
            return False
        self._step(command.direction)
        return True

    def _step(self, direction: tuple[int, int]) -> None:
        start, self._pointer, self._focus_shows = self.focused, None, True
        if start and direction[0] and start.refusal is None and start.nudge(direction[0]):
            self._play("click")
            return
        widgets = self._keyed.values()
        target = (neighbour(start, direction, widgets) or start) if start else next(iter(widgets))
        self._focus = target.key
        self._explain(target)
