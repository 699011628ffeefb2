"""Past its budget, the explorer samples."""

import json

import pytest

from game.cli import main
from game.core.dice import Die
from game.core.setup import Phase
from game.core.table import Why
from game.odds import explorer
from game.odds.explorer import exploring, is_exact, mean, odds
from game.storage.duel import BUNDLED, load_duel
from game.systems.malhya.battle import dice_of
from game.systems.malhya.clash import Parry, damage_odds, thrust_of
from game.systems.malhya.presenter.wording import forecast
from tests.odds.second_opinions import OPINIONS

WHY = Why(Phase.COMBAT)
D6 = Die("d6", (1, 2, 3, 4, 5, 6))
HUGE = """
system: malhya
attacker: {life: 1, weapon: {dice: [red, red, red, yellow, yellow, yellow], rows: {dice: [red, red, yellow, yellow]}}}
defender: {life: 1, weapon: {dice: red}}
"""


def summed(table, count):
    return sum(table.roll("", WHY, [D6] * count))


@pytest.fixture
def huge(tmp_path):
    (tmp_path / "huge.yaml").write_text(HUGE)
    return tmp_path / "huge.yaml"


def test_a_huge_pool_is_estimated_closely_and_always_alike():
    found = odds(lambda table: summed(table, 40))
    assert not is_exact(found)
    assert mean(found) == pytest.approx(140, abs=1)
    assert sum(found.values()) == pytest.approx(1)
    assert found == odds(lambda table: summed(table, 40))


def test_what_is_cached_has_no_say_in_whether_odds_are_exact(monkeypatch):
    monkeypatch.setattr(explorer, "MOST_BRANCHES", 300)

    def part(table, count):
        return table.merged(summed, count) > 10

    assert all(is_exact(odds(lambda table, count=count: table.merged(part, count))) for count in (4, 5))
    assert not is_exact(odds(lambda table: (table.merged(part, 4), table.merged(part, 5))))


def test_a_merged_rule_is_explored_in_slices_too():
    runs = []

    def part(table):
        runs.append(summed(table, 3))
        return runs[-1]

    seen = [len(runs) for _ in exploring(lambda table: table.merged(part))]
    assert seen[:55] == list(range(1, 56))


def test_the_command_says_about(huge, capsys):
    main(["odds", str(huge), "--json"])
    assert json.loads(capsys.readouterr().out)["exact"] is False
    main(["odds", str(huge), "--lang", "en"])
    assert "suffers about" in capsys.readouterr().out


def test_a_preview_knows_that_it_is_an_estimate(huge):
    duel = load_duel(huge).duel
    thrust = thrust_of(dice_of(duel.rules), duel.attacker.weapon, 0)
    assert not forecast(damage_odds(thrust, Parry(())), 5).exact


@pytest.mark.parametrize("name", ["feint", "seven-dice", "shot-into-melee", "powder-pot"])
def test_the_examples_agree_with_icepool(name):
    bout = load_duel(BUNDLED / f"{name}.yaml")
    assert bout.odds()["defender"] == pytest.approx(OPINIONS[bout.system.id](bout.duel))
