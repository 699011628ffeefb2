from collections import Counter
from dataclasses import replace

import pytest

from game.odds.explorer import odds
from game.storage.duel import find_duel
from game.systems.muthos.chances import fate_of, melee_odds
from game.systems.muthos.fight import fight
from game.systems.muthos.planning import melee_of, shot_of
from game.systems.muthos.sheet import Options, PushBack
from tests.systems.muthos.field import ARCHER, HERACLES, HERO, WARRIOR, field, wound


def test_heracles_is_unhurt_as_often_as_four_dice_all_fail():
    damage = find_duel("heracles").odds()
    assert (damage["attacker"][0], damage["defender"][0]) == pytest.approx((0.75**4, 0.75))


@pytest.mark.parametrize("push_back", PushBack)
def test_the_odds_are_those_of_the_whole_melee_walked_as_one_tree(push_back):
    state = field("AbCD", "CD", A=HERACLES, b=replace(HERO, attack=3), D=WARRIOR, options=Options(push_back=push_back))
    wound(state, "C")
    melee = melee_of(state, "A")

    def whole(table):
        routed = []
        return fight(table, melee, lambda group: routed.append(group) or True), tuple(routed)

    tallies = Counter()
    for (toll, routed), chance in odds(whole).items():
        for key in (("attacker", toll.attacker), ("defender", toll.defender), *routed):
            tallies[key] += chance
    found = melee_odds(melee)
    for role, prospect in (("attacker", found.attackers), ("defender", found.defenders)):
        assert prospect.wounds == pytest.approx({key[1]: p for key, p in tallies.items() if key[0] == role})
        assert prospect.routs == pytest.approx({group: tallies[group] for group in prospect.routs})
    assert found.attackers.wins + found.defenders.wins + found.tie == pytest.approx(1)


def test_an_even_fight_is_won_one_time_in_four():
    found = melee_odds(melee_of(field("Ab"), "A"))
    assert (found.attackers.wins, found.tie, found.defenders.any_rout) == pytest.approx((1 / 4, 1 / 2, 1 / 8))


def test_the_odds_follow_a_spare_die():
    melee = melee_of(field("AbC"), "b").with_spare("b", "C")
    assert [fate.wounds for fate in melee_odds(melee).defenders.fates] == [{0: 1}, {0: 0.5, 1: 0.5}]


def test_the_odds_of_a_shot():
    (assault,) = shot_of(field("AB..c", "AB", AB=ARCHER), "A", "c")
    assert fate_of(assault).losses == {0: 0.75, 1: 0.25}
