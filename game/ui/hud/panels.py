"""What each panel shows, and the widgets built from it."""

from collections.abc import Callable, Collection, Sequence
from typing import ParamSpec

import pygame

from game.ui.hud.billing import roll_panel
from game.ui.hud.card import card_panel
from game.ui.hud.controls import main_button, tool_buttons
from game.ui.hud.deck import deck_panel, top_card
from game.ui.hud.goals import goals_panel
from game.ui.hud.guide import Guide, zoom_buttons
from game.ui.hud.hand import HandPanel
from game.ui.hud.journal import journal_panel
from game.ui.hud.prompt import Prompt, prompt_panel
from game.ui.hud.regions import BAR_HEIGHT, HAND_HEIGHT, TALLY_HEIGHT, above, below, foot, regions
from game.ui.hud.strip import Decision, decision_strip
from game.ui.hud.track import TrackPanel
from game.ui.widgets import Style, Widget
from game.view.message import Text
from game.view.panels import Billing, Countdown, FigureCard, Forecast, Goal, Slot, Track

P = ParamSpec("P")


class Panels:
    """Setters are cheap enough for every frame: a panel is rebuilt only when what it shows has changed."""

    def __init__(self, style: Style, on_press: Callable[[str], object]) -> None:
        self._press = on_press
        self._built: dict[object, tuple[object, list[Widget]]] = {}
        self._arranged: list[Widget] = []
        self._arranged_for: object = None
        self._track_panel = TrackPanel(on_press)
        self._hand = HandPanel(on_press)
        self._warning: Text | None = None
        self._goals: tuple[Text, tuple[Goal, ...], tuple[Countdown, ...]] = "", (), ()
        self._card: FigureCard | None = None
        self._track: Track | None = None
        self._actions: tuple[Slot, ...] = ()
        self._selected: str | None = None
        self._decision: Decision | None = None
        self._prompt: Prompt | None = None
        self._billing: Billing | None = None
        self._forecast: Forecast | None = None
        self._log: tuple[tuple[Text, ...], int | None] = (), None
        self._main: Slot | None = None
        self._tools: tuple[tuple[Slot, ...], frozenset[str]] = (), frozenset()
        self._guide = Guide()
        self._hint_floor = 0.0
        self.lift = 0.0
        """How far the choices are raised, to clear a panel of the scene's own."""
        self.headroom = 0.0
        """What the next `layout` keeps free above the board, for another."""
        self.layout(style)

    def layout(self, style: Style) -> None:
        self._style, self._regions = style, regions(style.screen, self.headroom)
        self.tray_rect = style.rect(self._regions.tray)

    @property
    def board_focus(self) -> pygame.Rect:
        """The part of the screen that the panels leave free. It is less in a game with a deck, which has hands too."""
        board, hidden = self._regions.board, HAND_HEIGHT - BAR_HEIGHT if self._track and self._track.deck else 0
        return self._style.rect(board.move_to(height=board.height - hidden))

    def place_of(self, panel: str) -> pygame.Rect | None:
        """Where `goals`, `card`, `track`, `dice` or `log` was last drawn, if it is on show."""
        builders = {"goals": goals_panel, "card": card_panel, "dice": roll_panel, "log": journal_panel}
        _, widgets = self._built.get(builders.get(panel, self._track_panel.build), (None, []))
        return widgets[0].rect if widgets else None

    def set_goals(self, title: Text, goals: Sequence[Goal], countdowns: Sequence[Countdown] = ()) -> None:
        self._goals = title, tuple(goals), tuple(countdowns)

    def set_card(self, card: FigureCard | None) -> None:
        self._card = card

    def set_track(self, track: Track | None) -> None:
        self._track = track

    def set_actions(self, slots: Sequence[Slot], selected: str | None = None, spent: str | None = None) -> None:
        """`spent` is the card that the deed on show would cost."""
        self._actions, self._selected = tuple(slots), selected
        self._hand.chosen = spent or selected

    def set_dealt(self, slots: Sequence[Slot]) -> None:
        """In place of the actions: the cards drawn from the deck on show, the last of which is in play."""
        self.set_actions(slots, slots[-1].key if slots else None)
        if slots and self._track and self._track.deck:
            self._hand.source = slots[-1].key, top_card(self._regions.board), self._track.deck.back

    def set_decision(self, decision: Decision | None) -> None:
        self._decision = decision

    def set_prompt(self, prompt: Prompt | None) -> None:
        """While there is one, it replaces the actions and the decision."""
        self._prompt = prompt

    def set_billing(self, billing: Billing | None) -> None:
        self._billing = billing

    def set_forecast(self, forecast: Forecast | None) -> None:
        self._forecast = forecast

    def set_log(self, entries: Sequence[Text], new: int | None = None) -> None:
        """Oldest first. Given how many are `new`, even none, it offers the recap."""
        self._log = tuple(entries), new

    def set_main(self, slot: Slot | None) -> None:
        self._main = slot

    def set_tools(self, slots: Sequence[Slot], selected: Collection[str] = ()) -> None:
        self._tools = tuple(slots), frozenset(selected)

    def set_guide(self, guide: Guide) -> None:
        self._guide = guide

    def _arrangement(self) -> list[Widget]:
        """It is asked for several times a frame, and seldom changes."""
        places = self._style, self._regions, self.lift
        sides = self._goals, self._card, self._billing, self._forecast, self._log, self._tools, self._main
        middle = self._track, self._actions, self._selected, self._decision, self._prompt, self._warning, self._guide
        before, self._arranged_for = self._arranged_for, (places, sides, middle)
        if before != self._arranged_for:
            self._arranged = self._arrange()
        return self._arranged

    def _arrange(self) -> list[Widget]:
        style, at, panel, press = self._style, self._regions, self._panel, self._press
        goals = panel(goals_panel, style, at.left, *self._goals)
        decision, choices = self._prompt.decision if self._prompt else self._decision, self._choices()
        strip_room = above(at.middle, choices[0].box if choices else foot(at.middle, BAR_HEIGHT))
        roll, journal = at.roll, at.journal
        if self._forecast and self._forecast.factors:
            roll = roll.move_to(height=roll.height - TALLY_HEIGHT)
            journal = journal.move_to(top=journal.top - TALLY_HEIGHT, height=journal.height + TALLY_HEIGHT)
        strip = panel(decision_strip, style, strip_room, decision, self._warning)
        self._hint_floor = strip[0].box.top if strip else strip_room.bottom
        panels = (
            goals,
            panel(card_panel, style, below(at.left, goals[0].box), self._card),
            panel(self._track_panel.build, style, at.middle, self._track),
            panel(deck_panel, style, at.board, self._track.deck if self._track else None),
            panel(roll_panel, style, roll, self._billing),
            panel(journal_panel, style, journal, self._forecast, *self._log, press),
            panel(tool_buttons, style, at.tools, *self._tools, press),
            panel(main_button, style, at.main, self._main, press),
            choices,
            strip,
            panel(zoom_buttons, style, at.board, press) if self._guide.points else [],
        )
        return [widget for widgets in panels for widget in widgets]

    def _choices(self) -> list[Widget]:
        """A question about cards is answered from the hand."""
        style, room, prompt, numbered = self._style, self._regions.middle, self._prompt, self._guide.numbered
        room = room.move_to(height=room.height - self.lift)
        if prompt is None:
            return self._panel(self._hand.build, style, room, self._actions, self._selected, numbered)
        if any(slot.card for slot in prompt.slots):
            return self._panel(self._hand.build, style, room, prompt.slots, None, numbered)
        self._panel(self._hand.build, style, room, (), None, numbered)
        return self._panel(prompt_panel, style, room, prompt, self._press, numbered)

    def _panel(self, build: Callable[P, list[Widget]], *args: P.args, **kwargs: P.kwargs) -> list[Widget]:
        """What `build` returns, kept until it is called with other values."""
        values, widgets = self._built.get(build, (None, []))
        if values != (args, kwargs):
            widgets = build(*args, **kwargs)
        self._built[build] = (args, kwargs), widgets
        return widgets
