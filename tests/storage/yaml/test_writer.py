from dataclasses import dataclass

import pytest

from game.core.words import Words
from game.paths import SCENARIOS
from game.storage.scenario import load_scenario
from game.storage.yaml import parse, read_yaml
from game.storage.yaml.writer import plain, plain_keys, yaml_text


@dataclass(frozen=True)
class Label:
    name: Words = Words()
    code: str = ""
    sizes: tuple[int, ...] = ()
    limit: int | None = 3


def reread(tmp_path, value):
    path = tmp_path / "value.yaml"
    path.write_text(yaml_text({"value": plain(value, type(value))}), encoding="utf-8")
    return parse(read_yaml(path).at("value"), type(value))


@pytest.mark.parametrize("name", ["crossroads", "ash-gate", "museum", "lerna"])
def test_every_sheet_and_the_rules_are_read_back_as_they_were(tmp_path, name):
    roster = load_scenario(SCENARIOS / f"{name}.yaml").roster
    for value in {roster.rules, *(role.profile.sheet for role in roster.roles.values())}:
        assert reread(tmp_path, value) == value


@pytest.mark.parametrize("text", ["*", "no", "a: b", "#ff0000", "Maëlle, [the] {bold}", "- 010"])
def test_text_that_yaml_would_misread_stays_text(tmp_path, text):
    assert reread(tmp_path, Label(Words.of(text), text, limit=None)) == Label(Words.of(text), text, limit=None)


def test_defaults_are_left_out_and_short_values_take_one_line():
    label = Label(Words((("en", "Sword"), ("fr", "Épée"))), sizes=(1, 2))
    assert yaml_text(plain_keys(label)) == "name: {en: Sword, fr: Épée}\nsizes: [1, 2]\n"
