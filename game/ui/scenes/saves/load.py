"""The list of saves, to go on with one or to watch it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.storage.problems import FileError
from game.storage.saves import SavedGame, read_save
from game.storage.saves.autosave import flush
from game.storage.saves.folder import Origin, Slot, list_slots
from game.ui.app import App
from game.ui.hud.marks import medallion
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.parts.page import band, columns, placed
from game.ui.scenes.saves.gallery import Gallery
from game.ui.scenes.saves.opening import continue_game, go_on, refuse, watch
from game.ui.theme import GROUNDS
from game.ui.widgets import Box, Button, ButtonKind, Paragraph, Widget
from game.view.message import Tone, msg, pmsg


class LoadScene(Gallery):
    def __init__(self, app: App, navigator: Navigator) -> None:
        super().__init__(app, msg("Load a game"))
        self._navigator = navigator

    def find_slots(self) -> Sequence[Slot | None]:
        flush()
        return list_slots()

    def layout(self) -> None:
        self.first_focus = Gallery.first_focus if self.slots else "back"
        super().layout()

    def actions(self, row: Box) -> Iterator[Widget]:
        style, (replay, load) = self.style, columns(row, 2, 16)
        nothing = None if self.chosen else msg("No save is chosen.")
        press = partial(self._open, watch)
        yield Button(
            style, replay, pmsg("watch again", "Replay"), press, icon="film-projector", key="replay", refusal=nothing
        )
        yield Button(
            style, load, pmsg("a save", "Load"), self.act, kind=ButtonKind.PRIMARY, key="load", refusal=nothing
        )
        if not self.slots:
            text = msg(
                "No game has been saved yet. Each one saves itself as you play, and its pause menu can name a save."
            )
            place = band(self.frame.inflate(-460, 0), 360, 90)
            yield placed(
                style, medallion(style, "quill-ink", 132, GROUNDS[Tone.ACCENT]), (place.centerx, place.y - 100)
            )
            yield Paragraph(style, place, text, 24, centred=True)

    def act(self) -> None:
        if self.chosen and self.chosen.origin is Origin.AUTOSAVE:
            continue_game(self.app, self._navigator)
        else:
            self._open(go_on)

    def _open(self, use: Callable[[App, Navigator, SavedGame], object]) -> None:
        if self.chosen:
            try:
                use(self.app, self._navigator, read_save(self.chosen.path))
            except FileError as error:
                refuse(self.app, error)
