"""What to put on the table: a scenario of the shelf, or a bare map and a rule system."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from pathlib import Path

import pygame

from game.storage.free_table.bare import bare_scenario, map_paths, title_of
from game.storage.problems import FileError
from game.storage.scenario import Scenario
from game.storage.shelf import load_shelf
from game.systems.registry import SYSTEMS
from game.ui.app import App
from game.ui.forms.stepper import Stepper
from game.ui.icons import gilded
from game.ui.input import Command, Input
from game.ui.scenes.dialogues import ProblemsScene
from game.ui.scenes.parts.backdrop import blurred, thumbnail
from game.ui.scenes.parts.page import band, caption
from game.ui.scenes.parts.reading import LIST, ReadingPage
from game.ui.theme import IVORY, NIGHT, TONES, Typeface
from game.ui.widgets import Box, Button, ButtonKind, Frame, Heading, Paragraph, Picture, Segmented, Sheet, Style, Widget
from game.ui.widgets.scroll import GUTTER, Picker
from game.ui.widgets.style import LEFT, RIGHT
from game.view.message import Text, Tone, msg, pmsg

_PICTURE_SIZE = (736, 420)
_LINE_HEIGHT = 42


class TableChoiceScene(ReadingPage):
    """A `guest` is a map from any folder, and is offered first."""

    overlay = False

    def __init__(
        self,
        app: App,
        on_choice: Callable[[Scenario], object],
        on_back: Callable[[], object],
        guest: Path | None = None,
    ) -> None:
        super().__init__(app)
        self._on_choice, self._on_back = on_choice, on_back
        self._maps = list(dict.fromkeys((*filter(None, [guest]), *map_paths())))
        self._bare, self._chosen, self._system = bool(guest) or not self._scenarios, 0, 0
        self._pictures = lru_cache(maxsize=4)(self._paint)
        self.first_focus = "system" if guest else LIST

    def compose(self) -> Iterator[Widget]:
        style, left, right = self.style, self.box(40, 76, 420, 556), self.box(476, 76, 764, 556)
        yield Heading(style, self.box(340, 12, 600, 48), msg("Free table"), 28)
        yield Frame(style, left)
        yield Frame(style, right)
        kinds = [(False, msg("Scenarios")), (True, msg("Bare maps"))]
        yield Segmented(style, band(left.inflate(-40, 0), 20, 42), kinds, self._bare, self._switch, key="kind")
        yield self._list(band(left.inflate(-36, 0), 74, 462))
        yield Picture(style, Box((right.x + 14, right.y + 14), _PICTURE_SIZE), self._picture[0])
        yield from self._details(band(right.inflate(-56, 0), 446, 94))
        yield Button(style, self.box(40, 652, 180, 48), msg("Back"), self.back, key="back")
        label, place = pmsg("the table", "Open"), self.box(952, 646, 288, 60)
        yield Button(style, place, label, self._open, kind=ButtonKind.PRIMARY, key="open")

    def back(self) -> None:
        self._on_back()

    def handle(self, action: Input) -> None:
        focused = self.widgets.focused
        if action is Command.CONFIRM and focused and focused.key in (LIST, "system"):
            self._open()
        elif action in (Command.NEXT, Command.PREVIOUS):
            self._switch(not self._bare)
        else:
            super().handle(action)

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(self._picture[1])
        super().draw(surface)

    @cached_property
    def _scenarios(self) -> list[Scenario]:
        return load_shelf()[0]

    @property
    def _picture(self) -> tuple[pygame.Surface, pygame.Surface]:
        return self._pictures(self._bare, self._chosen, self.style)

    def _scenario(self) -> Scenario:
        """Raises `FileError`."""
        system = SYSTEMS[list(SYSTEMS)[self._system]]
        return bare_scenario(self._maps[self._chosen], system) if self._bare else self._scenarios[self._chosen]

    def _paint(self, bare: bool, chosen: int, style: Style) -> tuple[pygame.Surface, pygame.Surface]:
        """The preview, and the blur behind the panels. A wrong map is blank until it is opened, which says why."""
        size = style.rect(Box((0, 0), _PICTURE_SIZE)).size
        try:
            picture = thumbnail(self._scenario(), size, style.translate)
        except FileError:
            picture = pygame.Surface(size, depth=32)
            picture.fill(NIGHT)
        return picture, blurred(picture, style.size)

    def _list(self, box: Box) -> Picker:
        lines = (
            [(title_of(it), "") for it in self._maps]
            if self._bare
            else [(it.title, it.system.name) for it in self._scenarios]
        )
        picker = Picker(
            self.style, box, [self._line(box.width - GUTTER, *it) for it in lines], self._chosen, self._choose, key=LIST
        )
        if isinstance(earlier := self.find(LIST), Picker):
            picker.scroll(earlier.offset)
        picker.reveal()
        return picker

    def _line(self, width: float, title: Text, system: Text) -> pygame.Surface:
        style, sheet, middle = self.style, Sheet(self.style, (width, _LINE_HEIGHT)), _LINE_HEIGHT / 2
        sheet.put(gilded("scroll-unfurled" if system else "compass", style.px(22)), (10, middle), LEFT)
        note = sheet.put(style.label(system, Typeface.ITALIC, 15, TONES[Tone.MUTED], 120), (width - 10, middle), RIGHT)
        sheet.put(style.label(title, Typeface.BOLD, 18, IVORY, note.left - 48), (40, middle), LEFT)
        return sheet.surface

    def _details(self, box: Box) -> Iterator[Widget]:
        style = self.style
        if not self._bare:
            scenario = self._scenarios[self._chosen]
            yield caption(style, band(box, 0, 34), scenario.title, 22)
            yield Paragraph(style, band(box, 38, 54), scenario.summary, 18)
            return
        name = SYSTEMS[list(SYSTEMS)[self._system]].name
        yield caption(style, band(box, 2, 44).move_to(width=280), msg("Rule system"), 20)
        place = band(box, 2, 44).move_to(width=400, right=box.right)
        yield Stepper(style, place, name, self._step_system, lambda _: self._step_system(1), key="system")
        text = msg("The map starts empty, and the figures come from this system’s library.")
        yield Paragraph(style, band(box, 60, 30), text, 18, colour=TONES[Tone.MUTED])

    def _switch(self, bare: bool) -> None:
        self._bare = bare or not self._scenarios
        self._choose(0)

    def _choose(self, index: int) -> None:
        self._chosen = index
        self.layout()

    def _step_system(self, step: int) -> None:
        self._system = (self._system + step) % len(SYSTEMS)
        self.layout()

    def _open(self) -> None:
        try:
            self._on_choice(self._scenario())
        except FileError as error:
            self.app.push(ProblemsScene(self.app, msg("This file cannot be opened"), error.problems, self._open))
