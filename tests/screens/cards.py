"""The walk through a hand of cards and a monster's turn."""

from game.core.geometry import Square
from game.systems.monster_cards.sheet import Criterion, MonsterCard
from game.ui.hud.deck import DECK_KEY
from game.ui.input import Command
from game.view.stage import Route
from tests.systems.monster_cards.presenter.sittings import sitting


def hand_of_cards(usher):
    places = {"hero 0": (5, 5), "hero 1": (4, 6), "hero 2": (4, 5), "monster 0": (6, 5), "monster 1": (10, 6)}
    hands = {"hero 2": ["Bomb", "Jaw Trap", "Patch Up", "Tinker"]}
    usher.begin(
        sitting(
            places,
            hands=hands,
            sheets={"hero 0": {"life": 12}},
            deck=(MonsterCard((Criterion.HIGHEST_LIFE, Criterion.LOWEST_DEFENCE), attack=1, speed=1),),
        )
    )
    usher.aim_at(Square(7, 6))
    yield "cards-threats"
    usher.point(DECK_KEY)
    usher.rest()
    yield "cards-deck"
    usher.click("attack")
    usher.click(usher.scene.theatre.board.camera.centre_of(Square(6, 5)))
    usher.scene.update(1.0)
    yield "cards-paying"
    usher.click("back")
    usher.keyboard(Command.NEXT, Command.NEXT)
    usher.click(usher.scene.controls.menu.tools[2].slot.key)
    usher.aim_at(Square(7, 5))
    yield "cards-bomb"
    usher.keyboard(Command.END_TURN)
    usher.rest()
    yield "cards-discarding"
    usher.keyboard(Command.CONFIRM)
    while not any(isinstance(mark, Route) for mark in usher.scene.playback.laid):
        assert not usher.scene.controls, "a question came before the second monster walked"
        usher.scene.update(0.1)
    yield "cards-reasons"
