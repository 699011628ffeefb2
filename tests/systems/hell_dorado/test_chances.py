from dataclasses import replace

import pytest

from game.core.geometry import Square
from game.core.handling import GoTo
from game.match.duels import Bout
from game.odds.explorer import odds
from game.systems.hell_dorado.attacks import roll_out
from game.systems.hell_dorado.battle import Intent
from game.systems.hell_dorado.chances import fates, landings
from game.systems.hell_dorado.duel import Kind, Situation, Terms
from game.systems.hell_dorado.options import Give, Target, Turn, Wield
from game.systems.hell_dorado.planning import plan
from game.systems.hell_dorado.record import HELL_DORADO
from game.systems.hell_dorado.sheet import Condition, DirectAttack, Order, PowerRow, Weapon
from game.systems.keys import NoKeys
from game.systems.system import Duel
from tests.systems.hell_dorado.field import BOMB, BOW, BREATH, field, on, sheet

DEFENDER = sheet(protection=1, defence=4)
CURSE = DirectAttack(2, 4)


def lobbed(x):
    return Intent("A", Wield(0), GoTo(Square(x, 0)))


@pytest.mark.parametrize(
    ("picture", "attacker", "intent", "terms"),
    [
        ("AbC", sheet(combat=6), on("b"), Terms(Kind.MELEE, Situation(supporters=1))),
        ("A.....=b", sheet(BOW), on("b"), Terms(Kind.SHOT, Situation(1, distance=7, cover=True))),
        ("A..bC", sheet(BOW, shooting=6), on("b"), Terms(Kind.SHOT, Situation(1, distance=3, engaged_defences=(3,)))),
        ("A.bCd", sheet(BREATH), Intent("A", Wield(0), Turn(90)), Terms(Kind.CONE, Situation(1, enemies_in_area=2))),
        ("A........b", sheet(BOMB), lobbed(9), Terms(Kind.BLAST, Situation(1, distance=9))),
        (
            "A..b",
            sheet(orders=(Order(range=5, direct=CURSE),)),
            Intent("A", Give(0), Target("b")),
            Terms(Kind.DIRECT, Situation(direct=CURSE)),
        ),
    ],
)
def test_the_odds_on_the_board_are_those_of_the_same_duel(picture, attacker, intent, terms):
    on_the_board = fates(field(picture, A=attacker, b=DEFENDER), intent)
    duel = Bout(HELL_DORADO, Duel(attacker, DEFENDER, NoKeys(), terms, {})).odds()
    assert on_the_board["b"].damage == pytest.approx(duel["defender"])
    assert (on_the_board["A"].damage if "A" in on_the_board else {0: 1}) == pytest.approx(duel["attacker"])


def test_the_chances_of_killing_of_dying_and_of_a_state():
    cudgel = Weapon((PowerRow(1, Condition.STUNNED, 1), 9, 9, 9, 9))
    found = fates(
        field("Ab", A=sheet(cudgel, combat=2, life=2, defence=6), b=sheet(life=9, combat=1, defence=4)), on("b")
    )
    assert (found["b"].dies, found["b"].hurt, found["A"].dies) == pytest.approx((1 / 4, 3 / 4, 1 / 6))
    assert found["b"].conditions == pytest.approx({Condition.STUNNED: 1 / 2})


def test_friends_share_the_risk_of_a_shot_into_their_melee():
    found = fates(field("...C\nA..b\n...D", A=sheet(BOW, shooting=2)), on("b"))
    assert {name: fate.reached for name, fate in found.items()} == pytest.approx({"b": 1 / 2, "C": 1 / 4, "D": 1 / 4})


def test_taking_a_blasts_victims_one_by_one_gives_the_odds_of_the_whole_attack():
    state = field("A..#...\n.....b.\n..C#...", A=sheet(replace(BOMB, range=2), shooting=1))
    intent = Intent("A", Wield(0), GoTo(Square(3, 1)))
    attack = plan(state, intent)
    whole = odds(lambda table: {blow.victim.figure: blow.suffered for blow in roll_out(table, attack)}.get("C", 0))
    assert fates(state, intent)["C"].damage == pytest.approx(whole)


def test_a_blast_lands_on_its_aim_or_on_one_of_sixty_other_points():
    attack = plan(field("A...b", A=sheet(BOMB, shooting=4)), lobbed(4))
    places = landings(attack)
    assert (len(places), sum(places.values()), places[attack.aimed]) == pytest.approx((61, 1, (2 / 3) ** 5))
