"""What the screen is given of a Muthos game: its menus, its marks and its cues."""

import pytest

from game.core.events import Fell, Rolled
from game.core.geometry import Square
from game.core.handling import EndTurn, GoTo
from game.core.setup import Phase
from game.match import presenting
from game.match.match import Match, Snapshot
from game.storage.shelf import find_scenario
from game.systems.muthos.battle import Battle
from game.systems.muthos.events import TokenDrawn
from game.systems.muthos.fight_events import Decided, Wounded
from game.systems.muthos.options import Activate, Adjust, Charge, March, Strike, Target, Topic
from game.systems.muthos.presenter.wording import FALL_ICON
from game.text.translator import translator
from game.ui.scenes.play.controls import Controls
from game.view.cast import tone_of
from game.view.cues import Bill, Hold, Lay, Log, Tempo
from game.view.dice import Chips, Grant, PairOff, Throw
from game.view.overlays import Arrow, Link, Meter
from game.view.stage import Ghost, Route, Tag
from tests.contract.shown import check_shown
from tests.systems.muthos.field import ARCHER, HERACLES, HYDRA, HYLAS, WARRIOR, field

said = translator("en")

APART = """
    . . . . . . . . . . . . . . . . . . . .
    . . . . . . . A D . . . . . . . . . . .
    . . . . . . . B E . . . z . . . . . . .
    . . . . . . . C . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . .
"""


def to_play(picture, *groups, **sheets):
    """A match in which the token of A's side has just been drawn."""
    state = field(picture, *groups, **sheets)
    state.phase, state.part(Battle).token = Phase.COMBAT, state.figures["A"].side
    match = Match(Snapshot(state, seed=3))
    match.advance()
    return match


def menu_of(match, *selection):
    return presenting.menu(match.request, match.peek, selection)


def tool(match, key, *selection):
    return next(it for it in menu_of(match, *selection).tools if it.slot.key == key)


def on(match, key, figure):
    return tool(match, key).aim(match.request.state.figures[figure].square)


def of(kind, things):
    return [thing for thing in things if isinstance(thing, kind)]


def narrated(match, *answers):
    """Each event of the action with its cues. Every later question takes its default."""
    state, events, told = match.checkpoint.copy(), list(match.advance(*answers)), []
    while match.request and match.request.why.topic in (Topic.SPARE_DIE, Topic.CASUALTY):
        check_shown(menu_of(match))
        events += match.advance(match.request.default)
    for event in events:
        told.append((event, presenting.narrate(event, state)))
        event.apply(state)
    return told


@pytest.fixture
def warriors():
    return to_play(APART, "ABCDE", ABCDE=WARRIOR, z=HERACLES)


def test_one_click_marches_the_group_to_the_formation_that_was_shown(warriors):
    deed = tool(warriors, "act").aim(Square(3, 2))
    assert deed.answers == (Activate("A"), March(), GoTo(Square(3, 2)))
    warriors.advance(*deed.answers)
    figures = warriors.checkpoint.figures
    assert {ghost.square for ghost in of(Ghost, deed.marks)} == {figures[name].square for name in "ABCDE"}


def test_a_click_on_any_figure_selects_its_group(warriors):
    state = warriors.request.state
    assert menu_of(warriors).selection.at(state, state.figures["E"].square) == "A"


def test_a_click_on_an_enemy_charges_and_strikes_with_the_odds_of_both_sides(warriors):
    deed = on(warriors, "act", "z")
    assert deed.answers == (Activate("A"), Charge(), Target("z"), Strike())
    assert [len(pool) for pool in deed.billing.pools] == [4, 2]
    assert sum(deed.forecast.chances) == pytest.approx(1) == sum(deed.forecast.reply.chances)
    assert [said(factor.reasons).replace("\u00a0", " ") for factor in deed.forecast.factors] == [
        "Attack 3, support +1",
        "Attack 2",
        "4+, 3+, might cancels numbers",
        "medium +1, invulnerable",
    ]
    assert any(route.intended for route in of(Route, deed.marks))


def test_a_melee_of_more_groups_plays_faster_and_the_usual_pace_follows():
    def paces(picture):
        told = narrated(to_play(picture), Activate("A"), Strike())
        return [cue.pace for _, cues in told for cue in of(Tempo, cues)]

    (duel, after), (brawl, _) = paces("#Ay#"), paces("#yAz#")
    assert after == 1 < duel < 2 < brawl


