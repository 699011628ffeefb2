"""Asks how far to rewind, and has every side at the screen agree to it."""

from collections.abc import Iterator
from functools import partial

from game.match.hindsight import Point, rewind_points
from game.ui.app import App
from game.ui.hud.marks import medallion
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.parts.page import Page, band, columns, placed, rows
from game.ui.session import Session
from game.ui.theme import GROUNDS, TONES, Typeface
from game.ui.widgets import Box, Button, ButtonKind, Frame, Heading, Paragraph, Toggle, Widget
from game.view.cast import side_named
from game.view.cues import Log
from game.view.message import Joined, Text, Tone, Toned, msg, nmsg

REWIND_ICON = "fast-backward-button"
_POINT_HEIGHT, _CONSENT_HEIGHT = 52, 38


def rewinds_left(count: int | None) -> Text:
    if count is None:
        return msg("There is no limit to rewinds.")
    return nmsg("{n} rewind is left.", "{n} rewinds are left.", count) if count else msg("No rewind is left.")


class RewindScene(Page):
    """Open it only if `can_rewind`."""

    overlay = True
    first_focus = "cancel"

    def __init__(self, app: App, navigator: Navigator, session: Session) -> None:
        super().__init__(app)
        self._navigator, self._match = navigator, session.match
        humans = session.seating.human_sides
        self._points = rewind_points(self._match, humans)
        self._chosen = self._points[0]
        self._agreed = dict.fromkeys(humans if len(humans) > 1 else (), False)

    def compose(self) -> Iterator[Widget]:
        style = self.style
        points, consents = len(self._points) * _POINT_HEIGHT, len(self._agreed) * _CONSENT_HEIGHT
        frame = self.centred(620, 288 + points + consents).move(0, 16)
        inner, left = frame.inflate(-72, -52), rewinds_left(self._match.rewinds_left)
        text = msg("The game goes back, and the same action will get the same dice again.")
        yield Frame(style, frame)
        yield placed(style, medallion(style, REWIND_ICON, 76, GROUNDS[Tone.ACCENT]), frame.midtop)
        yield Heading(style, band(inner, 20, 44), msg("Rewind the game?"), 26)
        yield Paragraph(style, band(inner, 76, 52), text, 19, centred=True)
        yield Paragraph(
            style, band(inner, 128, 28), left, 19, typeface=Typeface.BOLD, colour=TONES[Tone.ACCENT], centred=True
        )
        places = rows(band(inner, 168, points - 8).inflate(-80, 0), len(self._points), gap=8)
        for number, (point, place) in enumerate(zip(self._points, places, strict=True)):
            choose, chosen = partial(self._choose, point), point == self._chosen
            yield Button(style, place, self._name_of(point), choose, selected=chosen, key=f"point:{number}")
        yield from self._consents(band(inner, 170 + points, consents).inflate(-80, 0))
        cancel, confirm = columns(band(inner, inner.height - 48, 48), 2, gap=16)
        refusal = None if all(self._agreed.values()) else msg("Every side has to agree.")
        yield Button(style, cancel, msg("Back") if self._match.over else msg("Keep playing"), self.back, key="cancel")
        yield Button(style, confirm, msg("Rewind"), self._rewind, kind=ButtonKind.RED, key="confirm", refusal=refusal)

    def _consents(self, box: Box) -> Iterator[Widget]:
        for (side, agrees), place in zip(self._agreed.items(), rows(box, len(self._agreed)), strict=True):
            label = msg("Agreed by {side}", side=side_named(self._match.checkpoint, side))
            yield Toggle(self.style, place, label, agrees, partial(self._agree, side), key=f"agree:{side}")

    def _name_of(self, point: Point) -> Text:
        if point == self._points[0]:
            return msg("To the last decision")
        return msg("To the start of round {number}", number=point.round)

    def _choose(self, point: Point) -> None:
        self._chosen = point
        self.layout()

    def _agree(self, side: str, agrees: bool) -> None:
        self._agreed[side] = agrees
        self.layout()

    def _rewind(self) -> None:
        match = self._match
        match.rewind(self._chosen.index)
        done = msg("The game is rewound, to round {number}.", number=self._chosen.round)
        line = done if match.rewinds_left is None else Joined((done, rewinds_left(match.rewinds_left)), " ")
        self._navigator.resume(Log(Toned(line, Tone.WARNING), "introduction#rewind"))
