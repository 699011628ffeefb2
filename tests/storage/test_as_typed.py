"""However a designer's editor and habits write a file, it means the same."""

import re

import pytest

from game.core.codec import digest
from game.paths import SCENARIOS
from game.storage.duel import load_duel
from game.storage.kinds import DUEL, LIBRARY, SCENARIO, kind_of
from game.storage.scenario import load_scenario
from tests.storage.scenario.workshop import write_scenario

IDS = {"thieves", "watch", "thief", "guard", "potion", "ring", "iron_key", "dexterity", "white"}
FIXED_WORDS = r"\b(malhya|scripted|steal|plunder|hold|optional|decisive|true|ranged|shield)\b"
WHITE_DIE = "dice:\n  white: {kind: melee_attack, faces: [H, H, HD, HD, special, blank]}\n"
SHOT = """\
system: hell_dorado
attack: shot
attacker:
  name: Éclaireur
  life: 8
  shooting: 3
  weapons:
    - {category: shot, range: 5, range_limit: '*', power: [2, 4, 5, 7, 8]}
defender:
  life: 10
  defence: 4
situation:
  distance: 7.5
  cover: false
"""


def each_key(change):
    return lambda text: re.sub(r"\w+(?=:)", lambda key: key[0] if key[0] in IDS else change(key[0]), text)


def replacing(pattern, replacement):
    return lambda text: re.sub(pattern, replacement, text, flags=re.MULTILINE)


def saved_as(encoding, newline="\n"):
    return lambda text: text.replace("\n", newline).encode(encoding)


HABITS = {
    "BOM": saved_as("utf-8-sig"),
    "UTF-16": saved_as("utf-16", "\r\n"),
    "UTF-16 big-endian, no BOM": saved_as("utf-16-be"),
    "Windows-1252": saved_as("cp1252"),
    "CRLF": saved_as("utf-8", "\r\n"),
    "no-break spaces everywhere": replacing(r"(?<![A-Za-z]) | (?![A-Za-z])", "\u00a0"),
    "French colons": replacing(":", "\u00a0:"),
    "upper-case keys": each_key(str.upper),
    "keys as words": each_key(lambda key: key.replace("_", " ").capitalize()),
    "upper-case words": replacing(FIXED_WORDS, lambda word: word[0].upper()),
    "4+": replacing(r"\b(defence|dexterity): (\d)", r"\1: \2+"),
    "leading zeros": replacing(r"life: ", "life: 0"),
    "quoted numbers": replacing(r"life: (\d+)", r'life: "\1"'),
    "anchors and merges": replacing(r"^( +)(life: \d+)$", r"\1<<: &shared {\2}"),
    "comments and markers": lambda text: "---\n# Mine\n" + text.replace("\n", "  # Why\n") + "...\n",
    "indented whole": replacing("^", "  "),
}
DUEL_HABITS = {
    "decimal comma": replacing(r"7\.5", "7,5"),
    "unlimited": replacing(r"'\*'", "unlimited"),
    "no": replacing("false", "No"),
    "fixed words": replacing("hell_dorado|shot$", lambda word: word[0].replace("_", " ").title()),
    "aliases": lambda text: text.replace("life: 8", "<<: &tough {life: 10}\n  life: 8").replace(
        "  life: 10", "  <<: *tough"
    ),
    "defaults written out": replacing("^  cover: false", "  bonus_dice: 0\n  engaged_defences: []"),
}


def rewrite(path, habit):
    content = habit(path.read_text(encoding="utf-8"))
    changed = content if isinstance(content, bytes) else content.encode()
    is_new = changed != path.read_bytes()
    path.write_bytes(changed)
    return is_new


@pytest.mark.parametrize("habit", HABITS)
def test_a_scenario_and_its_library_mean_the_same(tmp_path, habit):
    path = write_scenario(tmp_path, ("Le Caveau", "Le Trésor d’Œta"), ("loot:", f"{WHITE_DIE}loot:"))
    clean = load_scenario(path)
    assert rewrite(path, HABITS[habit]) | rewrite(tmp_path / "folk.yaml", HABITS[habit])
    typed = load_scenario(path)
    assert (digest(typed.start), typed.title) == (digest(clean.start), clean.title)
    assert (kind_of(path), kind_of(tmp_path / "folk.yaml")) == (SCENARIO, LIBRARY)


@pytest.mark.parametrize("habit", HABITS | DUEL_HABITS)
def test_a_duel_means_the_same(tmp_path, habit):
    (path := tmp_path / "duel.yaml").write_text(SHOT, encoding="utf-8")
    clean = load_duel(path)
    rewrite(path, (HABITS | DUEL_HABITS)[habit])
    assert (load_duel(path).odds(), load_duel(path).duel.names) == (clean.odds(), clean.duel.names)
    assert kind_of(path) is DUEL


def test_a_face_may_say_special_for_a_star(tmp_path):
    feint = (SCENARIOS / "duels" / "feint.yaml").read_text(encoding="utf-8").replace("yellow", "white")
    (tmp_path / "word.yaml").write_text(feint + WHITE_DIE, encoding="utf-8")
    (tmp_path / "star.yaml").write_text(feint + WHITE_DIE.replace("special", "'*'"), encoding="utf-8")
    assert load_duel(tmp_path / "word.yaml").odds() == load_duel(tmp_path / "star.yaml").odds()


@pytest.mark.parametrize("name", sorted(path.name for path in (SCENARIOS / "duels").glob("*.yaml")))
def test_a_duel_of_any_system_may_be_written_in_capitals(tmp_path, name):
    clean = SCENARIOS / "duels" / name
    (path := tmp_path / name).write_text(clean.read_text(encoding="utf-8").upper(), encoding="utf-8")
    assert load_duel(path).resolve(5)[1:] == load_duel(clean).resolve(5)[1:]
