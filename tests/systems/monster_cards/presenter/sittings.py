"""The heroes and the monsters of The Crypt, in places and with hands of the test's choosing."""

from dataclasses import replace
from functools import cache

from game.bots.players import Player
from game.core.figures import Status
from game.core.geometry import Square
from game.core.state import amend
from game.match import presenting
from game.match.history import EditKind
from game.storage.shelf import find_scenario
from game.systems.monster_cards.battle import Battle, every_copy
from game.text.translator import translator
from game.ui.app import App
from game.ui.flow import Flow
from game.ui.session import Seating, Session
from tests.end_to_end.mouse import Mouse

english = translator("en")


@cache
def crypt():
    return find_scenario("crypt")


def sitting(places, *, hands=None, sheets=None, deck=None, seed=1):
    """A game in the crypt with only the figures given a place, each by its index among the heroes or the monsters.

    `places` has keys such as "hero 0" and "monster 2". A hand is the English names of its cards.
    """
    state = crypt().start.copy()
    battle, names = state.part(Battle), cast()
    for role, name in names.items():
        where = (
            {"square": Square(*places[role]), "status": Status.STANDING}
            if role in places
            else {"status": Status.WAITING}
        )
        amend(state.figures, name, arrival=None, size=1, **where)
    for role, changes in (sheets or {}).items():
        sheet = replace(battle.fighters[names[role]].sheet, **changes)
        amend(battle.fighters, names[role], sheet=sheet, life=sheet.life)
    for role, titles in (hands or {}).items():
        cards = [english(card.name) for card in battle.fighters[names[role]].sheet.deck]
        amend(battle.fighters, names[role], hand=tuple(map(cards.index, titles)), pile=())
    if deck:
        battle.rules, battle.pile = replace(battle.rules, monster_deck=deck), every_copy(deck)
    scenario = replace(crypt(), start=state)
    return Session(scenario, Seating(dict.fromkeys(scenario.player_sides, Player.HUMAN)), seed)


def cast():
    state = crypt().start
    heroes = [it.id for it in state.figures.values() if not state.is_scripted(it)]
    monsters = [it.id for it in state.figures.values() if state.is_scripted(it)]
    roles = ("hero", heroes), ("monster", monsters)
    return {f"{role} {index}": name for role, names in roles for index, name in enumerate(names)}


def menu_of(session, role="hero 0"):
    match = session.match
    while not match.request:
        match.advance()
    return presenting.menu(match.request, match.peek, (cast()[role],))


def tool_called(menu, label):
    return next(tool for tool in menu.tools if english(tool.slot.label) == label)


def seated(session, language="en"):
    """A `Mouse` at the game screen of that session."""
    mouse = Mouse(App(language, size=(1280, 720)))
    Flow(mouse.app, 1).begin(session)
    mouse.scene.settle()
    return mouse


def menu_with(session, role="hero 0", **changes):
    """The menu of a hero whose turn has begun, and who has only so many `moves` or `plays` left."""
    menu_of(session, role)
    state = session.match.request.state.copy()
    amend(state.part(Battle).fighters, cast()[role], **changes)
    session.match.edit(state, EditKind.TABLE)
    return menu_of(session, role)
