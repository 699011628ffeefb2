"""The base of the three things that the middle of the calculator can show."""

from collections.abc import Callable, Iterable, Iterator

from game.match.variants import Variant
from game.ui.app import App
from game.ui.icons import gilded
from game.ui.input import Input
from game.ui.pacing import Stir
from game.ui.scenes.calculator.bench import Bench
from game.ui.scenes.parts.page import band, placed
from game.ui.theme import TONES
from game.ui.widgets import Box, Paragraph, Style, Widget
from game.view.message import Text, Tone


class View:
    """It calls `refresh` when only its own widgets have changed."""

    def __init__(self, app: App, bench: Bench, refresh: Callable[[], object]) -> None:
        self.app, self.bench, self.refresh = app, bench, refresh

    def widgets(self, box: Box) -> Iterable[Widget]:
        raise NotImplementedError

    def wanted(self) -> Iterable[Variant]:
        """The variants whose odds it shows."""
        return ()

    def learn(self, variant: Variant) -> None:
        """The odds of one of those are now known."""

    def handle(self, action: Input) -> bool:
        """Whether it took the input before the widgets."""
        return False

    @property
    def stir(self) -> Stir:
        return Stir.FLICKER

    def update(self, seconds: float) -> None:
        pass


def refusal_notice(style: Style, box: Box, why: Text) -> Iterator[Widget]:
    ink = TONES[Tone.FOE]
    yield placed(style, gilded("hazard-sign", style.px(56), ink), (box.centerx, box.centery - 60))
    yield Paragraph(style, band(box.inflate(-100, 0), box.height / 2 - 14, 130), why, 20, colour=ink, centred=True)
