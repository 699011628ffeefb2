"""MA-3, on the heroes and enemies of the bundled scenarios."""

from dataclasses import replace

from game.core.words import Words
from game.odds.explorer import mean
from game.systems.malhya.battle import Battle
from game.systems.malhya.clash import damage_odds, parry_of, thrust_of
from game.systems.malhya.dice import STANDARD_DICE
from tests.contract.games import BUNDLED, start_of
from tests.systems.malhya.skirmish import BUCKLER, GUARD, SWORD


def bundled_sheets():
    battles = filter(None, (start_of(name).find_part(Battle) for name in BUNDLED))
    return {fighter.sheet for battle in battles for fighter in battle.fighters.values()}


def unnamed(item):
    return replace(item, name=Words(), rows=tuple(replace(row, name=Words()) for row in item.rows))


def our_heroes():
    return [sheet for sheet in bundled_sheets() if sheet.action_points and unnamed(sheet.weapon) != SWORD]


def enemies():
    return [sheet for sheet in bundled_sheets() if not sheet.action_points]


def test_the_prototype_s_items_and_enemy_ship_as_they_are():
    sheets = [replace(it, weapon=unnamed(it.weapon), armour=unnamed(it.armour)) for it in bundled_sheets()]
    assert GUARD in sheets
    assert (SWORD, BUCKLER) in [(sheet.weapon, sheet.armour) for sheet in sheets]


def test_each_row_of_our_weapons_does_the_most_harm_for_its_price_to_some_enemy():
    def best_row(weapon, enemy):
        def harm(row):
            parry = parry_of(STANDARD_DICE, enemy.armour, None, weapon.kind)
            chances = damage_odds(thrust_of(STANDARD_DICE, weapon, row), parry)
            return sum(min(damage, enemy.life) * chance for damage, chance in chances.items()) / weapon.rows[row].cost

        return max(range(len(weapon.rows)), key=harm)

    for hero in our_heroes():
        assert {best_row(hero.weapon, enemy) for enemy in enemies()} == {0, 1, 2}, hero.weapon.name


def test_each_paid_row_of_our_armours_is_the_safest_against_some_enemy():
    def best_row(armour, weapon):
        def harm(row):
            parry = parry_of(STANDARD_DICE, armour, row, weapon.kind)
            return mean(damage_odds(thrust_of(STANDARD_DICE, weapon, 0), parry))

        return min(range(len(armour.rows)), key=harm)

    for hero in our_heroes():
        assert {best_row(hero.armour, enemy.weapon) for enemy in enemies()} >= {1, 2}, hero.armour.name
