"""A visitor's choice of language and of scenario. One press on a card starts the game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import pygame

from game.core.setup import Phase
from game.storage.booth.setup import SetupFile
from game.storage.scenario import Scenario
from game.text.translator import LANGUAGES
from game.ui.app import App
from game.ui.booth.signage import sign
from game.ui.icons import gilded
from game.ui.input import Clicked, Command, Device, Input, Pixel, SlotKey
from game.ui.scenes.parts.backdrop import blurred, thumbnail
from game.ui.scenes.parts.page import Page, columns, placed, rows
from game.ui.theme import GOLD, GROUNDS, IVORY, NIGHT, SLATE, TONES, WHITE, Typeface
from game.ui.widgets import Box, Button, Sheet, State, Style, Widget
from game.ui.widgets.caps import cap
from game.ui.widgets.materials import frame
from game.ui.widgets.shapes import Size, halo, plate, rounded
from game.ui.widgets.style import LEFT, RIGHT, TOP
from game.view.message import Joined, Text, Tone, msg

_A_PAGE = 6
_WIDEST_CARD, _TEXT_HEIGHT = 480, 126
_DEAF_SECONDS = 0.3
"""The press that woke the booth must not choose too, even if it is doubled."""
_OTHER_LANGUAGE = Command.NEXT


class Gallery:
    """The pictures of the scenarios, which outlive a visitor since each takes several frames to paint."""

    def __init__(self) -> None:
        self._pictures: dict[tuple[int, Size], pygame.Surface] = {}
        self.backdrop = lru_cache(maxsize=1)(blurred)

    def find(self, scenario: Scenario, size: Size) -> pygame.Surface | None:
        return self._pictures.get((id(scenario), size))

    def paint(self, scenario: Scenario, size: Size, style: Style) -> None:
        """Those of another size are forgotten."""
        self._pictures = {key: picture for key, picture in self._pictures.items() if key[1] == size}
        self._pictures[id(scenario), size] = pygame.Surface(size)  # What is left if the map raises.
        self._pictures[id(scenario), size] = thumbnail(scenario, size, style.translate)


@dataclass(frozen=True, slots=True)
class Offer:
    setup: SetupFile
    scenarios: Sequence[Scenario]
    languages: Sequence[str]
    gallery: Gallery


class OfferScene(Page):
    """The pictures come in one a frame."""

    def __init__(self, app: App, offer: Offer, play: Callable[[Scenario], object], leave: Callable[[], object]) -> None:
        super().__init__(app)
        self._offer, self._play, self._leave = offer, play, leave
        self._first = 0
        self._seconds = 0.0
        self._device = app.prompts.device

    def compose(self) -> Iterator[Widget]:
        style, offer, self._device = self.style, self._offer, self.app.prompts.device
        yield from sign(style, self.box(40, 12, 640, 64), offer.setup)
        yield from self._languages(self.box(800, 16, 440, 58))
        for scenario, place in zip(self._shown, self._places, strict=False):
            picture, play = offer.gallery.find(scenario, self._picture_size), partial(self._play, scenario)
            yield _Card(style, place, scenario, picture, play, key=f"scenario:{scenario.id}")
        foot = self.box(40, 654, 1200, 54)
        yield placed(style, style.label(self._advice, Typeface.BOLD, 30, WHITE, 760), foot.center)
        if len(offer.scenarios) > _A_PAGE:
            place = foot.move_to(width=210, right=foot.right)
            yield Button(style, place, msg("More games"), self._turn_the_page, key="next")

    def layout(self) -> None:
        self.first_focus = f"scenario:{self._shown[0].id}"
        super().layout()

    def back(self) -> None:
        self._leave()

    def handle(self, action: Input) -> None:
        if self._seconds < _DEAF_SECONDS and (isinstance(action, Clicked) or action is Command.CONFIRM):
            return
        if action in (_OTHER_LANGUAGE, Command.PREVIOUS):
            languages, language = list(self._offer.languages), self.app.translate.language
            self._speak(languages[languages.index(language) - 1 if language in languages else 0])
        elif isinstance(action, SlotKey) and action.index < len(self._shown):
            self._play(self._shown[action.index])
        else:
            super().handle(action)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._seconds += seconds
        if self.paint_a_picture() or self._device is not self.app.prompts.device:
            self.layout()

    def paint_a_picture(self) -> bool:
        """Returns whether the page still lacked one."""
        self.style = self.app.style
        gallery, size = self._offer.gallery, self._picture_size
        bare = next((scenario for scenario in self._shown if not gallery.find(scenario, size)), None)
        if bare:
            gallery.paint(bare, size, self.style)
        return bare is not None

    def draw(self, surface: pygame.Surface) -> None:
        gallery = self._offer.gallery
        if scenery := gallery.find(self._shown[0], self._picture_size):
            surface.blit(gallery.backdrop(scenery, self.style.size))
        else:
            surface.fill(NIGHT)
        super().draw(surface)

    @property
    def _shown(self) -> Sequence[Scenario]:
        return self._offer.scenarios[self._first : self._first + _A_PAGE]

    @property
    def _places(self) -> list[Box]:
        count = min(_A_PAGE, len(self._offer.scenarios))
        if count <= _A_PAGE // 2:
            return columns(self.box(40, 160, 1200, 400), count, 16, _WIDEST_CARD)
        above, below = rows(self.box(40, 90, 1200, 556), 2, 14)
        first = columns(above, (count + 1) // 2, 16, _WIDEST_CARD)
        return first + columns(below, count // 2, 16, first[0].width)

    @property
    def _picture_size(self) -> Size:
        return self.style.rect(self._places[0].inflate(-24, -_TEXT_HEIGHT - 12)).size

    @property
    def _advice(self) -> Text:
        if key := self.app.prompts.label(Command.CONFIRM):
            return msg("Choose a game with the arrows, then press {key}.", key=key)
        return msg("Tap a game to start.") if self._device is Device.TOUCH else msg("Click a game to start.")

    def _languages(self, box: Box) -> Iterator[Widget]:
        style, languages = self.style, self._offer.languages
        if len(languages) > 1:
            for language, place in zip(languages, columns(box, len(languages), 12), strict=True):
                speak, chosen = partial(self._speak, language), language == style.translate.language
                yield Button(style, place, LANGUAGES[language], speak, selected=chosen, key=f"language:{language}")
            if label := self.app.prompts.label(_OTHER_LANGUAGE):
                key = cap(style, label, 34, pad=self._device is Device.GAMEPAD)
                yield placed(style, key, (box.left - 12, box.centery), RIGHT)

    def _speak(self, language: str) -> None:
        """The focus goes to the games, where the next press is wanted."""
        self.app.adopt(language=language)
        if (focused := self.widgets.focused) and focused.key.startswith("language:"):
            self.widgets.focus(self.first_focus)

    def _turn_the_page(self) -> None:
        self._first = self._first + _A_PAGE if self._first + _A_PAGE < len(self._offer.scenarios) else 0
        self.layout()


@dataclass(eq=False)
class _Card(Widget):
    scenario: Scenario
    picture: pygame.Surface | None
    on_press: Callable[[], object]

    pressable = True

    def press(self, pixel: Pixel | None) -> None:
        self.on_press()

    def paint(self, state: State) -> pygame.Surface:
        style, scenario, sheet = self.style, self.scenario, Sheet(self.style, self.box.size, margin=10)
        box = sheet.box
        foot = box.bottom - _TEXT_HEIGHT
        sheet.back(frame(sheet.size_px, style.scale))
        if self.picture:
            sheet.put(self.picture, (box.centerx, 12), TOP)
        ground = GROUNDS[Tone.FRIEND] if state.lit else SLATE
        sheet.put(plate((style.px(box.width - 36), style.px(46)), style.scale, ground, GOLD), (box.centerx, foot))
        sheet.put(style.label(scenario.title, Typeface.TITLE, 27, WHITE, box.width - 60), (box.centerx, foot))
        width = box.width - 40
        size = next(
            (it for it in (22, 20, 18) if len(style.lines(scenario.summary, Typeface.TEXT, it, width)) <= 3), 16
        )
        summary = style.paragraph(scenario.summary, Typeface.TEXT, size, width, IVORY, 4, centred=True, leading=1.1)
        sheet.put(summary, (box.centerx, foot + 68))
        if state.lit:
            sheet.back(halo(sheet.size_px, style.scale, IVORY))
        self._paint_kind(sheet)
        return sheet.surface

    def _paint_kind(self, sheet: Sheet) -> None:
        style, (icon, text), minutes = self.style, _kind_of(self.scenario), self.scenario.minutes
        text = Joined((text, msg("{minutes} min", minutes=minutes)), " · ") if minutes else text
        words = style.label(text, Typeface.BOLD, 18, TONES[Tone.ACCENT], sheet.box.width - 90)
        ground = rounded((words.width + style.px(46), style.px(28)), style.px(14), NIGHT, GOLD, style.scale)
        pill = sheet.put(ground, (sheet.box.centerx, 9))
        sheet.put(gilded(icon, style.px(20), GOLD), (pill.left + 10, pill.centery), LEFT)
        sheet.put(words, (pill.left + 35, pill.centery), LEFT)


def _kind_of(scenario: Scenario) -> tuple[str, Text]:
    if scenario.lesson:
        return "owl", msg("Guided game")
    if not scenario.system.has_rules:
        return "pencil-ruler", msg("Free table")
    if scenario.start.setup.starts_in is Phase.INFILTRATION:
        return "hood", msg("Infiltration")
    return "crossed-swords", msg("Straight to combat")
