"""Muthos, whose figures act in groups, with the keyboard alone and with the gamepad alone."""

import pytest

from game.bots.players import Player
from game.storage.settings import Settings, Speed
from game.storage.shelf import find_scenario
from game.systems.muthos.options import Adjust, Charge, March, Pick, Strike, Topic
from game.ui.app import App
from game.ui.flow import Flow
from game.ui.input import Command
from game.ui.scenes.play import PlayScene
from game.ui.session import Seating, Session
from tests.end_to_end.test_devices import PadHolder, Ports, Typist


def at_colchis(kind):
    """Two people play, and leave nothing to a standing order."""
    scenario, ports = find_scenario("colchis"), Ports()
    app = App(size=(1280, 720), ports=ports, settings=Settings(speed=Speed.INSTANT, reduced_motion=True))
    sides = frozenset(scenario.player_sides)
    session = Session(scenario, Seating(dict.fromkeys(sides, Player.HUMAN)), 1, sides)
    for side in sides:
        for order in session.orders:
            session.give_order(side, order, False)
    app.push(PlayScene(app, Flow(app, 1), session))
    hand = kind(app)
    hand.ports = ports
    return hand


def take_the_next_group(hand):
    controls = hand.scene.controls
    before = controls.selected
    hand.give(Command.NEXT)
    assert controls.selected != before or len(controls.menu.selection.selectable) == 1


def go_for_an_enemy(hand):
    """Returns the answers that were given."""
    controls = hand.scene.controls
    hand.jump()
    if (deed := controls.deed_at(hand.scene.cursor)) and deed.answers:
        hand.give(Command.CONFIRM)
        return deed.answers
    hand.give(Command.END_TURN)
    return ()


def adjust_a_figure(hand):
    controls = hand.scene.controls
    hand.give(Command.NEXT)
    board = controls.request.state.setup.board
    squares = (it for it in sorted(board.passable) if (deed := controls.deed_at(it)) and deed.answers)
    if square := next(squares, None):
        answers = controls.deed_at(square).answers
        hand.act_on(square)
        return answers
    hand.give(Command.END_TURN)
    return ()


@pytest.mark.parametrize("kind", [Typist, PadHolder])
def test_groups_are_picked_moved_adjusted_and_fought(kind, monkeypatch):
    hand, left = at_colchis(kind), {March, Charge, Strike, Adjust, Pick}
    draw, frames = hand.scene.draw, iter(range(10**6))
    # Drawing is most of the cost, and no input depends on it.
    monkeypatch.setattr(hand.scene, "draw", lambda surface: next(frames) % 50 or draw(surface))
    while left and (request := hand.await_question(skipping=False)):
        controls, answers = hand.scene.controls, ()
        if request.why.topic is Topic.GROUP:
            take_the_next_group(hand)
        if controls.menu.question:
            answers = (request.default,)
            hand.give(Command.CONFIRM)
        elif request.why.topic is not Topic.LAST_TOUCH:
            answers = go_for_an_enemy(hand)
        elif Adjust in left:
            answers = adjust_a_figure(hand)
        else:
            hand.give(Command.END_TURN)
        assert hand.scene.controls is not controls, f"no answer was given to {request.why}"
        assert hand.app.prompts.device is kind.device
        left -= set(map(type, answers))
    assert not left
    hand.app.window.close()
