"""Takes an app to a screen by the shortest way, and draws as few frames as it can."""

from game.bots.players import Player, decide
from game.ui.app import App
from game.ui.flow import Flow
from game.ui.session import Seating, Session
from tests.ui.hands import Hands
from tests.ui.scenes.menus import bundled

SEED = 1


class Usher(Hands):
    def __init__(self, size, language):
        super().__init__(App(language, size=size))
        self.flow = Flow(self.app, SEED)

    @property
    def scene(self):
        return self.app.scene

    def press(self, key):
        self.scene.find(key).press(None)

    def session(self, name, *, people=1, in_place=True, seed=SEED):
        """The first sides go to people, and the others to the quickest bot."""
        scenario = bundled(name)
        sides = scenario.player_sides
        players = {side: Player.HUMAN if index < people else Player.SIMPLE for index, side in enumerate(sides)}
        return Session(scenario, Seating(players), seed, frozenset(sides if in_place else ()))

    def begin(self, session):
        """Up to a person's first decision."""
        self.flow.begin(session)
        self.play_until(lambda: self.scene.controls)

    def play_until(self, done):
        """Bots answer for everyone until `done` holds at a decision. Returns what it gave."""
        director, match = self.scene._director, self.scene.session.match
        director.settle()
        while not (found := done()):
            assert match.request, "the game ended first"
            director.answer(decide(Player.SIMPLE, match, match.request))
            director.settle()
        self.scene.hud.dismiss()
        self.rest()
        return found

    def play_to_the_banner(self, wanted):
        """Stop in mid-animation, at the first banner for which `wanted` holds."""
        scene, match = self.scene, self.scene.session.match
        while not (scene.hud.announcing and wanted()):
            scene.hud.dismiss()
            if not scene.playback.busy and scene._director.is_waiting:
                assert match.request, "the game ended first"
                scene._director.answer(decide(Player.SIMPLE, match, match.request))
            scene._director.run_rules()
            scene.playback.update(0.5, more_coming=not scene._director.is_waiting)
            scene.theatre.tray.skip()
        scene.theatre.board.settle()
        scene.update(0.0)
        scene.hud.update(0.6)

    def aim_at(self, square):
        """Rest the mouse on a square until its tooltip shows."""
        board = self.scene.theatre.board
        board.camera.keep_in_view([square])
        board.settle()
        self.point(board.camera.centre_of(square))
        self.scene.update(1.0)

    def rest(self):
        self.scene.settle()
        self.scene.hud.update(2.0)
