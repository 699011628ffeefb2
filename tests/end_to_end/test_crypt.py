"""The Crypt, played from a hand of cards through real input events."""

import pytest

from game.bots.players import Player, decide
from game.core.geometry import Square
from game.storage.settings import Speed
from game.systems.monster_cards.battle import Battle
from game.systems.monster_cards.options import Pick, Topic
from game.ui.app import App
from game.ui.flow import Flow
from game.ui.input import Command
from game.ui.scenes.play import PlayScene
from game.ui.scenes.play.controls import NEXT_FIGURE
from game.ui.scenes.result import ResultScene
from game.ui.session import Seating, Session
from tests.end_to_end.mouse import Mouse
from tests.end_to_end.test_devices import Finger, PadHolder, Typist
from tests.systems.monster_cards.presenter.sittings import crypt, seated, sitting


class Clicker(Mouse):
    def use(self, tool):
        self.click(tool.slot.key)

    def act_on(self, square):
        self.click(self.bring_into_view(square))


class Pad(PadHolder):
    act_on = Typist.act_on


def start(kind):
    hand = kind(App("en", size=(1280, 720)))
    hand.app.configure(speed=Speed.INSTANT, reduced_motion=True)
    session = Session(crypt(), Seating(dict.fromkeys(crypt().player_sides, Player.HUMAN)), 1)
    Flow(hand.app, 1).begin(session)
    return hand, session.match


def leads_to(deed, answers):
    if deed and deed.opens:
        return any(tool.deed().answers == answers for tool in deed.opens().tools)
    return deed is not None and deed.answers == answers


def give(hand, answers):
    """Take up the hero's hand, then find the card or the tool, the square, and the card that pays."""
    controls = hand.scene.controls
    while isinstance(answers[0], Pick) and controls.selected != (answers[0].figure,):
        hand.give(Command.NEXT) if isinstance(hand, Typist) else hand.click(NEXT_FIGURE)
    while hand.playing and hand.scene.controls is controls:
        tools = [tool for tool in (*controls.menu.tools, controls.menu.main) if tool and tool.slot.refusal is None]
        if tool := next((tool for tool in tools if tool.deed and leads_to(tool.deed(), answers)), None):
            hand.use(tool)
            continue
        squares = hand.likely_squares([answer.key for answer in answers])
        tool, square = next((it, at) for it in tools for at in squares if leads_to(it.aim(at), answers))
        if tool is not controls.tool:
            hand.use(tool)
        menu = controls.menu
        hand.act_on(square)
        assert not hand.playing or hand.scene.controls is not controls or controls.menu is not menu


def play(hand, match, rounds):
    topics = set()
    while (request := hand.await_question(skipping=False)) and request.state.round <= rounds:
        topics.add(request.why.topic)
        give(hand, tuple(decide(Player.SIMPLE, match, request)))
    return topics


def test_the_crypt_is_played_to_its_end_with_a_mouse():
    hand, match = start(Clicker)
    assert {Topic.HERO, Topic.BRACE} <= play(hand, match, rounds=99)
    assert isinstance(hand.scene, ResultScene)


@pytest.mark.parametrize("kind", [Typist, Pad, Finger])
def test_a_round_is_played_with_one_device(kind, monkeypatch):
    monkeypatch.setattr(PlayScene, "draw", lambda scene, surface: None)
    hand, match = start(kind)
    if isinstance(hand, Typist):
        hand.give(Command.UP)
    assert {Topic.HERO, Topic.BRACE} <= play(hand, match, rounds=1)


def test_the_card_that_pays_for_an_attack_can_be_chosen():
    session = sitting({"hero 0": (4, 5), "monster 0": (5, 5)}, hands={"hero 0": ["Bulwark", "Challenge"]})
    mouse = seated(session)
    hero, bulwark = mouse.scene.controls.menu.figure, mouse.scene.controls.menu.tools[2].slot.key
    before = session.match.request.state.part(Battle).fighters[hero].hand
    mouse.click("attack")
    mouse.click(mouse.bring_into_view(Square(5, 5)))
    mouse.click(bulwark)
    assert session.match.checkpoint.part(Battle).fighters[hero].hand == before[1:]
