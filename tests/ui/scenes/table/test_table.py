import pygame
import pytest

from game.core.codec import digest
from game.core.geometry import Facing, Square
from game.match.free_table.room import figure_at
from game.match.free_table.tabletop import Tabletop, by_hand
from game.match.history import EditKind
from game.storage.saves import read_save
from game.storage.saves.autosave import flush
from game.storage.saves.folder import AUTOSAVES, saves_folder
from game.storage.shelf import find_scenario
from game.ui.input import Command
from game.ui.saving import resumed, save_session
from game.ui.scenes.choice.seats import suggested_seating
from game.ui.scenes.play import PlayScene
from game.ui.scenes.play.tossing import TossScene
from game.ui.scenes.table import TableScene
from game.ui.session import Session
from tests.match.free_table.positions import BESIDE, HERE, REFEREED, bare, face_to_face
from tests.ui.scenes.table.croupier import Croupier

WIDOW, WISP, OMBELINE, CARPET, DOOR = Square(8, 3), Square(5, 5), Square(7, 9), Square(8, 6), Square(13, 4)


@pytest.fixture(scope="module")
def croupier():
    return Croupier()


@pytest.fixture
def lantern(croupier):
    croupier.open(find_scenario("last-lantern"))
    croupier.use("close")
    return croupier


def laid(croupier, system):
    session = Session(bare(system), suggested_seating(bare(system)), 1)
    session.match.edit(face_to_face(system)[0], EditKind.TABLE)
    croupier.flow.begin(session)


def test_nephilim_wounds_are_ticked_and_cleared_by_hand(croupier):
    def fighter():
        state = croupier.table.session.match.checkpoint
        return by_hand(state).fighters(state)[figure_at(state, HERE).id]

    laid(croupier, "nephilim")
    unhurt = fighter()
    croupier.use("adjust", HERE, "checklist:physical", "box:1", "box:4")
    assert (fighter().physical.ticked, fighter().physical.penalty, fighter().magical) == ((1,), 4, unhurt.magical)
    croupier.use("box:4", "box:1", "back", "checklist:magical", "box:3")
    assert (fighter().physical, fighter().magical.penalty) == (unhurt.physical, 2)


def test_adding_stays_with_the_last_side_and_does_not_refuse_the_square_just_filled(lantern):
    lantern.use("add")
    lantern.keyboard(Command.NEXT)
    lantern.use("profile:wisp", CARPET)
    assert lantern.table.hand.mode.aim(CARPET) is None
    assert lantern.table.hand.mode.aim(WIDOW).refused
    lantern.use("add", "profile:wisp", CARPET.moved(1, 0))
    state = lantern.table.session.match.checkpoint
    assert [figure_at(state, square).side for square in (CARPET, CARPET.moved(1, 0))] == ["shades"] * 2


def test_every_kind_of_edit_is_undone_in_turn(lantern):
    def rewrite():
        lantern.use("adjust", WIDOW, "sheet")
        lantern.keyboard(Command.RIGHT, Command.END_TURN)

    def rename():
        lantern.use("rename")
        lantern.type("Berthe")

    edits = [
        lambda: lantern.drag(WISP, CARPET),
        (CARPET, WISP),
        (DOOR,),
        ("add", "profile:wisp", CARPET),
        ("turn", CARPET, WISP),
        rewrite,
        rename,
        ("counter:life:-1",),
        ("restore",),
        ("side",),
        ("remove",),
        ("template", "stencil:wail", CARPET),
        ("deviate", "deviation:rolled"),
        ("clear",),
        ("back", "tokens", "token:ember", WIDOW),
        lambda: lantern.drag(WIDOW, WIDOW.moved(1, 0)),
        ("take", WIDOW.moved(1, 0)),
        ("back", "back", "dice", "die:shade", "roll"),
        ("back", "cards", "draw:omens"),
        lambda: lantern.use(lantern.table.hand.mode.choices[-1].slot.key),
        ("shuffle", "shuffle:omens"),
        ("next_turn",),
    ]
    states = [digest(lantern.state)]
    for edit in edits:
        edit() if callable(edit) else lantern.use(*edit)
        states.append(digest(lantern.state))
        assert states[-1] != states[-2], edit
    for before in reversed(states[:-1]):
        lantern.keyboard(Command.UNDO)
        assert digest(lantern.state) == digest(lantern.table.player.state) == before
    assert lantern.scene.find("undo").refusal


@pytest.mark.parametrize("system", REFEREED)
def test_an_ordered_attack_is_played_on_screen_and_can_be_undone(croupier, system):
    laid(croupier, system)
    before = croupier.state
    croupier.use("attack", HERE, BESIDE)
    while isinstance(croupier.scene, TableScene):
        croupier.keyboard(Command.CONFIRM)
    croupier.see_the_attack_out()
    assert croupier.state.rolls > before.rolls
    assert croupier.log
    assert croupier.table.theatre.tray.top_faces
    croupier.use("undo")
    assert croupier.state is before


