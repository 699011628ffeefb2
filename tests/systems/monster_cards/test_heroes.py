from dataclasses import replace

import pytest

from game.core.events import Fell, Left, Took
from game.core.figures import Status
from game.core.geometry import Square
from game.core.handling import EndTurn, Force, GoTo, Leave, Swing, Use
from game.core.setup import Item
from game.core.words import Words
from game.systems.monster_cards.attack_events import BombLanded, Braced, Plunged, Slammed, Struck, TrapSprung
from game.systems.monster_cards.battle import Battle, Snare
from game.systems.monster_cards.events import Taunted
from game.systems.monster_cards.heroes import actions, destinations
from game.systems.monster_cards.options import Attack, Discard, Dose, Endure, Hindrance, Name, Play, Spend, Walk
from game.systems.monster_cards.sheet import Bomb, Heal, Shield, Strike, Trap
from tests.support.tables import rolls
from tests.systems.monster_cards.lair import (
    HIT,
    MISS,
    SKELETON,
    card,
    change,
    fighter,
    hero_does,
    holding,
    lair,
    monster_does,
)

DASH = card(dash=2)
ARMOURED = replace(SKELETON, defence=2)


def striker(**strike):
    return holding(card(strike=Strike(**strike)))


def refusal(state, option):
    found = actions(state, state.figures["A"])[option]
    return found and found.reason


def test_hits_are_on_four_and_blocks_on_five():
    state = lair("Aa", A=holding(DASH, attack=4), a=ARMOURED)
    struck = hero_does(state, "A", Attack(0), Name("a"), rolls(3, 4, 5, 6), rolls(4, 5)).only(Struck)
    assert (struck.hits, struck.blocks, fighter(state, "a").life) == (3, 1, 1)
    assert (fighter(state, "a").hurt_by, fighter(state, "A").moves) == (("A",), 4)


def test_no_defence_is_rolled_against_a_miss_and_a_miss_hurts_nobody():
    state = lair("Aa", A=holding(DASH), a=ARMOURED)
    hero_does(state, "A", Attack(0), Name("a"), MISS)
    assert fighter(state, "a").hurt_by == ()


def test_a_hero_may_discard_before_the_roll_for_one_more_defence_die():
    state = lair("Aa", A=holding(DASH, DASH))
    table = monster_does(state, Discard(1), HIT, rolls(5))
    assert (table.only(Struck).damage, fighter(state, "A").hand, fighter(state, "A").discards) == (0, (0,), (1,))
    assert not monster_does(lair("Aa", A=holding(DASH)), Endure(), HIT).all(Braced)


def test_height_adds_an_attack_die_and_cover_a_defence_die():
    state = lair("A.=a", A=holding(DASH, range=3), setup={"under": {"A": "^"}})
    blow = hero_does(state, "A", Attack(0), Name("a"), rolls(1, 1)).only(Struck).blow
    assert (blow.attack, blow.defence) == (2, 1)


def test_a_move_can_be_split_and_a_door_costs_one_square():
    state = lair("A.+...#a")
    hero_does(state, "A", Walk(), GoTo(Square(1, 0)))
    assert destinations(state, state.figures["A"])[-1] == Square(3, 0)
    hero_does(state, "A", Swing("door 1"))
    hero_does(state, "A", Walk(), GoTo(Square(3, 0)))
    assert refusal(state, Walk()) is refusal(state, Swing("door 1")) is Hindrance.NO_MOVES_LEFT


def test_two_cards_a_turn_besides_the_quick_ones():
    state = lair("Aa", A=holding(DASH, DASH, DASH, card(dash=1, quick=True)))
    hero_does(state, "A", Play(0))
    hero_does(state, "A", Play(1))
    assert refusal(state, Play(2)) is refusal(state, Attack(3)) is Hindrance.NO_PLAYS_LEFT
    hero_does(state, "A", Play(3))
    assert fighter(state, "A").moves == 9


