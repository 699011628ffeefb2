from dataclasses import replace

import pygame
import pytest

from game.bots.players import Player, decide
from game.core.handling import EndTurn
from game.match.deployment.plan import Topic as Placing
from game.systems.malhya.battle import Attack, Battle, Topic
from game.ui.board import tags
from game.ui.input import Command
from game.view.message import Tone
from game.view.stage import Ring
from tests.ui.scenes.play.stagehand import Stagehand


@pytest.fixture
def heist():
    hand = Stagehand("reliquary")
    hand.await_question()
    return hand


def about_to_attack(seed=1):
    hand = Stagehand("crossroads", seed=seed)
    while request := hand.await_question():
        answers = decide(Player.SIMPLE, hand.match, request)
        if isinstance(answers[0], Attack):
            hand.wait(1)  # A click just after a skip, on the same spot, is taken for a stray one.
            return hand, answers[0]
        assert hand.perform(answer.key for answer in answers)
    raise AssertionError("nobody ever attacked")


def test_a_click_walks_there_and_undo_takes_it_back(heist):
    hero, before = heist.scene.controls.menu.figure, heist.match.digest
    square = heist.a_square_to_go_to()
    heist.click_square(square)
    heist.await_question()
    assert heist.square_of(hero) == square

    heist.click("undo")
    heist.await_question()
    assert heist.match.digest == before
    assert heist.square_of(hero) == heist.match.checkpoint.figures[hero].square != square


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_the_board_can_be_played_without_a_mouse(heist, device):
    press = getattr(heist, device)
    first = heist.scene.controls.menu.figure
    press(Command.NEXT)
    hero = heist.scene.controls.menu.figure
    assert hero != first

    start = heist.square_of(hero)
    press(Command.UP, Command.CONFIRM)
    heist.await_question(skipping=False)
    assert heist.square_of(hero) == start.moved(0, -1)

    press(Command.END_TURN, Command.END_TURN)  # The other hero has not moved.
    heist.await_question(skipping=False)
    assert heist.scene.playback.state.round == 2

    press(Command.PAUSE)
    assert heist.visits == ["pause"]


def test_the_party_moves_together_with_one_click(heist):
    heist.click("group")
    party = heist.scene.controls.selected
    before, actions = list(map(heist.square_of, party)), len(heist.match.history)
    heist.click_square(heist.a_square_to_go_to())
    heist.await_question()
    assert len(party) == 3
    assert sum(heist.square_of(hero) != square for hero, square in zip(party, before, strict=True)) > 1
    assert len(heist.match.history) == actions + 1


def test_the_guards_turn_takes_under_three_seconds(heist):
    heist.click("end")
    frames = 0
    while not heist.scene.controls:
        heist.app.frame(1 / 30)
        frames += 1
    assert heist.scene.playback.state.round == 2
    assert frames / 30 < 3


def test_an_ambush_needs_a_second_press_and_a_right_click_drops_it(heist):
    heist.click("ambush")
    heist.click(heist.scene.hud.board_focus.center, pygame.BUTTON_RIGHT)
    heist.click("ambush")
    assert heist.app.translate(heist.scene.hud._decision.text).endswith("Press again to confirm.")
    heist.click("ambush")
    assert heist.await_question().state.phase.value == "combat"


def test_a_refused_action_does_nothing(heist):
    before = heist.match.digest
    heist.click("takedown")
    assert heist.scene.controls.tool.slot.key == "sneak"
    assert heist.match.digest == before


def test_nothing_gives_the_result_away_before_the_dice_land():
    hand, attack = about_to_attack()
    playback, tray = hand.scene.playback, hand.scene.theatre.tray
    life = playback.state.part(Battle).fighters[attack.target].life
    hand.perform([attack.key])
    while not tray.busy:
        assert not hand.scene.controls
        hand.app.frame(0.05)
    lines = playback.log
    assert hand.match.checkpoint.rolls > playback.state.rolls
    for _ in range(15):
        hand.app.frame(0.05)
        assert tray.busy
        assert (playback.log, playback.state.part(Battle).fighters[attack.target].life) == (lines, life)


def test_a_skipped_attack_ends_as_a_watched_one_does():
    outcomes = []
    for skipping in (True, False):
        hand, attack = about_to_attack(seed=2)
        hand.perform([attack.key])
        hand.await_question(skipping=skipping)
        outcomes.append((hand.match.digest, hand.scene.playback.log, hand.scene.theatre.tray.top_faces))
    assert outcomes[0] == outcomes[1]


def test_dont_ask_again_settles_the_question_and_those_like_it():
    hand = Stagehand("crossroads")
    while (request := hand.await_question()).why.topic is Topic.ACTION:
        hand.perform([EndTurn().key])
    topic, asked = request.why.topic, []
    hand.click("stop_asking")
    while (request := hand.await_question()) and request.state.round < 3:
        asked.append(request.why.topic)
        assert hand.perform([request.default.key])
    assert asked
    assert topic not in asked


def test_the_screen_survives_a_resize_and_a_new_language_in_mid_roll():
    hand, attack = about_to_attack()
    hand.perform([attack.key])
    hand.wait(0.5)
    hand.resize((1700, 800))
    hand.app.configure(language="fr")
    request = hand.await_question(skipping=False)
    assert hand.scene.playback.state.figures == request.state.figures


def test_conceding_leads_to_the_result(heist):
    heist.match.concede("heroes")
    heist.wait(0.1)
    assert heist.visits == ["result"]


