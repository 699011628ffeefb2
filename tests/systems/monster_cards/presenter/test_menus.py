"""What the hand offers, and what it shows before a card is played."""

import pygame
import pytest

from game.core.geometry import Square
from game.storage.shelf import find_scenario
from game.systems.monster_cards.battle import Battle
from game.systems.monster_cards.options import Attack, Play
from game.systems.monster_cards.presenter import deck, faces, panels
from game.systems.monster_cards.sheet import Criterion, MonsterCard
from game.text.translator import translator
from game.ui.cards import card_picture
from game.ui.collector import forget_pictures
from game.ui.lettering import ELLIPSIS
from game.view.cast import billed
from game.view.overlays import HeatMap, Template
from game.view.stage import Tag
from tests.screens.ink import follow_ink
from tests.systems.monster_cards.presenter.sittings import (
    cast,
    crypt,
    english,
    menu_of,
    menu_with,
    sitting,
    tool_called,
)

FACE_TO_FACE = {"hero 0": (4, 5), "monster 0": (5, 5)}
MELEE = {"speed": 4, "range": 1, "cone": False}


def tags(deed):
    return {mark.square: english(mark.text) for mark in deed.marks if isinstance(mark, Tag)}


def test_a_click_on_an_enemy_plays_the_card_that_hurts_it_most():
    menu = menu_of(sitting(FACE_TO_FACE, hands={"hero 0": ["Challenge", "Heavy Blow"]}))
    deed = menu.tools[0].aim(Square(5, 5))
    assert isinstance(deed.answers[1], Play)
    assert deed.spends == tool_called(menu, "Heavy Blow").slot.key
    assert sum(deed.forecast.chances) == pytest.approx(1)


def test_failing_any_it_spends_a_card_that_is_not_quick_on_a_plain_attack():
    menu = menu_of(sitting(FACE_TO_FACE, hands={"hero 0": ["Bulwark", "Challenge"]}))
    deed = menu.tools[0].aim(Square(5, 5))
    assert isinstance(deed.answers[1], Attack)
    assert english(deed.hint).endswith("It spends: Challenge.")


def test_the_attack_tool_lets_any_card_pay():
    menu = menu_of(sitting(FACE_TO_FACE, hands={"hero 0": ["Bulwark", "Challenge", "Heavy Blow"]}))
    asked = tool_called(menu, "Attack").aim(Square(5, 5)).opens()
    assert len({tool.deed().answers[1] for tool in asked.tools}) == 3


def test_a_card_with_no_target_says_so_when_tried():
    menu = menu_of(sitting({"hero 0": (4, 5), "monster 0": (9, 5)}, hands={"hero 0": ["Heavy Blow"]}))
    deed = tool_called(menu, "Heavy Blow").deed()
    assert (deed.possible, english(deed.hint)) == (False, "No target within reach: move first.")


def test_a_square_shows_each_monsters_chance_to_attack_there_from_the_cards_left():
    cards = (MonsterCard((Criterion.NEAREST,), copies=3), MonsterCard((Criterion.FARTHEST,)))
    places = {"hero 0": (4, 5), "hero 1": (6, 6), "monster 0": (9, 5)}
    walk = menu_of(sitting(places, sheets={"monster 0": MELEE}, deck=cards)).tools[0]
    chances = [tags(walk.aim(Square(x, 5)))[9, 5] for x in (7, 5, 3)]
    assert chances == ["75%", "25%", "0%"]


def test_a_bomb_shows_its_template_its_deviations_and_who_may_fall():
    places = {"hero 2": (4, 5), "monster 0": (8, 5)}
    deed = tool_called(menu_of(sitting(places, hands={"hero 2": ["Bomb"]}), "hero 2"), "Bomb").aim(Square(8, 5))
    assert {Template, HeatMap} <= {type(mark) for mark in deed.marks}
    assert (8, 5) in tags(deed)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_words_of_every_bundled_card_fit_on_it(language, monkeypatch, request):
    pygame.font.init()
    follow_ink(monkeypatch)
    request.addfinalizer(forget_pictures)
    battle = crypt().start.part(Battle)
    printed = [faces.face(card) for fighter in battle.fighters.values() for card in fighter.sheet.deck]
    printed += map(deck.face, (*battle.rules.monster_deck, *(MonsterCard((it,)) for it in Criterion)))
    inks = [ink for face in printed for ink in card_picture(face, 224, translator(language)).inks]
    assert len(inks) > 2 * len(printed)
    assert [ink for ink in inks if ink.faults or ink.text.endswith(ELLIPSIS)] == []


def test_a_push_into_a_pit_counts_in_the_odds_and_in_the_choice_of_the_card():
    menu = menu_of(sitting({"hero 0": (7, 6), "monster 0": (8, 7)}, hands={"hero 0": ["Heavy Blow", "Shield Bash"]}))
    deed = menu.tools[0].aim(Square(8, 7))
    assert isinstance(deed.answers[1], Play)
    assert deed.spends == tool_called(menu, "Shield Bash").slot.key
    assert tags(deed)[Square(8, 7)] == "100%"
    assert english(deed.forecast.summary).endswith("fells 100%")


def test_the_end_of_the_turn_is_confirmed_only_if_some_heroes_have_played_and_others_not():
    session = sitting({"hero 0": (4, 5), "hero 1": (3, 6), "monster 0": (12, 5)})
    assert not menu_of(session).main.confirms
    session.match.advance(*menu_of(session).tools[0].aim(Square(5, 5)).answers)
    ending = menu_of(session).main
    assert ending.confirms
    assert english(ending.slot.hint) == "Still to play: Sidonie."
    session.match.advance(*menu_of(session, "hero 1").tools[0].aim(Square(4, 6)).answers)
    assert not menu_of(session).main.confirms


