"""A game under `--watch`, on a clock that the test winds."""

from game.bots.players import Player
from game.storage.scenario import load_scenario
from game.ui.reloader import Reloader
from game.ui.session import Seating, Session


class Bench:
    def __init__(self, usher, path=None, session=None, *, table=False):
        self.usher, self.app, self._now = usher, usher.app, 0.0
        if session is None:
            scenario = load_scenario(path)
            session = Session(scenario, Seating(dict.fromkeys(scenario.player_sides, Player.HUMAN)), 1)
        self.session, self.match = session, session.match
        usher.flow.follow_files(Reloader(usher.app, usher.flow, lambda: self._now))
        (usher.flow.open_table if table else usher.begin)(session)
        self.scene = self.app.scenes[0]
        self.wait(0.125)

    def wait(self, seconds=1.0):
        """Nothing is drawn but the last frame."""
        for _ in range(round(8 * seconds)):
            self._now += 0.125
            self.app.after_frame()
        self.app.frame(0.0)
