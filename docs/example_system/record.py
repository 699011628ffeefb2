"""Brawl's line in the registry."""

from game.systems.keys import NoKeys
from game.systems.system import System

from .battle import Sheet, prepare
from .presenter import PRESENTER
from .rules import act

BRAWL = System(id="brawl", name="Brawl", sheet=Sheet, rules=NoKeys, prepare=prepare, act=act, presenter=PRESENTER)
