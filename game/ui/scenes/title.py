"""The first screen."""

from collections.abc import Callable, Iterator
from contextlib import suppress

import pygame

from game.storage.problems import FileError
from game.storage.shelf import find_scenario
from game.ui.app import App
from game.ui.pacing import Stir
from game.ui.scenes.lessons import LearnScene
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.parts.emblem import Bell, inscription
from game.ui.scenes.parts.options import Options
from game.ui.scenes.parts.page import Page, band, columns, placed, rows
from game.ui.scenes.rulebook import RulebookScene
from game.ui.scenes.saves.doors import continue_button, game_to_continue
from game.ui.scenes.saves.load import LoadScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.spectacle import Spectacle
from game.ui.theme import NIGHT, TONES, Typeface
from game.ui.widgets import Box, Button, ButtonKind, Paragraph, Widget
from game.ui.widgets.materials import rule
from game.view.message import Text, Tone, msg, pmsg

_SCENERY = "crossroads"


class TitleScene(Page):
    def __init__(self, app: App, navigator: Navigator, options: Options) -> None:
        super().__init__(app)
        self._navigator, self._options = navigator, options
        self._bell = Bell(self.style, Box())
        self.spectacle: Spectacle | None = None
        with suppress(FileError):  # The list of scenarios says what is wrong.
            self.spectacle = Spectacle(find_scenario(_SCENERY), self.style)

    @property
    def stir(self) -> Stir:
        return Stir.FLICKER if self.style.reduced_motion else Stir.DRIFT

    def layout(self) -> None:
        self._unfinished = game_to_continue()
        self.first_focus = "continue" if self._unfinished else "play"
        super().layout()
        if self.spectacle:
            self.spectacle.place(self.style)

    def compose(self) -> Iterator[Widget]:
        style = self.style
        column = self.box(0, 0, 470, 720).move_to(centerx=style.screen.width * 0.21)
        self._bell = Bell(style, Box(0, column.y + 30, 124, 124).move_to(centerx=column.centerx), self._bell.clock)
        yield self._bell
        yield placed(style, inscription(style, "TOCSIN", 100, column.width), (column.centerx, column.y + 204))
        yield placed(style, rule(style.px(400), style.scale), (column.centerx, column.y + 264))
        pitch = msg("Slip past the guards. If the bell rings, roll the dice.")
        yield Paragraph(style, band(column, 276, 54), pitch, 20, typeface=Typeface.ITALIC, centred=True)
        yield from self._menu(column.inflate(-60, 0))
        notice = msg("An unofficial game. The rule systems belong to their authors.")
        yield Paragraph(style, band(column, 678, 36), notice, 15, colour=TONES[Tone.MUTED], centred=True)

    def back(self) -> None:
        self.widgets.focus("quit")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.style.reduced_motion:
            self._bell.clock += seconds
            if self.spectacle:
                self.spectacle.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        if self.spectacle:
            self.spectacle.draw(surface)
        else:
            surface.fill(NIGHT)
        super().draw(surface)

    def _menu(self, column: Box) -> Iterator[Widget]:
        """The likeliest choice, and under it the others in pairs."""
        first, entries = band(column, 336, 62), list(self._entries())
        if self._unfinished:
            yield continue_button(self.app, self._navigator, first, self._unfinished)
        else:
            play = self._navigator.show_scenarios
            yield Button(self.style, first, msg("Play"), play, kind=ButtonKind.PRIMARY, key="play")
        lines = rows(band(column, 410, 196), (len(entries) + 1) // 2, gap=6)
        odd = len(entries) % 2
        places = lines[:odd] + [half for line in lines[odd:] for half in columns(line, 2, gap=6)]
        for (key, label, icon, action), place in zip(entries, places, strict=True):
            yield Button(self.style, place, label, action, icon=icon, key=key)
        yield self._options.language_switch(band(column.inflate(-110, 0), 622, 42))

    def _entries(self) -> Iterator[tuple[str, Text, str, Callable[[], object]]]:
        navigator = self._navigator
        if self._unfinished:
            yield "play", msg("New game"), "crossed-swords", navigator.show_scenarios
        yield "learn", msg("Learn"), "owl", lambda: self.app.push(LearnScene(self.app, navigator))
        yield "load", pmsg("a save", "Load"), "open-folder", lambda: self.app.push(LoadScene(self.app, navigator))
        yield "rules", pmsg("button", "Rulebook"), "open-book", self._show_rules
        yield "table", msg("Free table"), "pencil-ruler", navigator.show_tables
        yield "calculator", msg("Calculator"), "scales", navigator.show_calculator
        yield "settings", msg("Settings"), "cog", self._show_settings
        yield "quit", msg("Quit"), "exit-door", self.app.quit

    def _show_rules(self) -> None:
        self.app.push(RulebookScene(self.app))

    def _show_settings(self) -> None:
        self.app.push(SettingsScene(self.app, self._options))
