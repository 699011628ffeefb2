"""Saves the game in progress under a name."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count

from game.storage.problems import FileError
from game.storage.saves.folder import Origin, Slot, files_in, kept_slots, path_for, saves_folder
from game.ui.app import App
from game.ui.saving import save_session
from game.ui.scenes.dialogues import Answer, ProblemsScene
from game.ui.scenes.parts.page import caption, columns
from game.ui.scenes.saves.card import Face, face_of, name_of, progress_of
from game.ui.scenes.saves.gallery import Gallery
from game.ui.scenes.typing import TypingScene
from game.ui.session import Session
from game.ui.theme import TONES
from game.ui.widgets import Box, Button, ButtonKind, Widget
from game.view.message import Tone, Toned, msg, pmsg

_LONGEST_NAME, _LONGEST_TITLE = 48, 30


class SaveScene(Gallery):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, msg("Save the game"))
        self._session = session
        self._has_saved = False

    def find_slots(self) -> Sequence[Slot | None]:
        return [None, *(slot for slot in kept_slots(saves_folder()) if slot.origin is Origin.NAMED and slot.label)]

    def face(self, slot: Slot | None) -> Face:
        if slot:
            return face_of(slot)
        session, match = self._session, self._session.match
        progress = progress_of(match.present.round, over=match.over)
        return Face(msg("New save"), session.thumbnail, "quill-ink", session.scenario.title, progress)

    def actions(self, row: Box) -> Iterator[Widget]:
        style, (over, new) = self.style, columns(row, 2, 16)
        nothing = None if self.chosen else msg("No save is chosen.")
        yield Button(style, over, msg("Overwrite"), self.act, icon="save", key="overwrite", refusal=nothing)
        yield Button(style, new, msg("New save"), self._ask_name, kind=ButtonKind.PRIMARY, key="new")
        if self._has_saved:
            corner = Box(self.frame.x + 36, self.frame.y + 26, 220, 40)
            yield caption(style, corner, msg("The game is saved."), 17, TONES[Tone.GOOD])

    def act(self) -> None:
        if slot := self.chosen:
            self._ask_to_overwrite(slot, slot.label.name if slot.label else "")
        else:
            self._ask_name()

    def _ask_name(self) -> None:
        title, confirm = msg("Name this save"), pmsg("a game", "Save")
        self.app.push(
            TypingScene(self.app, title, self._free_name(), self._named, confirm=confirm, longest=_LONGEST_NAME)
        )

    def _free_name(self) -> str:
        translate, taken = self.app.translate, files_in(saves_folder())
        title = translate(self._session.scenario.title)[:_LONGEST_TITLE]
        plain = translate(msg("{title}, round {number}", title=title, number=max(1, self._session.match.present.round)))
        names = (plain if number == 1 else f"{plain} ({number})" for number in count(1))
        return next(name for name in names if path_for(name) not in taken)

    def _named(self, name: str) -> None:
        slot = Slot(path_for(name))
        if slot.path in files_in(saves_folder()):
            self._ask_to_overwrite(slot, name)
        else:
            self._write(slot, name)

    def _ask_to_overwrite(self, slot: Slot, name: str) -> None:
        text = msg("The game in progress will replace “{name}”.", name=Toned(name or name_of(slot), Tone.ACCENT))
        self.ask(
            msg("Overwrite this save?"), text, Answer("confirm", msg("Overwrite"), partial(self._write, slot, name))
        )

    def _write(self, slot: Slot, name: str) -> None:
        self._has_saved = False
        try:
            save_session(slot.path, self._session, name)
        except FileError as error:
            self.app.push(ProblemsScene(self.app, msg("The game could not be saved"), error.problems))
        else:
            self._has_saved, self.slots = True, self.find_slots()
            self.widgets.focus("back")
            self.choose(next((index for index, it in enumerate(self.slots) if it and it.path == slot.path), 0))
