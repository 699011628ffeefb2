import pygame
import pytest

from game.bots.players import Player
from game.core.events import Rolled
from game.core.tape import Given
from game.match.hindsight import can_rewind
from game.match.history import retrace
from game.match.match import Match, Snapshot
from game.storage.settings import Speed
from game.ui.input import Command
from game.ui.scenes.dice import DiceScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.play.tossing import TossScene
from game.ui.scenes.rewind import RewindScene
from game.ui.session import Seating, Session
from tests.screens.second_chances import to_the_pad, wait_for_the_pad
from tests.screens.usher import Usher
from tests.support.playing import FIGHTS, play_on


@pytest.fixture
def usher():
    return Usher((1280, 720), "en")


def at_the_pad(usher):
    """At the first attack of the Crossroads, which is of two dice."""
    game = to_the_pad(usher, "crossroads", lambda toss: True)
    return game.session.match, game


def given(match):
    return [answer.faces for entry in match.entries for answer in entry.tape if isinstance(answer, Given)]


def by_mouse(usher):
    for key in "key:3", "key:0", "die:0", "key:1", "confirm":
        usher.click(key)


def by_touch(usher):
    for key in "key:3", "erase", "key:1", "key:0", "confirm":
        usher.touch(key)


def by_keyboard(usher):
    for code in pygame.KSCAN_4, pygame.KSCAN_BACKSPACE, pygame.KSCAN_2, pygame.KSCAN_KP_1, pygame.KSCAN_RETURN:
        usher.tap(code)


def by_gamepad(usher):
    usher.gamepad(Command.CONFIRM, Command.UNDO, Command.RIGHT, Command.CONFIRM, Command.LEFT)
    usher.gamepad(Command.CONFIRM, Command.CONFIRM)


@pytest.mark.parametrize("enter", [by_mouse, by_touch, by_keyboard, by_gamepad])
def test_faces_are_given_with_any_device_and_the_dice_land_on_them(usher, enter):
    match, game = at_the_pad(usher)
    keys = usher.scene.keypad.keys
    assert usher.scene.find("confirm").refusal
    enter(usher)
    wait_for_the_pad(usher)
    assert given(match) == list(game.theatre.tray.top_faces) == [(keys[1].face, keys[0].face)]


def test_the_defence_lands_beside_the_attack(usher):
    match, game = at_the_pad(usher)
    by_mouse(usher)
    wait_for_the_pad(usher)
    usher.click("key:0")
    usher.click("confirm")
    while len(game.theatre.tray.top_faces) < 2:
        assert game.playback.busy
        game.update(0.1)
    assert list(game.theatre.tray.top_faces) == given(match)


def test_a_face_is_corrected_after_the_dice_have_landed(usher):
    match, game = at_the_pad(usher)
    by_mouse(usher)
    wait_for_the_pad(usher)
    (first, second), *_ = given(match)
    for key in "dice", "correct:0", "die:1", "key:1", "confirm":
        usher.click(key)
    assert usher.scene is game
    wait_for_the_pad(usher)
    assert (first != second, given(match), match.rewinds_used) == (True, [(first, first)], 0)
    assert "introduction#real-dice" in [line.rule for line in game.playback.lines]


def test_real_dice_are_put_away_from_the_pause_menu(usher):
    match, game = at_the_pad(usher)
    usher.keyboard(Command.PAUSE)
    usher.click("dice")
    assert isinstance(usher.scene, DiceScene)
    usher.click("real:heroes")
    usher.keyboard(Command.CANCEL, Command.CANCEL)
    assert usher.scene is game
    wait_for_the_pad(usher)
    assert (match.toss.seat, given(match)) == ("watch", [])


@pytest.mark.parametrize("name", FIGHTS.values())
def test_animated_instant_and_real_dice_give_the_same_state(usher, name):
    scenario = usher.session(name).scenario
    seating = Seating(dict.fromkeys(scenario.player_sides, Player.SIMPLE))
    model = Match(Snapshot(scenario.start, 1))
    play_on(model, lambda: any(isinstance(it, tuple) and len(it) > 1 for e in model.history for it in e.tape))
    events = [event for step in retrace(scenario.start, model.history) for event in step.events if event.reveals]
    faces = [event.faces if isinstance(event, Rolled) else (event.index,) for event in events if hasattr(event, "why")]
    for speed, real in (Speed.NORMAL, False), (Speed.INSTANT, False), (Speed.INSTANT, True):
        usher.app.configure(speed=speed)
        session = Session(scenario, seating, 1)
        match = session.match
        match.use_real_dice(scenario.start.setup.sides if real else ())
        usher.flow.begin(session)
        while len(match.history) < len(model.history):
            if isinstance(usher.scene, TossScene):
                usher.scene.keypad.faces = list(faces[match.toss.state.rolls])
                usher.scene.layout()
                usher.press("confirm")
            usher.scene.update(0.5)
        assert Match(Snapshot(match.states[len(model.history)], 1)).digest == model.digest
        assert bool(given(match)) is real


def past_a_roll(usher, name="crossroads", people=1):
    session = usher.session(name, people=people)
    match = session.match
    play_on(match, lambda: match.request and can_rewind(match, session.seating.human_sides))
    play_on(match, lambda: match.request and not match.can_undo(match.request.seat))
    usher.begin(session)
    return match


@pytest.mark.parametrize(
    "ask",
    [lambda it: it.click("rewind"), lambda it: it.keyboard(Command.REWIND), lambda it: it.gamepad(Command.UNDO)],
    ids=["mouse", "keyboard", "gamepad"],
)
def test_a_rewind_is_confirmed_counted_and_logged(usher, ask):
    match = past_a_roll(usher)
    actions = len(match.history)
    ask(usher)
    assert (type(usher.scene), len(match.history)) == (RewindScene, actions)
    usher.keyboard(Command.RIGHT, Command.CONFIRM)
    assert len(match.history) < actions
    assert usher.app.translate(usher.scene.playback.log[-1]) == "The game is rewound, to round 1. 2 rewinds are left."


def test_in_hotseat_every_side_has_to_agree(usher):
    match = past_a_roll(usher, "ash-gate", people=2)
    usher.keyboard(Command.REWIND)
    for side in match.checkpoint.setup.sides:
        usher.click("confirm")
        assert match.rewinds_used == 0
        usher.click(f"agree:{side}")
    usher.click("confirm")
    assert match.rewinds_used == 1


def test_a_lost_game_is_rewound_from_its_result(usher):
    match = past_a_roll(usher)
    match.concede("heroes")
    usher.post()
    usher.click("rewind")
    usher.click("confirm")
    usher.post()
    assert (match.over, type(usher.scene)) == (False, PlayScene)
