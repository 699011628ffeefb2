"""The ways to the saves, from the title screen and from the pause menu."""

from collections.abc import Iterator
from functools import partial

from game.storage.saves.autosave import flush
from game.storage.saves.folder import Slot, latest_autosave, saves_folder
from game.ui.app import App
from game.ui.hud.regions import columns
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.saves.card import face_of
from game.ui.scenes.saves.load import LoadScene
from game.ui.scenes.saves.opening import continue_game
from game.ui.scenes.saves.save import SaveScene
from game.ui.session import Session
from game.ui.theme import Typeface
from game.ui.widgets import Box, Button, ButtonKind, Tip, Widget
from game.view.message import Text, msg, pmsg

_ICON_AND_PADDING = 58


def game_to_continue() -> Slot | None:
    """An autosave that cannot be read counts, so that the player is told."""
    flush()
    slot = latest_autosave(saves_folder())
    return None if slot and slot.label and slot.label.over else slot


def continue_button(app: App, navigator: Navigator, box: Box, slot: Slot) -> Widget:
    face, press = face_of(slot), partial(continue_game, app, navigator)
    tip = Tip(face.title, (face.progress, face.date)) if slot.label else None
    return Button(app.style, box, pmsg("a game", "Continue"), press, kind=ButtonKind.PRIMARY, key="continue", tip=tip)


def load_button(app: App, navigator: Navigator, box: Box) -> Widget:
    label = pmsg("a save", "Load")
    return Button(app.style, box, label, lambda: app.push(LoadScene(app, navigator)), icon="open-folder", key="load")


def save_and_load_buttons(app: App, navigator: Navigator, session: Session, row: Box) -> Iterator[Widget]:
    label = pmsg("a game", "Save")
    need = app.style.measure(app.style.label(label, Typeface.TITLE, 16)).x + _ICON_AND_PADDING
    save, load = columns(row, [need, 0], 10)
    yield Button(app.style, save, label, lambda: app.push(SaveScene(app, session)), icon="save", key="save")
    yield load_button(app, navigator, load)


def fate_if_left(session: Session) -> Text:
    if session.is_kept:
        return msg("The game in progress is saved, and you can come back to it.")
    return msg("The game in progress will be lost.")
