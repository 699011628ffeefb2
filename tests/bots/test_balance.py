"""The bundled Malhya content gives the players real choices."""

import pytest

from game.bots.players import Player
from game.odds.explorer import mean
from game.sim.direct import played_out
from game.storage.shelf import find_scenario
from game.systems.malhya.battle import Battle
from game.systems.malhya.clash import damage_odds, parry_of, thrust_of

LIFE_A_POINT = 0.5
"""About what an action point deals when it is spent on an attack."""


@pytest.mark.parametrize("hero", ["aldric", "ysoline", "eloi"])
def test_each_defence_row_is_the_best_against_some_enemy(hero):
    """The best row loses the least: the mean damage that gets through, plus what its points could have dealt."""
    battle = find_scenario("crossroads").start.part(Battle)
    armour = battle.fighters[hero].sheet.armour
    weapons = [fighter.sheet.weapon for fighter in battle.fighters.values() if not fighter.sheet.action_points]

    def loss(row, weapon):
        chances = damage_odds(thrust_of(battle.dice, weapon, 0), parry_of(battle.dice, armour, row, weapon.kind))
        return mean(chances) + LIFE_A_POINT * armour.rows[row].cost

    rows = range(len(armour.rows))
    assert {min(rows, key=lambda row: loss(row, weapon)) for weapon in weapons} == set(rows)


def test_the_careful_bot_fares_better_at_the_crossroads_than_the_simple_one():
    start = find_scenario("crossroads").start

    def lead(player, seed):
        end = played_out(start, seed, {"heroes": player})
        return len(end.standing("heroes")) - len(end.standing("watch"))

    careful, simple = (sum(lead(player, seed) for seed in range(16)) for player in (Player.BOT, Player.SIMPLE))
    assert careful > simple