def test_a_card_with_nothing_to_aim_at_is_refused():
    state = lair("A.a", A=striker())
    assert refusal(state, Play(0)) is refusal(state, Attack(0)) is Hindrance.NO_TARGET
    assert refusal(state, Spend(0)) is Hindrance.NO_OBJECT


def test_any_card_uses_an_object_or_forces_a_lock():
    state = lair("$A+.a", A=holding(DASH, DASH), setup={"changes": {"door 1": {"locked": True}}})
    assert Square(2, 0) not in destinations(state, state.figures["A"])
    assert hero_does(state, "A", Spend(0), Use("chest 1")).only(Took)
    hero_does(state, "A", Spend(1), Force("door 1"))
    assert (state.fixtures["door 1"].open, fighter(state, "A").plays) == (True, 0)


def test_leaving_is_free():
    state = change(lair("A#a", setup={"under": {"A": ">"}}), "A", moves=0, plays=0)
    assert hero_does(state, "A", Leave()).only(Left)


def test_one_hero_ends_the_turn_of_the_whole_side():
    state = lair("AB#a")
    hero_does(state, "A", EndTurn())
    assert fighter(state, "B").done


@pytest.mark.parametrize(("picture", "dice"), [("AaB", 4), ("BAa", 1)])
def test_flanking_needs_an_ally_in_contact_with_the_target(picture, dice):
    hero_does(lair(picture, A=striker(flank=3)), "A", Play(0), Name("a"), rolls(*[1] * dice))


def test_a_thrown_knife_needs_range_and_sight():
    table = hero_does(lair("c#A..ab", A=striker(range=3)), "A", Play(0), Name("a"), MISS)
    refused = {name.figure: why.reason for name, why in table.requests[-1].refused.items()}
    assert refused == {"b": Hindrance.OUT_OF_RANGE, "c": Hindrance.OUT_OF_SIGHT}


def test_piercing_takes_defence_dice_away():
    table = hero_does(lair("Aa", A=striker(pierce=3), a=ARMOURED), "A", Play(0), Name("a"), HIT)
    assert (table.only(Struck).blow.pierce, table.only(Struck).damage) == (2, 1)


def test_a_sweep_rolls_once_against_every_enemy_in_contact():
    table = hero_does(lair("aAbc", A=striker(sweep=True), b=ARMOURED), "A", Play(0), HIT, rolls(6, 1))
    assert {event.victim: event.damage for event in table.all(Struck)} == {"a": 1, "b": 0}


@pytest.mark.parametrize(
    ("picture", "column", "life"),
    [
        ("Aa...", 3, 3),
        ("Aa.#", 2, 2),
        ("Aa+.", 1, 2),
        ("Aab.", 1, 2),
        ("Aa", 1, 2),
        ("Aa.~", 2, 0),
        ("Aaa~\n.aa~", 1, 3),
    ],
    ids=["free", "wall", "door", "figure", "edge", "pit", "large"],
)
def test_a_push_needs_no_hit(picture, column, life):
    state = lair(picture, A=striker(push=2))
    table = hero_does(state, "A", Play(0), Name("a"), MISS)
    assert (state.figures["a"].square.x, fighter(state, "a").life) == (column, life)
    assert (len(table.all(Slammed)), len(table.all(Plunged))) == (life == 2, life == 0)
    assert state.figures["a"].fallen == (life == 0)


def test_a_push_into_a_trap_springs_it():
    state = lair("Aa...", A=holding(card(trap=Trap(2, range=2)), card(strike=Strike(push=3))))
    hero_does(state, "A", Play(0), GoTo(Square(2, 0)))
    hero_does(state, "A", Play(1), Name("a"), MISS)
    assert (state.figures["a"].square.x, fighter(state, "a").life, state.part(Battle).snares) == (2, 1, {})


def test_a_trap_needs_a_free_square_outside_a_doorway():
    table = hero_does(lair("~.A/a", A=holding(card(trap=Trap(1, range=2)))), "A", Play(0), GoTo(Square(1, 0)))
    assert list(table.requests[-1].options.values()) == [GoTo(Square(1, 0))]


