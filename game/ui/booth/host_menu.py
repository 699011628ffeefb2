"""The menu that the host's combination opens."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from game.storage.booth.setup import Combination
from game.ui.app import App
from game.ui.booth.stagecraft import Trick
from game.ui.scenes.parts.page import Page, band, caption, columns, placed, rows
from game.ui.theme import TONES
from game.ui.widgets import Box, Button, ButtonKind, Frame, Heading, Paragraph, Widget
from game.ui.widgets.caps import cap
from game.view.message import Joined, Text, Tone, msg, pmsg

_MODIFIERS: dict[str, Text] = {"ctrl": "Ctrl", "alt": "Alt", "shift": pmsg("key", "Shift")}


@dataclass(frozen=True, slots=True)
class Entries:
    tricks: Sequence[Trick]
    positions: Sequence[Trick]
    chores: Sequence[Trick]
    """Their keys only name their buttons."""


class HostMenu(Page):
    """`entries` is asked again at each layout, since they tell how things stand."""

    overlay = True
    first_focus = "resume"
    pause_goes_back = True

    def __init__(self, app: App, combination: Combination, entries: Callable[[], Entries]) -> None:
        super().__init__(app)
        self._combination, self._entries = combination, entries

    def compose(self) -> Iterator[Widget]:
        style, entries, frame = self.style, self._entries(), self.centred(1220, 680)
        inner, muted = frame.inflate(-72, -44), TONES[Tone.MUTED]
        first, second, third = columns(band(inner, 62, 500), 3, 28)
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 48), msg("The host’s menu"), 30)
        yield from self._column(first, msg("Presenting"), entries.tricks, keys=True)
        yield from self._column(second, msg("Saved positions"), entries.positions, keys=True)
        yield from self._column(third, msg("The booth"), entries.chores, keys=False)
        if not entries.positions:
            text = msg("Save a game, then name its file under “positions” in the booth’s set-up.")
            yield Paragraph(style, band(second, 40, 90), text, 19, colour=muted)
        foot = band(inner, inner.height - 56, 56)
        held = Joined(tuple(_MODIFIERS[name] for name in self._combination.modifiers), " + ")
        text = msg("The keys work on any screen, with {modifiers} held down.", modifiers=held)
        yield Paragraph(style, band(foot, 16, 30).move_to(width=780), text, 19, colour=muted)
        place = foot.move_to(width=third.width, right=foot.right)
        yield Button(style, place, msg("Back"), self.back, kind=ButtonKind.PRIMARY, key="resume")

    def _column(self, box: Box, title: Text, tricks: Sequence[Trick], *, keys: bool) -> Iterator[Widget]:
        style, indent = self.style, 34 * keys
        yield caption(style, band(box, 0, 30), title, 19)
        places = rows(band(box, 38, box.height - 38), len(tricks), gap=8, tallest=56)
        for trick, place in zip(tricks, places, strict=True):
            button, key = place.move_to(width=place.width - indent, right=place.right), f"host:{trick.key or 'seat'}"
            yield Button(style, button, trick.label, trick.act, icon=trick.icon, key=key, refusal=trick.refusal)
            if keys and trick.key:
                yield placed(style, cap(style, trick.key, 26), (place.left + 13, place.centery))
