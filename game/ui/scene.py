"""What the app asks of a screen."""

from typing import TYPE_CHECKING

import pygame

from game.ui.input import Input
from game.ui.pacing import Stir
from game.ui.sound import Ambience
from game.ui.widgets import Group, Widget

if TYPE_CHECKING:
    from game.ui.app import App


class Scene:
    """One screen. Unless told otherwise, it draws its `widgets` and hands them every input."""

    overlay = False
    """Whether it is drawn over a dimmed still of the scene beneath."""
    holds_a_game = False

    def __init__(self, app: "App") -> None:
        self.app = app
        self.widgets = Group(app.sounds.play)

    @property
    def ambience(self) -> Ambience | None:
        """What is heard while it is on top."""
        return None

    @property
    def stir(self) -> Stir:
        """How much it moves while nobody touches it."""
        return Stir.FLICKER

    @property
    def raw_keys(self) -> bool:
        """Whether keys come as `KeyPressed`, and not as what they mean."""
        return False

    def layout(self) -> None:
        """Place everything from `app.style`. Called on entry, on return, and when the size or language changes."""

    def handle(self, action: Input) -> None:
        self.widgets.handle(action)

    def update(self, seconds: float) -> None:
        self.widgets.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        """Cover the whole surface, unless this is an overlay."""
        self.widgets.draw(surface)

    def work_ahead(self) -> None:
        """Do a few milliseconds of what can wait. Called after a frame that has time to spare."""

    def find(self, key: str) -> Widget | None:
        return self.widgets.find(key)