def test_the_board_shows_contacts_supporters_and_capacity(warriors):
    warriors.advance(*on(warriors, "charge", "z").answers)
    marks = presenting.stage(warriors.request.state).marks
    assert (len(of(Link, marks)), len(of(Arrow, marks))) == (3, 2)
    assert [(meter.filled, meter.notches) for meter in of(Meter, marks)] == [(6, 6)]


def test_the_selected_figure_can_be_adjusted_after_a_move_and_not_before(warriors):
    assert tool(warriors, "adjust").slot.refusal
    warriors.advance(*tool(warriors, "act").aim(Square(5, 2)).answers)
    warriors.advance()
    adjust = tool(warriors, "adjust", "C")
    square = min(adjust.marks()[0].squares)
    assert adjust.aim(square).answers == (Adjust("C"), GoTo(square))
    assert not adjust.aim(Square(19, 0)).answers


def test_a_rout_that_would_leave_the_table_is_warned_of():
    match = to_play(". . . . .\n. A z . .\n. . . . .")
    deed = on(match, "act", "z")
    assert "off the table" in said(deed.hint)
    assert any("Off the table" in said(tag.text) for tag in of(Tag, deed.marks))


def test_a_target_out_of_range_says_so_and_is_approached():
    deed = on(to_play("A . . . . . . . . . . z", A=ARCHER), "act", "z")
    assert said(deed.hint) == "Too far: a shot carries 6 squares. March nearer instead."
    assert March() in deed.answers


def test_a_withdrawal_shows_the_odds_of_its_free_strike():
    deed = tool(to_play(". . . A z"), "withdraw").aim(Square(0, 0))
    assert deed.forecast.chances == pytest.approx((0.25, 0.5, 0.25))


def test_the_bag_is_shown_before_its_token_and_the_track_counts_what_is_left(warriors):
    state = warriors.request.state
    ours, theirs = (state.figures[name].side for name in "Az")
    cues = presenting.narrate(TokenDrawn(ours, (ours, ours, theirs)), state)
    assert [len(row) for row in cues[0].billing.pools] == [2, 1]
    assert [type(cue) for cue in of(Bill | Throw | Log, cues)] == [Bill, Throw, Log]
    assert [purse.points for purse in presenting.track(state).purses] == [0, 1]


def test_saves_cancel_the_hits_shown_and_losses_fall_together_after_every_attack(warriors):
    told = narrated(warriors, *on(warriors, "act", "z").answers)
    check_shown([cues for _, cues in told])
    cues = [cue for _, cues in told for cue in cues]
    assert of(Grant, cues)
    for grant, pairing in zip(of(Grant, cues), of(PairOff, cues), strict=True):
        assert grant.chips == pairing.blocked == Chips(0, "broadsword")
        assert grant.count >= pairing.pairs
    fight = told[: next(place for place, (event, _) in enumerate(told) if isinstance(event, Decided))]
    losses = [place for place, (event, _) in enumerate(fight) if isinstance(event, Wounded | Fell)]
    assert losses
    assert not any(isinstance(event, Rolled) or of(Hold, cues) for event, cues in fight[losses[0] :])


def test_a_group_is_deployed_as_one_and_keeps_its_shape():
    match = Match(Snapshot(find_scenario("colchis").start, seed=1))
    while not match.request:
        match.advance()
    before = match.request.state.figures
    leader = before["warriors"].square
    deed = menu_of(match, "warriors").tools[0].aim(leader.moved(1, 0))
    match.advance(*deed.answers)
    group = [figure for figure in match.checkpoint.figures.values() if figure.group == "warriors"]
    assert all(figure.square == before[figure.id].square.moved(1, 0) for figure in group)
    assert len(deed.marks) == len(group)


def test_the_adjusting_tool_stays_in_hand_when_another_figure_is_clicked(warriors):
    warriors.advance(*tool(warriors, "act").aim(Square(5, 2)).answers)
    warriors.advance()
    controls = Controls(warriors.request, warriors.peek, (), pytest.fail, pytest.fail, lambda *_: None)
    controls.press("adjust")
    controls.click(warriors.request.state.figures["E"].square, adding=False)
    assert (controls.selected, controls.tool.slot.key) == (("E",), "adjust")


def test_in_a_shared_melee_the_dice_of_a_group_stand_apart_from_its_name():
    match = to_play("A z B", AB=WARRIOR, z=HERACLES)
    reasons = said(on(match, "act", "z").forecast.factors[0].reasons)
    assert reasons.count("\u00a0(1)") == 2


CROWD = """
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . A . C . . . . . . . .
    . . . . . . . . B z D . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
"""


