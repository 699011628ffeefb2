from dataclasses import replace

import pytest

from game.core.geometry import Square
from game.core.objectives import DefeatAll, progress
from game.core.templates import Blast
from game.match.carrying import carried_over, member_of
from game.match.free_table import casting, handling, laying, rolling, sights
from game.match.free_table.tabletop import RefusedError, Tabletop, by_hand, in_play, laid_out
from game.stealth.heist import Heist
from game.systems.malhya.dice import STANDARD_DICE
from game.systems.malhya.sheet import Rules
from game.text.translator import translator
from game.view.overlays import Link
from tests.contract.games import start_of
from tests.match.free_table.meddling import meddle
from tests.match.free_table.positions import FAR_AWAY, HERE, REFEREED, bare, face_to_face, moulds

say = translator("en")


def life(state, figure):
    return by_hand(state).counters(state, figure)[0]


def test_a_figure_goes_only_where_there_is_room():
    state, hero, enemy = face_to_face("malhya")
    for square in enemy.square, Square(0, 0), Square(1, 1), Square(11, 2), Square(-3, 99):
        with pytest.raises(RefusedError):
            handling.move(state, hero, square)


@pytest.mark.parametrize("system", REFEREED)
def test_an_engagement_shows_for_as_long_as_two_enemies_touch(system):
    state, _, enemy = face_to_face(system)
    apart = handling.move(state, enemy, FAR_AWAY).state
    assert [any(isinstance(mark, Link) for mark in sights.stage(it).marks) for it in (state, apart)] == [True, False]


def test_a_group_follows_its_first_figure_in_formation_and_any_other_moves_alone():
    group = next(mould for mould in moulds("muthos").values() if mould.count > 2)
    state = casting.add(laid_out(bare("muthos").start), group, "blue", Square(3, 6)).state
    first, second, *_ = before = state.standing()
    assert [it.square for it in handling.move(state, first, Square(4, 6)).state.standing()] == [
        it.square.moved(1, 0) for it in before
    ]
    assert len(set(handling.move(state, second, FAR_AWAY).state.standing()) - set(before)) == 1


def test_a_new_sheet_keeps_the_wounds_but_never_fells():
    state, hero, _ = face_to_face("malhya")
    state, sheet = handling.count(state, hero, life(state, hero), -3).state, member_of(state, hero.id).sheet
    lives = [life(casting.rewrite(state, hero, replace(sheet, life=most)).state, hero) for most in (20, 2)]
    assert [(it.value, it.most) for it in lives] == [(17, 20), (1, 2)]


def test_new_rules_reach_a_running_position():
    state, _, _ = face_to_face("malhya")
    rules = Rules((("red", replace(STANDARD_DICE["red"], faces=("H",) * 6)),))
    assert by_hand(state).rules(carried_over(state, {}, rules)) == rules


def test_a_token_that_leaves_the_box_leaves_the_table():
    state = laying.put_token(laid_out(bare("none").start), "fire", HERE).state
    assert not carried_over(state, {}, replace(by_hand(state).rules(state), tokens=())).part(Tabletop).chits


def test_a_figure_falls_at_no_life_and_gets_up_with_one():
    state, hero, _ = face_to_face("hell_dorado")
    state = handling.count(state, hero, life(state, hero), -life(state, hero).value).state
    fallen = state.figures[hero.id]
    assert fallen.fallen
    assert handling.count(state, fallen, life(state, fallen), 1).state.figures[hero.id].standing


def test_a_removed_figure_no_longer_has_to_be_defeated():
    state = laid_out(start_of("crossroads"))
    enemy = next(figure for figure in state.standing() if state.is_scripted(figure))
    needed = [progress(it, "heroes", DefeatAll()).needed for it in (state, casting.remove(state, enemy).state)]
    assert needed[1] == needed[0] - 1


def test_an_enemy_cannot_be_given_to_a_player_who_could_not_lead_it():
    state, _, enemy = face_to_face("malhya")
    with pytest.raises(RefusedError) as refusal:
        casting.change_side(state, enemy, "blue")
    assert "does not suit Blue" in say(refusal.value.reason)


def test_a_patrol_that_is_moved_stands_sentry():
    state = laid_out(start_of("reliquary"))
    name = next(name for name, guard in state.part(Heist).guards.items() if not guard.is_sentry)
    square = state.part(Heist).guards[name].route[1]
    assert handling.move(state, state.figures[name], square).state.part(Heist).guards[name].route == (square,)


def test_no_game_starts_without_two_sides():
    state, _, enemy = face_to_face("muthos")
    with pytest.raises(RefusedError):
        in_play(casting.remove(state, enemy).state)


def test_a_blast_deviates_by_the_distance_asked():
    state = laying.lay(face_to_face("hell_dorado")[0], Blast.on(HERE, 2)).state
    (landed,) = laying.deviate(state, 1, squares=1).state.part(Tabletop).templates
    assert abs(complex(*landed.origin) - complex(7.5, 6.5)) == pytest.approx(1)


def test_a_roll_adds_up_its_numbers_and_comes_again_only_from_the_same_position():
    state, dice = face_to_face("malhya")[0], [rolling.PLAIN_DICE[name] for name in ("d00", "d10", "d20", "d20")]
    first = rolling.roll(state, 1, dice)
    tens, *others = first.lines[0].working[0].faces
    assert f"Total {10 * tens + sum(others) + 3}." in say(first.lines[0].text)
    assert rolling.roll(state, 1, dice).lines == first.lines != rolling.roll(first.state, 1, dice).lines


def test_the_tape_tells_the_walk_from_the_straight_line():
    said = say(sights.measure(face_to_face("malhya")[0], Square(4, 2), Square(6, 3))[0])
    assert said == "2 squares counted · 2.2 in a straight line · 11 on foot · out of sight"


@pytest.mark.parametrize("name", ["reliquary", "ash-gate", "docks", "lerna", "crypt"])
def test_a_game_goes_on_whatever_is_done_to_it(name):
    meddle(name, 1, visits=2, edits=6, steps=6)
