from dataclasses import replace

import pytest

from game.match.duels import Bout
from game.paths import SCENARIOS
from game.storage.scenario import load_scenario
from game.systems.monster_cards.battle import Battle
from game.systems.monster_cards.checks import check_rules, check_sheet
from game.systems.monster_cards.duel import Situation, Terms
from game.systems.monster_cards.record import MONSTER_CARDS
from game.systems.monster_cards.sheet import Criterion, Heal, Rules, Strike
from game.systems.system import ATTACKER, DEFENDER, Duel
from tests.systems.monster_cards.lair import ARCHER, HERO, SKELETON, card, holding, wants


@pytest.mark.parametrize(
    ("sheet", "is_scripted", "route"),
    [
        (HERO, False, ("deck",)),
        (holding(card(dash=1), range=3, cone=True), False, ("cone",)),
        (replace(SKELETON, cone=True), True, ("cone",)),
        (holding(card(quick=True)), False, ("deck", 0)),
        (holding(card(strike=Strike(), heal=Heal(1))), False, ("deck", 0)),
        (holding(card(strike=Strike(sweep=True, range=3))), False, ("deck", 0, "strike")),
    ],
)
def test_a_sheet_that_cannot_be_played_is_refused_at_its_key(sheet, is_scripted, route):
    assert [flaw.route for flaw in check_sheet(sheet, Rules(), is_scripted)] == [route]


def test_a_monsters_card_names_each_criterion_once():
    assert not list(check_rules(Rules()))
    assert list(check_rules(Rules((wants(Criterion.NEAREST, Criterion.NEAREST),))))


@pytest.mark.parametrize("name", ["crypt", "ossuary"])
def test_a_bundled_game_has_decks_of_twelve_every_criterion_and_a_cone(name):
    battle = load_scenario(SCENARIOS / f"{name}.yaml").start.part(Battle)
    assert [len(battle.fighters[hero].pile) for hero in ("guardian", "rogue", "engineer")] == [12] * 3
    assert {it.target[0] for it in battle.rules.monster_deck} == set(Criterion)
    assert any(fighter.sheet.cone for fighter in battle.fighters.values())


def test_a_duels_situation_changes_both_pools():
    situation = Situation(dice=1, pierce=2, shield=2, height=True, cover=True, discard=True)
    duel = Duel(HERO, ARCHER, Rules(), Terms(situation), {ATTACKER: "Hero", DEFENDER: "Archer"})
    resolution = Bout(MONSTER_CARDS, duel).resolve([4, 4, 4, 5, 1])
    assert (resolution.toll.defender, len(resolution.steps)) == (2, 3)