def test_one_click_too_many_while_skipping_gives_no_order(heist):
    pixel = heist.bring_into_view(heist.a_square_to_go_to())
    heist.click("end")
    while not heist.scene.controls:
        heist.click(pixel)
    before = heist.match.digest
    heist.click(pixel)
    heist.keyboard(Command.CONFIRM)
    assert heist.scene.controls
    assert heist.match.digest == before


def test_a_pointer_left_on_the_victim_brings_neither_its_card_nor_a_tooltip():
    hand, attack = about_to_attack()
    victim = hand.square_of(attack.target)
    hand.click_square(victim)
    hero = hand.await_question(skipping=False).why.figure
    looks = hand.scene.playback.state.setup.looks
    assert (hand.scene.hud._card.name, hand.scene.legend.tip) == (looks[hero].name, None)
    hand.point(hand.bring_into_view(hand.square_of(hero)))
    hand.point(hand.bring_into_view(victim))
    assert hand.scene.hud._card.name == hand.scene.legend.tip.title == looks[attack.target].name


def test_a_pointer_left_on_the_end_of_the_turn_does_not_announce_the_end_of_the_next(heist):
    heist.click("end")
    heist.await_question(skipping=False)
    assert heist.scene.hud._decision.text == heist.scene.controls.instruction
    heist.point("undo" if heist.scene.find("undo") else "rewind")
    heist.point("end")
    assert heist.scene.hud._decision.text == heist.scene.controls.menu.main.slot.hint


def test_the_way_back_from_a_further_menu_goes_once_it_is_answered():
    hand = Stagehand("docks")
    hand.match.standing_orders |= {(side, Placing.FIGURE) for side in hand.session.seating.human_sides}
    hand.await_question()
    hand.click("weapons")
    assert hand.scene.find("back")
    hand.keyboard(Command.CONFIRM)
    assert not hand.scene.find("back")


def test_nobody_is_asked_whether_a_hero_acts_before_an_enemy_of_the_same_initiative():
    assert ("heroes", Topic.TIE) in Stagehand("crossroads").match.standing_orders


def test_the_offer_of_initiative_can_be_put_off_until_the_next_round():
    hand, offered = Stagehand("crossroads"), []
    while (request := hand.await_question()).state.round < 3:
        if request.why.topic is Topic.INITIATIVE_UNDER_THREAT:
            offered.append(request.state.round)
            hand.click("put_off")
        else:
            assert hand.perform([request.default.key])
    assert offered == [1, 2]


def test_a_handover_banner_goes_as_soon_as_the_player_takes_up_a_tool():
    hand = Stagehand("docks")
    while (request := hand.await_question()) and not hand.scene.hud.announcing:
        hand.perform([request.default.key])
    hand.click(hand.scene.controls.menu.tools[0].slot.key)
    hand.wait(0.3)
    assert not hand.scene.hud.announcing


def test_the_signpost_to_the_prize_is_not_hidden_by_the_zoom_buttons(monkeypatch):
    hand, places, lay_out = Stagehand("museum"), [], tags.lay_out
    hand.await_question()
    hand.wait(0.2)
    monkeypatch.setattr(tags, "lay_out", lambda *given: places.extend(place for _, place in lay_out(*given)) or ())
    hand.post()
    assert any(place.top == hand.scene.hud.board_focus.top + 10 for place in places)
    assert hand.scene.find("zoom_in").rect.collidelist(places) < 0


def test_after_an_attack_the_pointer_is_still_on_its_target_and_the_odds_are_those_of_the_next(monkeypatch):
    hand = Stagehand("crossroads")
    state = hand.await_question().state
    toughest = max(state.enemies_of(state.figures["ysoline"]), key=lambda it: state.part(Battle).fighters[it.id].life)
    first = hand.scene.controls.deed_at(toughest.square).forecast
    hand.wait(2)
    hand.click_square(toughest.square)
    hand.await_question(skipping=False)
    shown = []
    monkeypatch.setattr(hand.scene.hud, "set_forecast", shown.append)
    hand.post()
    assert hand.scene.cursor == toughest.square
    assert not hand.scene.theatre.tray.empty
    assert first != shown[-1] == hand.scene.controls.deed_at(toughest.square).forecast


def test_a_refusal_goes_once_the_pointer_moves_to_another_square(heist):
    heist.scene.hud.flash("No.")
    heist.point(heist.bring_into_view(heist.a_square_to_go_to()))
    assert heist.scene.hud._warning is None


def test_a_click_that_misses_a_short_hand_of_cards_does_not_reach_the_board():
    hand = Stagehand("crypt")
    hand.await_question()
    hud, cards = hand.scene.hud, [tool.slot for tool in hand.scene.controls.menu.tools if tool.slot.card]
    places = [hud.find(card.key).rect.center for card in cards]
    hud.set_actions(
        tuple(tool.slot for tool in hand.scene.controls.menu.tools if tool.slot not in cards[1:]), None, None
    )
    assert len(places) > 2
    assert all(map(hud.covers, places))


def test_a_question_about_a_far_attacker_shows_the_figure_that_decides():
    hand = Stagehand("reliquary")
    state, controls, camera = hand.await_question().state, hand.scene.controls, hand.scene.theatre.board.camera
    here = state.figures[controls.menu.figure].square
    controls.menu = replace(controls.menu, question="Which defence?", marks=(Ring(here.moved(24, 0), 1, Tone.DANGER),))
    hand.scene.director.look_at_decision(controls)
    camera.arrive()
    assert camera.shows([here])