@pytest.mark.parametrize(
    ("square", "hint"),
    [
        ((6, 5), "Go there (2 squares)."),
        ((11, 6), "Get closer (4 squares)."),
        ((13, 5), "Get closer (4 squares)."),
        ((7, 6), "Get within reach (2 squares), then choose it again to attack."),
    ],
)
def test_a_walk_says_whether_it_stops_short_and_whether_an_attack_can_follow(square, hint):
    menu = menu_of(sitting({"hero 0": (4, 5), "monster 0": (7, 6), "monster 1": (13, 5)}))
    assert english(menu.tools[0].aim(Square(*square)).hint).startswith(hint)


def test_a_hero_who_can_play_no_card_is_promised_no_attack():
    session = sitting({"hero 0": (4, 5), "monster 0": (7, 6)})
    menu = menu_with(session, plays=0)
    assert english(menu.tools[0].aim(Square(7, 6)).hint).startswith("Get closer (2 squares).")


@pytest.mark.parametrize(
    ("card", "square", "reason"),
    [
        ("Bomb", (12, 5), "Out of range: it carries 5 squares."),
        ("Bomb", (3, 1), "No line of sight."),
        ("Jaw Trap", (6, 5), "A trap needs free floor, outside any doorway."),
    ],
)
def test_a_square_that_a_card_cannot_reach_says_why_and_keeps_the_card_in_hand(card, square, reason):
    session = sitting({"hero 2": (4, 5), "monster 0": (6, 5)}, hands={"hero 2": [card]})
    deed = tool_called(menu_of(session, "hero 2"), card).aim(Square(*square))
    assert (deed.possible, english(deed.hint)) == (False, reason)


def test_a_hero_beyond_a_bombs_range_can_still_be_selected():
    session = sitting({"hero 2": (4, 5), "hero 0": (12, 5), "monster 0": (6, 5)}, hands={"hero 2": ["Bomb"]})
    assert tool_called(menu_of(session, "hero 2"), "Bomb").aim(Square(12, 5)) is None


@pytest.mark.parametrize(
    ("role", "card", "moves", "reason"),
    [
        ("hero 0", "Heavy Blow", 0, "No target within reach."),
        ("hero 0", "Bulwark", 4, "No ally is left standing."),
        ("hero 2", "Patch Up", 4, "No hero is wounded."),
    ],
)
def test_a_card_with_no_target_says_to_move_only_if_that_could_help(role, card, moves, reason):
    session = sitting({role: (4, 5), "monster 0": (9, 5)}, hands={role: [card]})
    assert english(tool_called(menu_with(session, role, moves=moves), card).deed().hint) == reason


@pytest.mark.parametrize(
    ("moves", "hand", "instruction"),
    [
        (2, ["Heavy Blow"], "No attack is left: choose a square or another hero, or end the turn."),
        (0, ["Bulwark"], "No attack is left: choose a quick card or another hero, or end the turn."),
    ],
)
def test_a_hero_who_can_attack_no_more_is_not_told_to_choose_an_enemy(moves, hand, instruction):
    session = sitting(FACE_TO_FACE | {"hero 1": (3, 5)}, hands={"hero 0": hand})
    assert english(menu_with(session, plays=0, moves=moves).tools[0].instruction) == instruction


def test_when_no_hero_can_act_the_instruction_is_to_end_the_turn():
    menu = menu_with(sitting(FACE_TO_FACE, hands={"hero 0": ["Heavy Blow"]}), plays=0, moves=0, hand=(0,))
    assert english(menu.tools[0].instruction) == "End the turn when you are ready."


def test_an_attack_card_that_could_be_played_is_the_last_to_pay_for_a_plain_attack():
    menu = menu_of(sitting(FACE_TO_FACE, hands={"hero 0": ["Heavy Blow", "Challenge"]}))
    asked = tool_called(menu, "Attack").aim(Square(5, 5)).opens()
    assert asked.default == tool_called(menu, "Challenge").slot.key
    assert english(asked.question) == "Plain attack: which card pays? Its own effect is lost."


def test_before_the_alarm_a_heros_card_says_when_its_hand_is_drawn():
    state = find_scenario("ossuary").start
    hero = next(it for it in state.figures.values() if not state.is_scripted(it))
    assert english(panels.card(state, hero).notes[0].text) == "Drawn when the fight begins."


def test_a_click_on_an_enemy_plays_a_sweep_that_hurts_it_more_than_a_plain_attack():
    session = sitting(FACE_TO_FACE | {"monster 1": (4, 6)}, hands={"hero 0": ["Cleave", "Bulwark"]})
    for square in Square(5, 5), Square(4, 6):
        deed = menu_of(session).tools[0].aim(square)
        assert english(deed.hint) == "Play Cleave."
        assert set(tags(deed)) == {(5, 5), (4, 6)}
        assert deed.billing.target == billed(session.scenario.start, cast()[f"monster {square.y - 5}"])
    session.match.advance(*deed.answers)


def test_a_thrown_knife_says_that_it_is_thrown():
    menu = menu_of(sitting({"hero 1": (4, 5), "monster 0": (7, 5)}, hands={"hero 1": ["Thrown Knife"]}), "hero 1")
    assert english(tool_called(menu, "Thrown Knife").slot.hint) == "Attack from a distance."


def test_a_hero_who_can_still_attack_is_next_before_one_with_only_steps_left():
    session = sitting(FACE_TO_FACE | {"hero 1": (3, 5)})
    assert menu_with(session, plays=0).selection.ready == (cast()["hero 1"], cast()["hero 0"])
