"""The game screen on its own, for tests."""

from game.bots.players import Player
from game.core.geometry import Square
from game.core.handling import GoTo
from game.storage.shelf import find_scenario
from game.ui.app import App
from game.ui.scenes.play import PlayScene
from game.ui.session import Seating, Session
from tests.end_to_end.mouse import Mouse


class Stagehand(Mouse):
    """Stands in for the navigator too, and notes where the scene asked to go."""

    def __init__(self, name, *, seed=1, player=Player.HUMAN, people=1, language="en", size=(1280, 720)):
        super().__init__(App(language, size=size))
        scenario = find_scenario(name)
        self.session = Session(scenario, Seating(dict.fromkeys(scenario.player_sides, player), people), seed)
        self.match = self.session.match
        self.visits = []
        self.app.push(PlayScene(self.app, self, self.session))

    @property
    def playing(self):
        return "result" not in self.visits

    def pause(self, session):
        self.visits.append("pause")

    def show_result(self, session):
        self.visits.append("result")

    def click_square(self, square):
        self.click(self.bring_into_view(Square(*square)))

    def square_of(self, figure):
        return self.scene.playback.state.figures[figure].square

    def a_square_to_go_to(self):
        """The farthest square that a click would simply walk to. It is never to the east, where the guards are."""
        controls, board = self.scene.controls, self.match.checkpoint.setup.board
        here = self.square_of(controls.menu.figure)
        nearby = [here.moved(dx, dy) for dx in range(-3, 1) for dy in range(-3, 4) if here.moved(dx, dy) in board]
        plain = [s for s in nearby if (deed := controls.deed_at(s)) and deed.answers[-1:] == (GoTo(s),)]
        return max(plain, key=lambda square: (abs(square.x - here.x) + abs(square.y - here.y), square))