def test_an_attack_that_waits_for_real_dice_can_be_called_off(croupier):
    laid(croupier, "muthos")
    before = croupier.state
    croupier.table.session.match.use_real_dice(["blue", "red"])
    croupier.use("attack", HERE, BESIDE)
    while not isinstance(croupier.scene, TossScene):
        croupier.keyboard(*[Command.CONFIRM] * isinstance(croupier.scene, TableScene))
        croupier.wait(0.3, step=0.3)
    croupier.keyboard(Command.PAUSE)
    croupier.use("confirm")
    assert list(croupier.app.scenes) == [croupier.table]
    assert croupier.state is before


def test_a_gamepad_alone_moves_and_turns_a_figure(lantern):
    lantern.gamepad(Command.RIGHT)
    while lantern.table.hand.pointer.square != WIDOW:
        lantern.gamepad(Command.NEXT)
    lantern.gamepad(Command.CONFIRM, Command.DOWN, Command.DOWN, Command.CONFIRM)
    lantern.gamepad(Command.PANELS, *[Command.RIGHT] * 3, Command.CONFIRM)
    while lantern.table.hand.pointer.square != WIDOW.moved(0, 2):
        lantern.gamepad(Command.NEXT)
    lantern.gamepad(Command.CONFIRM, Command.LEFT, Command.LEFT, Command.CONFIRM)
    widow = lantern.state.figures["widow"]
    assert (widow.square, widow.facing) == (WIDOW.moved(0, 2), Facing.EAST)


def test_a_drag_from_an_empty_square_moves_the_view(lantern):
    camera, before = lantern.table.theatre.board.camera, lantern.state
    camera.zoom(2, lantern._pixel(CARPET))
    lantern._pixel(CARPET)
    origin = camera.viewport.origin
    lantern.drag(CARPET, CARPET.moved(2, 0))
    assert camera.viewport.origin != origin
    assert lantern.state is before


def test_a_finger_drags_a_figure_and_sees_a_template_before_it_is_laid(lantern):
    lantern.swipe(lantern._pixel(WISP), lantern._pixel(CARPET))
    assert lantern.state.figures["wisp_1"].square == CARPET
    for target in "template", "stencil:wail", WISP:
        lantern.touch(target)
    assert not lantern.state.part(Tabletop).templates
    lantern.touch(WISP)
    assert lantern.state.part(Tabletop).templates


def test_the_log_gives_no_roll_away_before_the_dice_land(lantern):
    lantern.use("dice")
    lantern.click("note:0")
    assert not lantern.log
    lantern.table.settle()
    assert lantern.log[0].startswith("Lantern\u00a0×2: ")


def test_a_game_with_no_rules_is_saved_and_goes_on_with_its_history(lantern, tmp_path):
    lantern.use("tokens", "token:ember", CARPET, "back", "back", "cards", "draw:relics", "next_turn")
    lantern.use("adjust", OMBELINE, "counter:oil:-1")
    session = lantern.table.session
    save_session(tmp_path / "game.json", session)
    flush()
    for path in tmp_path / "game.json", saves_folder() / AUTOSAVES[0]:
        saved = read_save(path)
        lantern.flow.begin(resumed(saved, saved.match(saved.retraced())))
        assert digest(lantern.state) == session.match.digest
    lantern.use("undo")
    assert digest(lantern.state) == digest(session.match.states[-2])


def test_a_paused_game_goes_on_from_the_table_with_its_turn_and_its_wounds(croupier):
    scenario = find_scenario("crossroads")
    game = Session(scenario, suggested_seating(scenario), 1)
    croupier.flow.begin(game)
    croupier.scene.settle()
    asked, actions = game.match.request.why, len(game.match.history)
    croupier.keyboard(Command.PAUSE)
    hero = game.match.checkpoint.figures[asked.figure]
    croupier.use("table", "adjust", hero.square, "counter:life:-1", "counter:life:-1", "play")
    assert isinstance(croupier.scene, PlayScene)
    croupier.scene.settle()
    life = scenario.system.by_hand.counters(game.match.checkpoint, hero)[0]
    assert (game.match.request.why, life.most - life.value) == (asked, 2)
    assert [entry.edit.kind for entry in game.match.history[actions:]] == [EditKind.TABLE]


def test_a_game_starts_from_a_bare_map_and_can_be_saved(croupier, tmp_path):
    laid(croupier, "hell_dorado")
    croupier.use("play", "start")
    croupier.scene.settle()
    save_session(tmp_path / "game.json", croupier.scene.session)
    assert [it.square for it in read_save(tmp_path / "game.json").snapshot.checkpoint.standing()] == [HERE, BESIDE]


def test_the_picture_is_of_the_whole_board(croupier, user_folder):
    laid(croupier, "malhya")
    croupier.use("pause", "picture")
    board = croupier.state.setup.board
    assert pygame.image.load(user_folder / "pictures" / "crossroads-1.png").size == (
        96 * board.width,
        96 * board.height,
    )