def test_a_trap_spares_heroes_and_ends_a_monsters_activation():
    state = lair(".A.a")
    state.part(Battle).snares[Square(2, 0)] = Snare("A", 1)
    hero_does(state, "A", Walk(), GoTo(Square(2, 0)))
    hero_does(state, "A", Walk(), GoTo(Square(1, 0)))
    table = monster_does(state)
    assert (table.only(TrapSprung).victim, table.all(Struck), fighter(state, "a").hurt_by) == ("a", [], ("A",))


def test_a_monster_steps_over_a_trap_where_it_could_not_stop():
    state = lair("A.ba")
    state.part(Battle).snares[Square(2, 0)] = Snare("A", 1)
    assert not monster_does(state, MISS).all(TrapSprung)


def test_a_bomb_attacks_friend_and_foe():
    state = lair("A..Bab..c", A=holding(card(bomb=Bomb(1))))
    table = hero_does(state, "A", Play(0), GoTo(Square(4, 0)), rolls(3), HIT)
    assert [event.victim for event in table.all(Struck)] == ["B", "a", "b"]


def test_a_bomb_that_is_badly_thrown_deviates():
    state = lair("A...a..b", A=holding(card(bomb=Bomb(1))))
    landed = hero_does(state, "A", Play(0), GoTo(Square(4, 0)), rolls(2), rolls(3), MISS).only(BombLanded)
    assert (landed.hour, landed.covered) == (3, ("b",))


def test_a_shield_goes_to_an_ally_and_a_guard_to_the_hero():
    state = lair("AB#a", A=holding(card(shield=Shield(2), guard=1)))
    hero_does(state, "A", Play(0), Name("B"))
    assert (fighter(state, "A").defence, fighter(state, "B").defence) == (1, 2)


def test_a_taunt_carries_through_walls_up_to_its_distance():
    assert hero_does(lair("A#ab", A=holding(card(taunt=2))), "A", Play(0)).only(Taunted).monsters == ("a",)


def test_a_card_played_in_this_turn_cannot_be_drawn_again():
    state = lair("A#a", A=holding(card(draw=3, quick=True, copies=2)))
    hero_does(state, "A", Play(0), rolls(1))
    hero_does(state, "A", Play(0))
    assert fighter(state, "A").hand == ()


def test_a_hero_with_no_life_falls_unconscious_and_discards_its_hand():
    state = change(lair("Aa", A=holding(DASH, DASH)), "A", life=1)
    monster_does(state, Endure(), HIT)
    assert (state.figures["A"].status, fighter(state, "A").hand, fighter(state, "A").discards) == (
        Status.FALLEN,
        (),
        (0, 1),
    )


def test_a_healed_hero_gets_up_beside_whoever_took_its_square_and_waits_for_the_next_turn():
    state = change(lair("A.B#a", A=holding(card(heal=Heal(9)))), "B", life=0, moves=0, plays=0)
    Fell("B").apply(state)
    hero_does(state, "A", Walk(), GoTo(Square(2, 0)))
    hero_does(state, "A", Play(0), Name("B"))
    assert (state.figures["B"].standing, state.figures["B"].square, fighter(state, "B").life) == (True, Square(1, 0), 6)
    assert [option for option, refused in actions(state, state.figures["B"]).items() if not refused] == [EndTurn()]


def test_a_potion_costs_a_card_and_is_used_up():
    setup = {"items": {"potion": Item(Words(), heals=3)}, "changes": {"A": {"carrying": ("potion",)}}}
    state = change(lair("AB#a", A=holding(DASH), setup=setup), "B", life=1)
    table = hero_does(state, "A", Spend(0), Dose("potion", "B"))
    assert table.requests[-1].refused[Dose("potion", "A")].reason is Hindrance.UNHURT
    assert (fighter(state, "B").life, state.figures["A"].carrying) == (4, ())
