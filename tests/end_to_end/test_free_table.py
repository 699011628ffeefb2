import pygame

from game.bots.players import Player, play_out
from game.core.geometry import Facing, Square
from game.paths import MAPS
from game.storage.shelf import scenario_paths
from game.ui.scene import Scene
from game.ui.scenes.play import PlayScene
from tests.ui.scenes.table.croupier import Croupier


def test_a_position_is_laid_out_saved_and_played_as_a_scenario():
    hands = Croupier()
    hands.app.push(Scene(hands.app))
    hands.post(pygame.Event(pygame.DROPFILE, file=str(MAPS / "crossroads.tmx")))
    hands.use("open")

    hands.use("add", "profile:aldric", Square(3, 6), "add", "profile:guard", Square(9, 6), Square(12, 7), "move")
    hands.drag(Square(12, 7), Square(9, 5))
    hands.use("turn", Square(3, 6), Square(6, 6), "adjust", Square(9, 5), "sheet")
    hands.click(hands.scene.find("field:life").arrow(1).center)
    hands.use("done", "pause", "scenario")
    hands.type("Two on one")

    assert scenario_paths()[-1].stem == "two-on-one"
    hands.use("play", "begin")
    assert isinstance(hands.scene, PlayScene)
    hands.scene.settle()
    match = hands.scene.session.match
    start = match.states[0]
    lives = hands.scene.session.scenario.system.by_hand.fighters(start)
    assert [(it.square, it.facing, lives[it.id].life) for it in start.standing()] == [
        (Square(3, 6), Facing.EAST, 9),
        (Square(9, 6), Facing.SOUTH, 2),
        (Square(9, 5), Facing.SOUTH, 3),
    ]
    assert hands.scene.controls.request.seat == "blue"
    assert list(play_out(match, {"blue": Player.SIMPLE}))
    assert match.over
