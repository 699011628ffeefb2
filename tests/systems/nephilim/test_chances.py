"""Exact odds, on the board and in duels."""

import pytest

from game.storage.duel import find_duel, load_duel
from game.storage.problems import FileError
from game.systems.nephilim.battle import Attempt
from game.systems.nephilim.chances import chance_of_beating, chance_of_success, forecast_of, forecast_of_spending
from game.systems.nephilim.d100 import read
from game.systems.nephilim.defences import default_defence
from game.systems.nephilim.options import Spend
from game.systems.nephilim.planning import plan
from game.systems.nephilim.tables import Defence
from game.text.translator import Translator
from tests.systems.nephilim.field import MAUL, STANDARD, d100, duel, nephilim, strike, tough

ROLLS = range(1, 101)


def forecast(state, attempt, defence=None):
    """Against that defence, or else against the target's default."""
    assault = plan(state, attempt)
    return forecast_of(assault.against(defence or default_defence(assault)))


def written(tmp_path, attacker="threat: 5, weapon: {model: sword}", situation="", more=""):
    path = tmp_path / "duel.yaml"
    defender = "threat: 5, weapon: {model: sword}"
    path.write_text(
        f"system: nephilim\nattacker: {{{attacker}}}\ndefender: {{{defender}}}\nsituation: {{{situation}}}\n{more}"
    )
    return load_duel(path)


@pytest.mark.parametrize(("score", "chance"), [(-2, 0.01), (4, 0.4), (12, 0.99)])
def test_the_chance_of_a_test(score, chance):
    assert chance_of_success(score) == pytest.approx(chance)


def test_merging_rolls_loses_nothing():
    attacks, defences = [read(n, 13) for n in ROLLS], [read(n, 7) for n in ROLLS]
    wins = sum(one.succeeds and not other.holds_against(one) for one in attacks for other in defences) / 10_000
    state = duel(nephilim(MAUL, skill=13), tough(threat=7))
    assert forecast(state, Attempt("A", STANDARD, "a"), Defence.DODGE).hurts == pytest.approx(wins)
    assert chance_of_beating(13, 7) == pytest.approx(wins)


def test_each_way_to_spend_a_margin_has_its_forecast():
    state = duel(nephilim(MAUL, skill=13), tough(threat=14))
    table = strike(state, "standard", "dodge", d100(84), Spend(), d100(84), Spend())
    attacker, defender = (request.state for request in table.requests[-2:])
    assert [forecast_of_spending(attacker, Spend(n)).foiled for n in (0, 1)] == pytest.approx([0.36, 0.27])
    assert forecast_of_spending(defender, Spend(2)).damage == {0: 1}


def test_a_duel_gives_the_degrees_to_absorb(tmp_path):
    odds = written(tmp_path, situation="defence: standard").odds()
    assert odds["defender"][0] == pytest.approx(0.5)
    assert (set(odds["defender"]), odds["attacker"]) == ({0, 1, 2, 4}, {0: 1})


@pytest.mark.parametrize("keys", [{"situation": "defence: counter"}, {"more": "options: {mode: simplified}"}])
def test_the_attacker_of_a_duel_can_be_hurt(tmp_path, keys):
    assert set(written(tmp_path, **keys).odds()["attacker"]) == {0, 2, 4}


def test_real_dice_are_told_step_by_step():
    resolution = find_duel("sabre-and-parry").resolve([2, 3, 2, 9])
    steps = [Translator("en")(step) for step in resolution.steps]
    assert resolution.toll == (2, 0)
    assert "Azrak rolls 23: a success, margin 2." in steps


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"situation": "manoeuvre: force"}, "cannot make this attack"),
        ({"situation": "manoeuvre: instinctive_shot"}, "cannot make this attack"),
        ({"situation": "rate: volley"}, "rate of fire"),
        ({"attacker": "weapon: {model: handgun, range: 5}", "situation": "distance: 11"}, "beyond the weapon"),
        ({"attacker": "weapon: {model: handgun, range: 5}", "situation": "defence: dodge"}, "cannot make this defence"),
        ({"attacker": "weapon: {model: handgun}"}, "has no range"),
        ({"attacker": "weapon: {ammunition: 2}"}, "takes ammunition"),
        ({"attacker": "weapon: {poison: {virulence: 1, duration: 1, period: 2}}"}, "wear off"),
        ({"attacker": "skill: 3"}, "Only a Nephilim"),
        ({"attacker": "kind: nephilim, threat: 3"}, "no threat"),
        ({"attacker": "kind: nephilim, spells: [{ward: 1, magical: 1}]"}, "one effect"),
        ({"more": "attack: thrown"}, "not the kind"),
        ({"more": "options: {wind: 1}"}, "never 1"),
    ],
)
def test_a_mistake_is_named(tmp_path, keys, cause):
    with pytest.raises(FileError) as refusal:
        written(tmp_path, **keys)
    assert [cause in Translator("en")(problem.cause) for problem in refusal.value.problems] == [True]
