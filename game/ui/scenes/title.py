"""The first screen."""

from collections.abc import Iterator
from contextlib import suppress

import pygame

from game.storage.problems import FileError
from game.storage.shelf import find_scenario
from game.ui.app import App
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.parts.emblem import Bell, inscription
from game.ui.scenes.parts.options import Options
from game.ui.scenes.parts.page import Page, band, columns, placed, rows
from game.ui.scenes.rulebook import RulebookScene
from game.ui.scenes.saves.doors import continue_button, game_to_continue, load_button
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.spectacle import Spectacle
from game.ui.theme import NIGHT, TONES, Typeface
from game.ui.widgets import Box, Button, ButtonKind, Paragraph, Widget
from game.ui.widgets.materials import rule
from game.view.message import Tone, msg, pmsg

_SCENERY = "crossroads"


class TitleScene(Page):
    def __init__(self, app: App, navigator: Navigator, options: Options) -> None:
        super().__init__(app)
        self._navigator, self._options = navigator, options
        self._bell = Bell(self.style, Box())
        self.spectacle: Spectacle | None = None
        with suppress(FileError):  # The list of scenarios says what is wrong.
            self.spectacle = Spectacle(find_scenario(_SCENERY), self.style)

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
        yield from self._menu(column.inflate(-170, 0))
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
        style, app, navigator, unfinished = self.style, self.app, self._navigator, self._unfinished
        top = band(column, 338, 60)
        first, load = top.move_to(width=188), top.move_to(width=104, right=top.right)
        *second, rules, settings, leave = rows(band(column, 410, 190), 4 if unfinished else 3, gap=8, tallest=50)
        if unfinished:
            yield continue_button(app, navigator, first, unfinished)
            yield Button(style, second[0], msg("New game"), navigator.show_scenarios, icon="crossed-swords", key="play")
        else:
            yield Button(style, first, msg("Play"), navigator.show_scenarios, kind=ButtonKind.PRIMARY, key="play")
        yield load_button(app, navigator, load, icon=None)
        table, rules = columns(rules, 2, gap=8)
        yield Button(style, table, msg("Free table"), navigator.show_tables, key="table")
        yield Button(style, rules, pmsg("button", "Rulebook"), self._show_rules, key="rules")
        yield Button(style, settings, msg("Settings"), self._show_settings, icon="cog", key="settings")
        yield Button(style, leave, msg("Quit"), app.quit, icon="exit-door", key="quit")
        yield self._options.language_switch(band(column, 614, 42))

    def _show_rules(self) -> None:
        self.app.push(RulebookScene(self.app))

    def _show_settings(self) -> None:
        self.app.push(SettingsScene(self.app, self._options))
