"""The screens of the free table."""

from game.core.geometry import Square
from game.match.history import EditKind
from game.paths import MAPS
from game.ui.input import Command
from game.ui.scenes.choice.seats import suggested_seating
from game.ui.session import Session
from tests.match.free_table.positions import BESIDE, HERE, bare, face_to_face

_WIDOW = Square(8, 3)


def free_table(usher):
    usher.flow.table.show_choice(MAPS / "crossroads.tmx")
    yield "table-choice"
    session = Session(bare("nephilim"), suggested_seating(bare("nephilim")), 1)
    session.match.edit(face_to_face("nephilim")[0], EditKind.TABLE)
    usher.flow.begin(session)
    yield from _overlay(usher, "table-recruits", "add")
    yield from _overlay(usher, "table-seats", "play")
    _use(usher, "attack", HERE, BESIDE)
    yield "table-attack"
    _use(usher, "back", "back", "adjust", HERE, "checklist:physical", "box:1", "box:3")
    yield "table-wounds"
    _use(usher, "back", "sheet")
    yield "table-sheet"
    usher.press("field:weapon")
    yield "table-weapon"
    usher.keyboard(Command.CANCEL, Command.CANCEL)
    yield from _overlay(usher, "table-menu", "pause")


def own_game(usher):
    usher.flow.begin(usher.session("last-lantern", people=2))
    yield "own-game-briefing"
    _use(usher, "close", "dice", "note:0")
    yield "own-game-dice"
    _use(usher, "other_dice", *(f"die:d{sides}" for sides in (4, 6, 8, 10, 12, 20)), "roll")
    yield "own-game-plain-dice"
    _use(usher, "back", "cards", "draw:relics", "draw:omens", "draw:omens")
    yield "own-game-cards"
    _use(usher, "back", "template", "stencil:wail", _WIDOW, "deviate", "deviation:1")
    yield "own-game-templates"
    _use(usher, "back", "adjust", _WIDOW)
    yield "own-game-counters"


def _overlay(usher, name, key):
    usher.press(key)
    yield name
    usher.app.pop()


def _use(usher, *targets):
    for target in targets:
        if isinstance(target, Square):
            usher.scene.hand.pointer.jump_to(target)
            usher.scene.hand.handle(Command.CONFIRM)
        else:
            usher.press(target)
        if hasattr(usher.scene, "settle"):
            usher.scene.settle()
