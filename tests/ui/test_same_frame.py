"""A slow frame brings several inputs at once, and one of them may change the screen under the next."""

from game.ui.scenes.result import ResultScene
from tests.screens.usher import Usher
from tests.ui.hands import clicking


def test_an_order_in_the_frame_of_a_concession_does_not_reach_the_finished_game():
    usher = Usher((1280, 720), "en")
    session = usher.session("heist")
    usher.begin(session)
    hero = session.match.checkpoint.figures["ysoline"]
    step = usher.scene.theatre.board.camera.centre_of(hero.square.moved(0, 1))
    usher.flow.pause(session)
    usher.press("concede")
    usher.post(*clicking(usher.scene.find("confirm").rect.center), *clicking(step))
    assert isinstance(usher.scene, ResultScene)
