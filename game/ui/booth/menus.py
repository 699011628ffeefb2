"""A visitor's two menus, the pause and the result, and their muster. None of them reaches a file."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from game.storage.booth.figures import BEST_RATING
from game.storage.scenario import Scenario
from game.ui.app import App
from game.ui.hud.marks import medallion
from game.ui.icons import gilded
from game.ui.input import Clicked, Command, Input, Pixel, SlotKey
from game.ui.scenes.dialogues import Answer
from game.ui.scenes.muster import MusterScene
from game.ui.scenes.muster.draft import Draft
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.parts.emblem import inscription
from game.ui.scenes.parts.page import Page, band, columns, placed, rows
from game.ui.session import Seating
from game.ui.theme import GROUNDS, IVORY, TONES, Typeface
from game.ui.widgets import Button, ButtonKind, Frame, Heading, Paragraph, Sheet, State, Widget
from game.ui.widgets.shapes import glow, halo
from game.view.message import Text, Tone, msg
from game.view.panels import Banner

_DEAF_SECONDS = 0.6
"""A press meant to skip the last animation must not start another game."""
_ENTRY_HEIGHT = 68


class BreakScene(Page):
    """Each entry comes with its icon."""

    overlay = True
    first_focus = "resume"
    pause_goes_back = True

    def __init__(self, app: App, entries: Sequence[tuple[str, Answer]]) -> None:
        super().__init__(app)
        self._entries = entries

    def compose(self) -> Iterator[Widget]:
        style, height = self.style, _ENTRY_HEIGHT * len(self._entries)
        frame = self.centred(540, height + 204)
        inner = frame.inflate(-72, -48)
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 56), msg("Pause"), 38)
        yield Button(style, band(inner, 72, 68), msg("Resume"), self.back, kind=ButtonKind.PRIMARY, key="resume")
        places = rows(band(inner, 156, height - 8), len(self._entries), gap=8)
        for (icon, entry), place in zip(self._entries, places, strict=True):
            yield Button(style, place, entry.label, entry.act, icon=icon, key=entry.key)


class FarewellScene(Page):
    """`best` is the key of one of `ways_on`. With no `rate`, no stars are offered."""

    overlay = True

    def __init__(
        self, app: App, headline: Banner, ways_on: Sequence[Answer], rate: Callable[[int], object] | None, best: str
    ) -> None:
        super().__init__(app)
        self._headline, self._ways_on, self._rate = headline, ways_on, rate
        self.first_focus = best
        self._stars = 0
        self._seconds = 0.0

    def compose(self) -> Iterator[Widget]:
        style, headline = self.style, self._headline
        frame, colour = self.centred(1000, 530 if self._rate else 360).move(0, 24), TONES[headline.tone]
        inner = frame.inflate(-80, 0)
        yield Frame(style, frame)
        yield placed(style, glow(style.px(240), colour, 0.4), inner.midtop)
        yield placed(
            style, medallion(style, headline.icon or "ringing-bell", 120, GROUNDS[headline.tone]), inner.midtop
        )
        yield placed(style, inscription(style, headline.title, 80, inner.width, colour), (inner.centerx, inner.y + 122))
        yield Paragraph(style, band(inner, 180, 40), headline.text, 28, typeface=Typeface.ITALIC, centred=True)
        if self._rate:
            question = msg("Thank you!") if self._stars else msg("Did you enjoy it? Give it one to five stars.")
            yield Paragraph(style, band(inner, 246, 40), question, 28, colour=TONES[Tone.ACCENT], centred=True)
            for stars, place in enumerate(columns(band(inner, 296, 96), BEST_RATING, 14, 96), 1):
                yield _Star(style, place, stars <= self._stars, partial(self._give, stars), key=f"stars:{stars}")
        places = columns(band(inner, inner.height - 104, 70), len(self._ways_on), 16)
        for way, place in zip(self._ways_on, places, strict=True):
            kind = ButtonKind.PRIMARY if way.key == self.first_focus else ButtonKind.DARK
            yield Button(style, place, way.label, way.act, kind=kind, key=way.key)

    def back(self) -> None:
        self.widgets.focus(self._ways_on[-1].key)

    def handle(self, action: Input) -> None:
        if isinstance(action, SlotKey) and action.index < BEST_RATING:
            self._give(action.index + 1)
        elif self._seconds >= _DEAF_SECONDS or not (isinstance(action, Clicked) or action is Command.CONFIRM):
            super().handle(action)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._seconds += seconds

    def _give(self, stars: int) -> None:
        if self._rate:
            self._stars = stars
            self._rate(stars)
            self.layout()


@dataclass(eq=False)
class _Star(Widget):
    given: bool
    on_press: Callable[[], object]

    pressable = True

    def press(self, pixel: Pixel | None) -> None:
        self.on_press()

    def paint(self, state: State) -> pygame.Surface:
        style, sheet = self.style, Sheet(self.style, self.box.size, margin=8)
        colour = TONES[Tone.WARNING] if self.given else IVORY if state.lit else TONES[Tone.MUTED]
        if state.focused:
            sheet.back(halo(sheet.size_px, style.scale, IVORY))
        sheet.back(gilded("round-star", style.px(self.box.height - 10), colour))
        return sheet.surface


class BoothMuster(MusterScene):
    """The host's kept lists are neither offered nor replaced."""

    def __init__(self, app: App, navigator: Navigator, scenario: Scenario, seating: Seating, side: str) -> None:
        super().__init__(app, navigator, scenario, seating, side)
        self.draft, self.first_focus = _PassingDraft(scenario, side), "accept"

    def compose(self) -> Iterator[Widget]:
        return (widget for widget in super().compose() if widget.key not in ("keep", "recall"))


class _PassingDraft(Draft):
    def __init__(self, scenario: Scenario, side: str) -> None:
        super().__init__(scenario, side)
        self.kept, self.picks = None, self.muster.own_list

    @property
    def status(self) -> Text:
        return super().status if self.is_own else ""
