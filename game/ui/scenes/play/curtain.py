"""Keeps one side's secrets from the other people at the screen."""

from collections.abc import Iterator

import pygame

from game.bots.players import Player, decide
from game.core.setup import Phase
from game.core.state import State
from game.match.deployment.plan import secret_keeper
from game.stealth.heist import Heist
from game.ui.app import App
from game.ui.hud.marks import medallion
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.parts.backdrop import Backdrop
from game.ui.scenes.parts.page import Page, band, columns, placed
from game.ui.session import Session
from game.ui.theme import GROUNDS
from game.ui.widgets import Button, ButtonKind, Frame, Heading, Paragraph, Widget
from game.view.cast import tone_of
from game.view.message import Text, Toned, msg


def play_unseen(session: Session) -> None:
    """Play what nobody at the screen may watch: the dealing of the loot, and a bot's choice of posts."""
    match, players = session.match, session.seating.players
    if match.checkpoint.phase is Phase.BRIEFING:
        match.advance()
    while (side := secret_keeper(match.checkpoint)) and players[side] is not Player.HUMAN:
        match.advance(*(decide(players[side], match, match.request) if match.request else ()))


def next_viewer(state: State) -> str:
    """The side that the screen goes to when the guards' secret begins, or ends."""
    return secret_keeper(state) or state.part(Heist).side


class CurtainScene(Page):
    """Hides the whole board until the person who has `side` is ready to look at it."""

    first_focus = "reveal"
    pause_goes_back = True

    def __init__(self, app: App, navigator: Navigator, session: Session, side: str, *, secret: bool) -> None:
        super().__init__(app)
        self._navigator, self._session, self._side, self._secret = navigator, session, side, secret
        self._backdrop = Backdrop.of(session.scenario, app.translate)

    def compose(self) -> Iterator[Widget]:
        style, frame = self.style, self.centred(720, 320)
        inner, ground = frame.inflate(-80, -56), GROUNDS[tone_of(self._session.scenario.start, self._side)]
        title, text, label = self._words
        yield Frame(style, frame)
        yield placed(style, medallion(style, "sight-disabled" if self._secret else "hood", 88, ground), frame.midtop)
        yield Heading(style, band(inner, 32, 50), title, 30)
        yield Paragraph(style, band(inner, 102, 90), text, 21, centred=True)
        (place,) = columns(band(inner, inner.height - 56, 56), 1, widest=340)
        yield Button(style, place, label, self.app.pop, kind=ButtonKind.PRIMARY, key="reveal")

    def back(self) -> None:
        self._navigator.pause(self._session)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._session.match.over:  # Conceded from the pause menu.
            self.app.pop()

    def draw(self, surface: pygame.Surface) -> None:
        self._backdrop.draw(surface)
        super().draw(surface)

    @property
    def _words(self) -> tuple[Text, Text, Text]:
        state, seating = self._session.scenario.start, self._session.seating
        others = seating.person_leading(state.part(Heist).side)
        if not self._secret:
            text = msg("The guards are at their posts, out of sight. Everyone may look at the screen again.")
            return msg("Hand the screen back"), text, msg("Carry on")
        title = msg("Player {number}, look away", number=others) if others else msg("Everyone else, look away")
        text = msg(
            "Player {number} ({side}) now gives each guard its post or its patrol, in secret.",
            number=seating.person_leading(self._side) or 1,
            side=Toned(state.setup.sides[self._side].name, tone_of(state, self._side)),
        )
        return title, text, msg("Show the guards")