def test_a_crowded_melee_draws_one_rout_of_ours_and_its_tags_are_named_and_cover_nobody():
    match = to_play(CROWD, "AB", z=HYDRA)
    marks = on(match, "act", "z").marks
    hydra = match.request.state.figures["z"].square
    assert len([route for route in of(Route, marks) if route.squares[0] != hydra]) == 1
    assert all(tag.callout and tag.subject for tag in of(Tag, marks))
    told = narrated(match, Activate("A"), Strike())
    counts = [tag for _, cues in told for cue in of(Lay, cues) for tag in of(Tag, cue.marks)]
    assert counts
    assert all(tag.callout for tag in counts)


def test_the_rout_of_an_ally_is_drawn_if_it_would_leave_the_table():
    match = to_play(". . . . . . . A z B .\n" + ". . . . . . . . . . .\n" * 2, z=HYDRA)
    assert any("Off the table" in said(tag.text) and tag.subject for tag in of(Tag, on(match, "act", "z").marks))


def test_a_charge_that_does_not_strike_puts_no_losses_on_the_board(warriors):
    deed = on(warriors, "charge", "z")
    assert deed.forecast
    assert not of(Tag, deed.marks)


def test_a_capacity_is_numbered_only_while_a_charge_is_weighed(warriors):
    deed = on(warriors, "charge", "z")
    assert [meter.numbered for meter in of(Meter, deed.marks)] == [True]
    warriors.advance(*deed.answers)
    assert [meter.numbered for meter in of(Meter, presenting.stage(warriors.request.state).marks)] == [False]


def test_the_outcomes_of_a_melee_have_the_colour_of_the_camp_they_befall(warriors):
    state = warriors.request.state
    ours, theirs = (tone_of(state, state.figures[name].side) for name in "Az")
    risks = on(warriors, "act", "z").forecast.risks
    assert [risk.tone for risk in risks] == [ours, theirs, ours]
    assert [said(risk.label) for risk in risks[1:]] == ["Defenders routed", "Attackers routed"]


@pytest.mark.parametrize(
    ("picture", "words"),
    [
        ("A . B . z", "choose a group, then"),
        ("B . . A z", "withdraw, or choose another group"),
        ("A . . . z", "Choose an enemy or a square"),
        (". . . A z", "Choose the enemy to strike"),
    ],
)
def test_a_token_offers_only_what_can_be_done(picture, words):
    assert words in said(tool(to_play(picture), "act", "A").instruction)


def test_a_card_keeps_the_size_of_the_group_apart_from_its_name():
    state = find_scenario("lerna").start
    match = Match(Snapshot(state, seed=5))
    while not match.request:
        match.advance()
    state = match.request.state
    warrior = next(figure for figure in state.figures.values() if state.setup.looks[figure.id].group)
    assert said(presenting.card(state, warrior).subtitle).endswith(" · 5 figures")


def test_a_march_says_whether_it_gets_there_and_is_logged(warriors):
    near, far = (tool(warriors, "act").aim(square) for square in (Square(5, 2), Square(19, 4)))
    assert (said(near.hint), said(far.hint)) == ("March here.", "Out of reach: march as near as possible.")
    lines = [said(cue.text) for _, cues in narrated(warriors, *near.answers) for cue in of(Log, cues)]
    assert any(line.startswith("March: ") for line in lines)


def test_archers_who_would_charge_are_told_why_they_cannot_shoot():
    deed = on(to_play("A # z\n. . .", A=ARCHER), "act", "z")
    assert Charge() in deed.answers
    assert said(deed.hint).startswith("No line of sight. Charge")


def test_a_charge_numbers_the_capacity_of_its_target_alone():
    match = to_play("A . . y . . . x B z\nC . . . . . . . . .", "AC")
    deed = tool(match, "charge", "A").aim(Square(3, 0))
    numbered = {meter.base.corner: meter.numbered for meter in of(Meter, deed.marks)}
    assert numbered == {Square(3, 0): True, Square(8, 0): False}


def test_a_rare_fall_is_tagged_in_a_duel_and_not_in_a_crowd():
    def tagged(picture, **sheets):
        marks = on(to_play(picture, z=WARRIOR, **sheets), "act", "z").marks
        return [said(tag.text) for tag in of(Tag, marks) if tag.icon == FALL_ICON]

    assert tagged("# A z #", A=HYLAS) == ["3%"]
    assert tagged("# A z B #") == []


def test_a_group_that_does_nothing_with_its_token_is_logged(warriors):
    lines = [said(cue.text) for _, cues in narrated(warriors, Activate("A"), EndTurn()) for cue in of(Log, cues)]
    assert lines[0].startswith("No action: ")
