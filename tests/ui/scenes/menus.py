"""A player in front of the menus, and scenarios for them to find."""

from dataclasses import replace
from functools import cache

import pygame

from game.bots.players import Player
from game.core.state import Ending, Outcome
from game.match.match import Match, Snapshot
from game.storage.shelf import find_scenario
from game.ui.app import App
from game.ui.flow import Flow
from game.ui.session import Seating, Session
from tests.ui.hands import Hands

bundled = cache(find_scenario)

DUEL = """
format: 1
system: malhya
map: yard.tmx
libraries: library/malhya.yaml
par: 3
sides:
  north: {figures: [{profile: maelle, at: a}]}
  south: {figures: [{profile: aldric, at: b}]}
"""
YARD = """
<map version="1.8" orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="paving" tilewidth="16" tileheight="16" tilecount="1" columns="1">
  <image source="paving.png" width="16" height="16"/>
 </tileset>
 <layer id="1" name="floor" width="3" height="1"><data encoding="csv">1,1,1</data></layer>
 <objectgroup id="2" name="objects">
  <object id="1" name="a" type="spawn" x="8" y="8"><point/></object>
  <object id="2" name="b" type="spawn" x="40" y="8"><point/></object>
 </objectgroup>
</map>
"""


def write_duel(folder, name="duel"):
    """A scenario of two player sides, on a map small enough to be drawn in no time."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "yard.tmx").write_text(YARD.strip())
    pygame.image.save(pygame.Surface((16, 16)), folder / "paving.png")
    (path := folder / f"{name}.yaml").write_text(DUEL)
    return path


def seated(scenario, *players):
    return Session(scenario, Seating(dict(zip(scenario.player_sides, players or [Player.HUMAN], strict=True))), seed=7)


def ended(session, winner, ending=Ending.OBJECTIVES, rounds=2):
    state = replace(session.scenario.start.copy(), round=rounds, outcome=Outcome(winner, ending))
    session.match = Match(Snapshot(state, session.match.seed))
    return session


class Visitor(Hands):
    def __init__(self):
        super().__init__(App(size=(1280, 720)))
        self.flow = Flow(self.app, seed=40)

    @property
    def scene(self):
        return self.app.scene

    def press(self, *keys):
        for key in keys:
            self.click(key)

    def pick(self, key, value):
        self.click(self.scene.find(key).rect_of(value).center)
