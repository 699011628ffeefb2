"""`tocsin odds` and `tocsin resolve`."""

import json

import pytest

from game.cli import main
from game.paths import SCENARIOS
from game.storage.duel import find_duel
from game.systems.malhya.attack import attack_odds
from game.systems.malhya.battle import Attack, prepare
from tests.support.boards import drawn

EXAMPLES = sorted(path.stem for path in (SCENARIOS / "duels").glob("*.yaml"))
GUILLAUME = "3 4 2 6 4 1"
MELEE = "system: hell_dorado\nattacker: {life: 1, combat: 1, weapons: {power: [1, 2, 3, 4, 5]}}\ndefender: {life: 1}\n"
SHOT = MELEE.replace("combat", "shooting").replace("power", "category: shot, range: 2, range_limit: 2, power")
MALHYA = "system: malhya\nattacker: &both {life: 1, weapon: {dice: red}}\ndefender: *both\n"


@pytest.fixture
def tocsin(capsys):
    return lambda *words: (main([*map(str, words), "--lang", "en"]), *capsys.readouterr())


@pytest.fixture
def written(tmp_path):
    def write(text):
        (tmp_path / "duel.yaml").write_text(text, encoding="utf-8")
        return tmp_path / "duel.yaml"

    return write


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_faces_of_a_seeded_duel_bring_the_same_result_which_the_odds_foresee(tocsin, example):
    damage = json.loads(tocsin("odds", example, "--json")[1])["damage"]
    assert [sum(chances.values()) for chances in damage.values()] == pytest.approx([1, 1])
    for seed in range(6):
        seeded = json.loads(tocsin("resolve", example, "--seed", seed, "--json")[1])
        faces = " ".join(map(str, seeded["faces"]))
        assert json.loads(tocsin("resolve", example, "--faces", faces, "--json")[1]) == seeded
        assert all(str(suffered) in damage[role] for role, suffered in seeded["damage"].items())


def test_odds_are_exact(tocsin, written):
    answer = json.loads(tocsin("odds", written(MELEE.replace("{life: 1}", "{life: 1, defence: 4}")), "--json")[1])
    assert (answer["exact"], answer["damage"]) == (True, {"defender": {"0": 0.5, "1": 0.5}, "attacker": {"0": 1}})


def test_a_table_shows_the_riposte_only_when_there_is_one(tocsin, written):
    assert tocsin("odds", "seven-dice")[1].count("on average") == 2
    assert tocsin("odds", written(MELEE))[1].count("on average") == 1


def test_a_malhya_duel_has_the_odds_of_the_board():
    bout = find_duel("feint")
    state = drawn("Ab", parts=[prepare({"A": bout.duel.attacker, "b": bout.duel.defender}, bout.duel.rules)])
    assert attack_odds(state, state.figures["A"], Attack("b", 1)) == pytest.approx(bout.odds()["defender"])


def test_real_dice_are_resolved_in_words(tocsin):
    code, out, _ = tocsin("resolve", "seven-dice", "--faces", f"{GUILLAUME}, 5 2 3 3")
    assert code == 0
    assert "Debtor rolls 3, 4, 2, 6, 4.\nDebtor rerolls 1 miss: 1.\nDebtor scores 4 hits." in out
    assert "Halberdier suffers 6 damage" in out
    assert "New state: Knocked down." in out


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--faces", GUILLAUME], "Too few faces. Add 4 more"),
        (["--faces", ""], "Too few faces. Add 5 more"),
        (["--faces", f"{GUILLAUME} 1 1 1 1 6 6"], "the attack uses 10. Remove the end of the list: 6 6."),
        (["--faces", "3 4 7"], "Face number 3 cannot be 7."),
        (["--faces", "0"], "Face number 1 cannot be 0."),
        (["--faces", "3 four"], "whole numbers"),
        (["--faces", "3", "--seed", "1"], "either --faces or --seed"),
    ],
)
def test_faces_that_do_not_fit_are_refused(tocsin, words, complaint):
    code, out, err = tocsin("resolve", "seven-dice", *words, "--json")
    assert (code, out) == (2, "")
    assert complaint in err


def test_nothing_may_be_written_out_and_a_profiles_common_keys_are_allowed(tocsin, written):
    zeros = "{life: 1, icon: hood, size: 2, points: 3, combat: 0, shooting: 0, weapons: [], keywords: []}"
    situation = "{bonus_dice: 0, supporters: 0, distance: 0, cover: false, engaged_defences: [], enemies_in_area: 0}"
    full = tocsin("odds", written(MELEE.replace("{life: 1}", zeros) + f"situation: {situation}"), "--json")
    assert full == tocsin("odds", written(MELEE), "--json")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "duel.yaml"),
        ("system: chess", "not a rule system"),
        ("system: malhya", "lacks the key “attacker”"),
        ("system: malhya\nattacker:\ndefender: {}", "line 2"),
        (MELEE + "attack: cone", "cannot make this attack"),
        (MELEE + "attack: direct", "no precision"),
        (MELEE + "situation: {suporters: 1}", "supporters"),
        (SHOT + "attack: shot\nsituation: {distance: 4.5}", "line 5: The defender is beyond"),
        (SHOT.replace("range: 2, ", "") + "attack: shot", "no range"),
        (MALHYA + "situation: {attack_row: 2}", "line 4: There is no row 2."),
        (MALHYA.replace("red", "mauve"), "no attack die called “mauve”"),
    ],
)
def test_a_bad_duel_says_what_is_wrong(tocsin, written, text, complaint):
    code, out, err = tocsin("odds", written(text))
    assert (code, out) == (1, "")
    assert complaint in err


@pytest.mark.parametrize("command", ["odds", "resolve", "calculator"])
def test_a_misspelt_duel_gets_a_suggestion(tocsin, command):
    code, _, err = tocsin(command, "seven-dices")
    assert code == 1
    assert "Did you mean “seven-dice”?" in err
