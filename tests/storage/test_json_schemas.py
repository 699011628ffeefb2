import json

import pytest
import yaml
from jsonschema import Draft7Validator

from assets.source.schemas.documents import FOLDER, documents
from assets.source.schemas.manual import Manual
from game.paths import SCENARIOS
from game.storage.kinds import kind_of
from game.systems.registry import SYSTEMS
from tests.storage.scenario.workshop import LIBRARY, SCENARIO

SCHEMAS = documents()
BUNDLED = {path.relative_to(SCENARIOS).as_posix(): path for path in sorted(SCENARIOS.rglob("*.yaml"))}


def complaints(kind, text):
    document = json.loads(json.dumps(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))))
    return [error.message for error in Draft7Validator(SCHEMAS[f"{kind}.json"]).iter_errors(document)]


@pytest.mark.parametrize("name", SCHEMAS)
def test_the_published_schemas_are_current(name):
    is_current = json.loads((FOLDER / name).read_text(encoding="utf-8")) == SCHEMAS[name]
    assert is_current, "run python -m assets.source.schemas"


def test_a_schema_is_well_formed():
    Draft7Validator.check_schema(SCHEMAS["scenario.json"])


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_file_suits_its_schema(name):
    assert not complaints(kind_of(BUNDLED[name]).id, BUNDLED[name].read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("kind", "right", "wrong"),
    [
        ("scenario", "system: malhya", "system: chess"),
        ("scenario", "round_limit: 4", "round_limit: 0"),
        ("scenario", "seat: scripted", "seat: robot"),
        ("scenario", "treasure: true", "treasur: true"),
        ("scenario", "map: map.tmx", ""),
        ("library", "life: 5", "life: many"),
        ("library", "life: 5", "resistance: 5"),
    ],
)
def test_an_editor_would_underline_a_mistake(kind, right, wrong):
    text = {"scenario": SCENARIO, "library": LIBRARY}[kind]
    assert not complaints(kind, text)
    assert complaints(kind, text.replace(right, wrong))


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_manual_has_every_key(system):
    records = [item for schema in SCHEMAS.values() for item in schema["definitions"].items()]
    keys = {key for name, record in records if name.startswith(f"{system}.") for key in record["properties"]}
    manual = Manual(system)
    assert "sides" in keys
    assert not sorted(key for key in keys if not manual.mentions(key))
