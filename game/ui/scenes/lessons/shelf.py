"""The page of lessons, and the offer of the first one."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial

import pygame

from game.bots.players import Player
from game.storage.problems import FileError
from game.storage.records import load_records
from game.storage.scenario import Scenario
from game.storage.shelf import FIRST_LESSON, find_scenario, load_lessons
from game.ui.app import App
from game.ui.icons import gilded
from game.ui.input import Pixel
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.parts.backdrop import blurred, thumbnail
from game.ui.scenes.parts.page import Page, band, columns, placed, rows
from game.ui.session import Seating
from game.ui.theme import GOLD, GROUNDS, IVORY, NIGHT, SLATE, TONES, Typeface
from game.ui.widgets import Box, Button, ButtonKind, Frame, Heading, Paragraph, Sheet, State, Style, Widget
from game.ui.widgets.materials import frame
from game.ui.widgets.shapes import halo, plate
from game.ui.widgets.style import LEFT, RIGHT, TOP
from game.view.message import Tone, msg, nmsg

_ACROSS, _DOWN = 3, 2
_A_PAGE = _ACROSS * _DOWN
_PICTURE_SIZE = (365, 136)


def offer_first_lesson(app: App, navigator: Navigator) -> None:
    """Only once, whatever the answer."""
    if not app.settings.lesson_offered:
        app.configure(lesson_offered=True)
        with suppress(FileError):
            app.push(OfferScene(app, partial(start_lesson, navigator, find_scenario(FIRST_LESSON))))


def start_lesson(navigator: Navigator, lesson: Scenario) -> None:
    players = {side: Player.HUMAN if side in lesson.pupils else Player.BOT for side in lesson.player_sides}
    navigator.brief(lesson, Seating(players))


class OfferScene(Page):
    overlay = True
    first_focus = "accept"

    def __init__(self, app: App, accept: Callable[[], object]) -> None:
        super().__init__(app)
        self._accept = accept

    def compose(self) -> Iterator[Widget]:
        style, whole = self.style, self.centred(620, 340)
        inner = whole.inflate(-64, -52)
        yield Frame(style, whole)
        yield placed(style, gilded("owl", style.px(84), GOLD), (inner.centerx, inner.top + 42))
        yield Heading(style, band(inner, 94, 46), msg("Is this your first visit?"), 28)
        text = msg("Learn to sneak and to fight by playing, in five minutes. The lesson can also wait under “Learn”.")
        yield Paragraph(style, band(inner, 156, 60), text, 21, centred=True)
        later, accept = columns(band(inner, inner.height - 54, 54), 2, gap=16)
        yield Button(style, later, msg("Not now"), self.back, key="cancel")
        yield Button(style, accept, msg("Teach me"), self._accept, kind=ButtonKind.PRIMARY, key="accept")


class LearnScene(Page):
    first_focus = f"lesson:{FIRST_LESSON}"

    def __init__(self, app: App, navigator: Navigator) -> None:
        super().__init__(app)
        self._navigator, self._lessons, self._records = navigator, load_lessons(), load_records()
        self._first = 0
        self._thumbnail = lru_cache(maxsize=2 * _A_PAGE)(self._paint_thumbnail)
        self._backdrop = lru_cache(maxsize=1)(lambda style: blurred(self._thumbnail(0, style), style.size))

    def compose(self) -> Iterator[Widget]:
        style = self.style
        yield Heading(style, self.box(400, 12, 480, 48), msg("Choose a lesson"), 28)
        places = (place for row in rows(self.box(40, 76, 1200, 560), _DOWN, 16) for place in columns(row, _ACROSS, 16))
        for index, place in zip(range(self._first, len(self._lessons)), places, strict=False):
            lesson, picture = self._lessons[index], self._thumbnail(index, style)
            won, start = (
                self._records.of(lesson).fewest_rounds is not None,
                partial(start_lesson, self._navigator, lesson),
            )
            yield _LessonCard(style, place, lesson, picture, won, start, key=f"lesson:{lesson.id}")
        yield Button(style, self.box(40, 652, 180, 48), msg("Back"), self.back, key="back")
        if len(self._lessons) > _A_PAGE:
            yield Button(style, self.box(980, 652, 260, 48), msg("Next page"), self._turn_the_page, key="next")

    def draw(self, surface: pygame.Surface) -> None:
        if self._lessons:
            surface.blit(self._backdrop(self.style))
        else:
            surface.fill(NIGHT)
        super().draw(surface)

    def _turn_the_page(self) -> None:
        self._first = self._first + _A_PAGE if self._first + _A_PAGE < len(self._lessons) else 0
        self.layout()

    def _paint_thumbnail(self, index: int, style: Style) -> pygame.Surface:
        return thumbnail(self._lessons[index], style.rect(Box((0, 0), _PICTURE_SIZE)).size, style.translate)


@dataclass(eq=False)
class _LessonCard(Widget):
    lesson: Scenario
    picture: pygame.Surface
    won: bool
    on_press: Callable[[], object]

    pressable = True

    def press(self, pixel: Pixel | None) -> None:
        self.on_press()

    def paint(self, state: State) -> pygame.Surface:
        style, lesson, sheet = self.style, self.lesson, Sheet(self.style, self.box.size, margin=10)
        box, muted = sheet.box, TONES[Tone.MUTED]
        sheet.back(frame(sheet.size_px, style.scale))
        foot = sheet.put(self.picture, (box.centerx, 12), TOP).bottom
        ground = GROUNDS[Tone.FRIEND] if state.lit else SLATE
        sheet.put(plate((style.px(300), style.px(38)), style.scale, ground, GOLD), (box.centerx, foot))
        sheet.put(style.label(lesson.title, Typeface.TITLE, 20, IVORY, 280), (box.centerx, foot))
        summary = style.paragraph(lesson.summary, Typeface.TEXT, 17, box.width - 40, IVORY, 3, centred=True)
        sheet.put(summary, (box.centerx, foot + 54))
        steps = nmsg("{n} step", "{n} steps", len(lesson.lesson))
        sheet.put(style.label(steps, Typeface.ITALIC, 16, muted), (24, box.bottom - 24), LEFT)
        if self.won:
            sheet.put(gilded("check-mark", style.px(22), TONES[Tone.GOOD]), (box.centerx, box.bottom - 24))
        if lesson.minutes:
            minutes = style.label(msg("{minutes} min", minutes=lesson.minutes), Typeface.ITALIC, 16, muted)
            sheet.put(minutes, (box.right - 24, box.bottom - 24), RIGHT)
        if state.focused:
            sheet.back(halo(sheet.size_px, style.scale, IVORY))
        return sheet.surface
