"""Hell Dorado under a mouse, a keyboard and a gamepad."""

import pytest

from game.core.geometry import Square
from game.core.state import amend
from game.match.match import Match, Snapshot
from game.systems.hell_dorado.battle import Battle
from game.systems.hell_dorado.options import Topic
from game.ui.input import Command
from game.ui.scenes.play import PlayScene
from game.view.overlays import Template
from tests.ui.scenes.play.stagehand import Stagehand

PLACES = {"walking-furnace": Square(11, 14), "captain": Square(15, 13), "debtor": Square(16, 14)}


@pytest.fixture
def hand():
    """The ash gate, with a few fighters on the seal and the Lantern Company to play."""
    hand = Stagehand("ash-gate")
    match = hand.match
    while not (match.request and match.request.why.topic is Topic.FIGHTER):
        match.advance(*([match.request.default] if match.request else []))
    state = match.checkpoint.copy()
    state.part(Battle).to_play = "lantern"
    for name, square in PLACES.items():
        amend(state.figures, name, square=square)
    hand.match = hand.session.match = Match(Snapshot(state, 1))
    hand.match.standing_orders = match.standing_orders
    hand.app.push(PlayScene(hand.app, hand, hand.session))
    hand.await_question(skipping=False)
    return hand


def lives(state):
    return {name: fighter.life for name, fighter in state.part(Battle).fighters.items()}


def test_a_plain_melee_takes_two_clicks_and_shows_no_wound_before_both_rows_are_read(hand):
    before = lives(hand.scene.playback.state)
    hand.click_square(PLACES["captain"])
    hand.click_square(PLACES["debtor"])
    after, seen = lives(hand.match.checkpoint), []

    def watch():
        if (shown := lives(hand.scene.playback.state)) != before:
            seen.append((shown, len(hand.scene.theatre.tray.top_faces), hand.scene.theatre.tray.busy))

    assert hand.await_question(skipping=False, watch=watch).seat == "court"
    assert seen[0] == (after, 2, False)
    assert hand.scene.hud.announcing


def test_the_vae_switch_lets_the_defender_decide_in_mid_attack_under_a_banner(hand):
    hand.click("end")
    hand.await_question(skipping=False)
    hand.click("turn:debtor")
    hand.session.give_order("lantern", next(order for order in hand.session.orders if order.switch), False)
    hand.click("vae")
    hand.wait(2)
    hand.click_square(PLACES["captain"])
    assert hand.await_question(skipping=False).why.topic is Topic.VAE_IN_ATTACK
    assert not hand.scene.hud.announcing
    hand.keyboard(Command.CONFIRM)
    request = hand.await_question(skipping=False)
    assert (request.seat, request.why.topic) == ("lantern", Topic.VAE_IN_DEFENCE)
    assert hand.scene.hud.announcing


def test_the_cone_follows_the_mouse_within_a_square(hand):
    hand.click("turn:walking-furnace")
    hand.click("weapon_2")
    x, y = hand.bring_into_view(Square(14, 14))
    side = hand.scene.theatre.board.camera.centre_of(Square(14, 15))[1] - y
    bearings = []
    for offset in (-0.4, 0, 0.4):
        hand.point((x, y + round(offset * side)))
        bearings.append(hand.scene.controls.bearing)
    assert bearings == [70, 80, 90]


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_arrows_turn_the_cone_by_steps_and_confirm_fires_it(hand, device):
    press = getattr(hand, device)
    hand.click("turn:walking-furnace")
    hand.click("weapon_2")
    start = hand.scene.controls.bearing
    press(Command.RIGHT, Command.RIGHT, Command.UP)
    assert hand.scene.controls.bearing == start + 55
    press(Command.DOWN, Command.LEFT, Command.CONFIRM)
    assert f"Turn:{start + 5}" in hand.match.history[-1].tape
    hand.wait(0.3)
    assert Template in map(type, hand.scene.playback.laid)
    hand.await_question()
    assert hand.scene.playback.laid == ()
