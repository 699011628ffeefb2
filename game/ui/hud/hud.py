"""The panels as one overlay: how input reaches them, and what passes over them."""

import math
from collections.abc import Callable

import pygame

from game.ui.hud.banner import Announcement
from game.ui.hud.deck import DECK_KEY
from game.ui.hud.guide import ZOOM_IN, ZOOM_OUT, hint_line
from game.ui.hud.journal import LOG_KEY, Log
from game.ui.hud.panels import Panels
from game.ui.hud.prompt import Prompt
from game.ui.hud.track import TurnButton
from game.ui.input import (
    Clicked,
    Command,
    Dragged,
    Input,
    LongPressed,
    Pixel,
    PointerMoved,
    PointerPressed,
    SecondaryClicked,
    SlotKey,
    Wheel,
)
from game.ui.motion import LIVELY, Motion
from game.ui.widgets import Group, Style, Widget
from game.ui.widgets.caps import cap
from game.view.message import Text
from game.view.panels import Banner

_FLASH_SECONDS = 2.5


class Hud(Panels):
    """A press is reported by its slot's key, or as `turn:<figure>`. A refused slot flashes its reason instead."""

    def __init__(self, style: Style, on_press: Callable[[str], object], play: Callable[[str], object]) -> None:
        super().__init__(style, self._pressed)
        self._on_press = on_press
        self._group = Group(play, self.flash)
        self._announcement: Announcement | None = None
        self._warning_left = 0.0
        self._scrolled = 0.0
        self.motion: Motion = LIVELY

    def set_prompt(self, prompt: Prompt | None) -> None:
        """A new prompt gives the focus to its default, and the end of one gives it back to the board."""
        if prompt != self._prompt:
            super().set_prompt(prompt)
            self._rest_focus()

    def flash(self, warning: Text) -> None:
        """Replace the decision's text for a moment."""
        self._warning, self._warning_left = warning, _FLASH_SECONDS

    def end_flash(self) -> None:
        self._warning = None

    def slide_in(self) -> None:
        """Bring the track down from above the screen."""
        self._track_panel.slide_in()

    def announce(self, banner: Banner, seconds: float) -> None:
        self._announcement = Announcement(banner, seconds)

    def dismiss(self) -> None:
        if self._announcement:
            self._announcement.dismiss()

    @property
    def announcing(self) -> bool:
        return self._announcement is not None

    @property
    def focused(self) -> bool:
        """Whether arrows and CONFIRM go to the panels, and not to the board."""
        return self._widgets().focused is not None

    @property
    def hovered(self) -> str | None:
        """The key of the widget under the pointer, or else of the one with the focus."""
        widget = self._indicated()
        return widget.key if widget else None

    @property
    def hovered_figure(self) -> str | None:
        widget = self._indicated()
        return widget.turn.figure if isinstance(widget, TurnButton) else None

    @property
    def over_the_board(self) -> tuple[pygame.Rect, ...]:
        """The widgets that stand within the board's focus, as last arranged."""
        return tuple(widget.rect for key in (ZOOM_IN, ZOOM_OUT, DECK_KEY) if (widget := self._group.find(key)))

    def leave(self) -> None:
        """Give the focus back to the board."""
        self._group.focus(None)

    def covers(self, pixel: Pixel) -> bool:
        return self._widgets().covers(pixel)

    def find(self, key: str) -> Widget | None:
        return self._widgets().find(key)

    def press(self, key: str) -> None:
        """Act as a click on that slot does, if it is shown: for a shortcut such as END_TURN."""
        if widget := self.find(key):
            self._group.press(widget)

    def handle(self, action: Input) -> bool:
        """Whether the panels took the input, which the board should then ignore."""
        match action:
            case Command():
                return self._obey(action)
            case SlotKey(index):
                for slot in (self._prompt.slots if self._prompt else self._actions)[index : index + 1]:
                    self.press(slot.key)
                return True
            case Wheel(pixel, steps):
                self._scroll(steps)
                return self.covers(pixel)
            case PointerMoved(pixel) | PointerPressed(pixel) | Clicked(pixel) | SecondaryClicked(pixel):
                covered = self.covers(pixel)
            case Dragged(origin=origin) | LongPressed(origin):
                covered = self.covers(origin)
            case _:
                covered = False
        self._group.handle(action)
        return covered

    def update(self, seconds: float) -> None:
        self._group.update(seconds)
        self._track_panel.update(seconds)
        self._hand.update(seconds, self.motion, self.hovered)
        self._warning_left -= seconds
        if self._warning_left <= 0:
            self._warning = None
        if self._announcement:
            self._announcement.update(seconds)
            if self._announcement.over:
                self._announcement = None

    def paint_ahead(self) -> None:
        """What is slow to paint and about to be shown."""
        self._widgets()
        self._hand.paint_ahead(self._style)

    def draw(self, surface: pygame.Surface) -> None:
        """The panels. Draw the dice tray next, then call `draw_above`."""
        self._widgets().draw_widgets(surface)
        self._draw_guide(surface)
        self._hand.draw(surface, self._style)

    def draw_above(self, surface: pygame.Surface) -> None:
        """The banner and the tooltip."""
        if self._announcement:
            self._announcement.draw(surface, self._style, self._regions.board)
        self._group.draw_tooltip(surface)

    def _draw_guide(self, surface: pygame.Surface) -> None:
        """It is no widget, so that clicks go through it to the board."""
        style, guide, middle = self._style, self._guide, self._regions.middle
        for key, label in guide.caps:
            if (widget := self._group.find(key)) and widget.refusal is None:
                picture = cap(style, label, 16, pad=guide.pad)
                surface.blit(picture, picture.get_rect(midright=widget.rect.move(style.px(2), 0).topright))
        if guide.hints:
            line = hint_line(style, guide, middle.width)
            surface.blit(line, line.get_rect(midbottom=(style.px(middle.centerx), style.px(self._hint_floor - 5))))

    def _indicated(self) -> Widget | None:
        group = self._widgets()
        return group.hovered or group.focused

    def _obey(self, command: Command) -> bool:
        if command is Command.PANELS and not self.focused:
            self._group.focus(self._first_stop())
            return True
        if self.focused and (command is Command.PANELS or (command is Command.CANCEL and not self._prompt)):
            self._group.focus(None)
            return True
        return self.focused and self._group.handle(command)

    def _first_stop(self) -> str:
        if self._prompt:
            return self._prompt.default
        keys = [slot.key for slot in (*self._actions, self._main, *self._tools[0]) if slot]
        return self._selected if self._selected in keys else [*keys, LOG_KEY][0]

    def _scroll(self, steps: float) -> None:
        if isinstance(log := self._widgets().hovered, Log):
            self._scrolled, whole = math.modf(self._scrolled + steps)
            log.scroll(int(whole))

    def _pressed(self, key: str) -> None:
        self._warning = None
        self._rest_focus()
        self._on_press(key)

    def _rest_focus(self) -> None:
        self._group.focus(self._prompt.default if self._prompt else None)

    def _widgets(self) -> Group:
        """The group, brought up to date."""
        # A prompt takes the focus back from a widget that goes, as a forecast does when its row is left.
        self._group.arrange(self._arrangement(), self._prompt.default if self._prompt and self._group.focused else None)
        return self._group
