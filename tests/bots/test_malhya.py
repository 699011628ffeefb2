from dataclasses import replace

from game.bots.players import Player, play_out
from game.core.figures import Status
from game.core.fixtures import Bundle
from game.core.geometry import Square
from game.core.handling import EndTurn, GoTo
from game.core.objectives import DefeatAll, Steal
from game.core.setup import Item
from game.core.words import Words
from game.match.match import Match, Snapshot
from game.systems.malhya.battle import Attack, Battle, Hasten, Heal, Wait, Walk
from game.systems.malhya.sheet import Armour
from game.systems.malhya.tactics import careful, simple
from tests.support.boards import HEROES
from tests.systems.malhya.skirmish import ARCHER, CROSSBOWMAN, GUARD, HERO, ITEMS, set_fighter, skirmish

CUT, FLURRY = 0, 2
WITH_A_POTION = {"A": {"carrying": ("potion",)}}


def first_request(state, *answers):
    match = Match(Snapshot(state, seed=0))
    while match.request is None:
        match.advance()
    return match.peek(*answers) if answers else match.request


def turn_of_a(state, *answers):
    state.round, state.part(Battle).active = 1, "A"
    return first_request(state, *answers)


def winner(state, player=Player.BOT):
    match = Match(Snapshot(state, seed=0))
    list(play_out(match, {HEROES: player}))
    return match.checkpoint.outcome.winner


def test_the_row_depends_on_the_armour():
    def row_against(armour):
        state = skirmish("Aa", {"a": replace(GUARD, life=1, armour=armour)})
        set_fighter(state, "A", points=4)
        return careful(turn_of_a(state))[0].row

    assert row_against(Armour(melee=("blue",) * 4)) == FLURRY
    assert row_against(Armour()) in (CUT, FLURRY)


def test_it_finishes_off_the_wounded_enemy():
    tough = replace(GUARD, life=6)
    state = skirmish("aAb", {"a": tough, "b": tough})
    set_fighter(state, "b", life=1)
    assert careful(turn_of_a(state))[0].target == "b"


def test_an_archer_steps_out_of_contact_to_shoot():
    assert careful(turn_of_a(skirmish("...Aa", {"A": ARCHER}))) == (Walk(), GoTo(Square(2, 0)))


def test_it_keeps_its_last_point_for_defence():
    state = skirmish("...Aa")
    set_fighter(state, "A", points=1)
    assert careful(turn_of_a(state)) == (EndTurn(),)


def test_it_drinks_when_badly_hurt_and_not_for_a_scratch():
    for life, drinks in ((3, True), (7, False)):
        state = skirmish("Aa", changes=WITH_A_POTION)
        set_fighter(state, "A", life=life)
        assert (careful(turn_of_a(state)) == (Heal("potion", "A"),)) is drinks


def test_it_walks_over_to_revive_a_fallen_ally():
    state = skirmish("B..Aa", changes=WITH_A_POTION | {"B": {"status": Status.FALLEN}})
    set_fighter(state, "B", life=0)
    assert careful(turn_of_a(state)) == (Walk(), GoTo(Square(1, 0)))


def test_it_buys_initiative_only_when_it_can_still_strike_as_hard():
    assert careful(first_request(skirmish("Aa"))) == (Hasten("A"),)
    assert careful(first_request(skirmish("Aa", {"a": replace(GUARD, initiative=9)}))) == (Wait(),)


def test_it_picks_up_a_dropped_prize_and_escapes_through_a_door():
    items = ITEMS | {"relic": Item(Words.of("Relic"))}
    state = skirmish(">..+..A....#a", objectives={HEROES: [Steal("relic")]}, items=items)
    state.fixtures["bundle"] = Bundle("bundle", Square(10, 0), ("relic",))
    assert winner(state) == winner(state, Player.SIMPLE) == HEROES


def test_it_goes_after_an_enemy_that_never_comes():
    turret = replace(CROSSBOWMAN, move=0)
    state = skirmish(
        "A....+..........a", {"A": replace(HERO, life=30), "a": turret}, objectives={HEROES: [DefeatAll()]}
    )
    assert winner(state) == winner(state, Player.SIMPLE) == HEROES


def test_both_bots_answer_when_asked_only_for_the_square():
    request = turn_of_a(skirmish("A...a"), Walk())
    assert careful(request) == simple(request) == (GoTo(Square(3, 0)),)


def test_simple_attacks_whoever_is_in_reach():
    assert simple(turn_of_a(skirmish("Aa"))) == (Attack("a", CUT),)
