import json
import sys
from functools import partial

import pytest

from game.storage.files import MEGABYTE
from game.storage.problems import FileError
from game.storage.saves import envelope, is_save, read_save
from tests.storage.saves.fuzz import TRIALS
from tests.storage.saves.games import forge, worded
from tests.storage.saves.record import SHAPE
from tests.support.capped import capped
from tests.support.mutation import faults

SOUND = SHAPE.with_name("malhya.json").read_bytes()
BROKEN = {
    "truncated": (SOUND[: len(SOUND) // 2], "cut short"),
    "barely begun": (SOUND[:4], "cut short"),
    "edited": (SOUND.replace(b'"seed":1', b'"seed":2'), "has been edited"),
    "unsealed": (SOUND.replace(b'"checksum"', b'"sum"'), "has been edited"),
    "empty": (b"", "is empty"),
    "settings": (b'{"format": 1, "language": "fr"}', "not a Tocsin save"),
    "a list": (b"[1]", "not a Tocsin save"),
    "a picture": (b"\x89PNG\r\n\x1a\n\xff", "not a Tocsin save"),
    "too deep": (b"[" * 100_000, "not a Tocsin save"),
    "newer": (SOUND.replace(b'"format":1', b'"format":99'), "in format 99"),
}


def refusal(path):
    before = path.read_bytes()
    with pytest.raises(FileError) as caught:
        read_save(path)
    assert path.read_bytes() == before
    return worded(caught.value.problems)


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "save.json").write_bytes(SOUND)
    return path


@pytest.mark.parametrize("kind", BROKEN)
def test_a_broken_save_gets_a_clear_error_and_stays_untouched(path, kind):
    content, cause = BROKEN[kind]
    path.write_bytes(content)
    assert is_save(path)
    assert cause in refusal(path)


def test_a_save_that_was_only_laid_out_anew_still_opens(path):
    path.write_text(json.dumps(json.loads(SOUND), indent=2, ensure_ascii=False), "utf-8-sig", newline="\r\n")
    assert read_save(path).snapshot.seed == 1


def first_figure(document):
    return document["state"]["figures"][0][1]


FORGERIES = {
    "side": lambda document: first_figure(document).update(side="nobody"),
    "square": lambda document: first_figure(document).update(square=[-3, 0]),
    "size": lambda document: first_figure(document).update(size=900),
    "fighter": lambda document: document["state"]["parts"][0]["fighters"].pop(),
    "sheet": lambda document: document["state"]["parts"][0]["fighters"][0][1]["sheet"].update(life=900_000),
    "icon": lambda document: document["state"]["setup"]["looks"][0][1].update(icon="../x"),
    "board": lambda document: document["state"]["setup"]["board"]["rows"][1].pop(),
    "seats": lambda document: document["seats"].update(people=0),
}


@pytest.mark.parametrize("forgery", FORGERIES)
def test_an_impossible_game_is_refused_even_with_the_right_checksum(path, forgery):
    forge(path, FORGERIES[forgery])
    assert "impossible game" in refusal(path)


def test_an_older_format_goes_through_each_migration(path, monkeypatch):
    monkeypatch.setattr(envelope, "MIGRATIONS", [lambda document: document | {"seed": document["seed"] + 1}] * 2)
    monkeypatch.setattr(envelope, "FORMAT", 3)
    assert read_save(path).snapshot.seed == 3


@pytest.mark.skipif(sys.platform != "linux", reason="measured through /proc")
def test_an_oversized_save_is_refused_quickly_and_by_its_limit(path):
    with path.open("ab") as file:
        file.truncate(100 * MEGABYTE + 1)
    (dense := path.with_name("dense.json")).write_bytes(b"[" + b"[]," * 10 * MEGABYTE + b"[]]")
    large, crowded = capped(read_save, path, dense)
    assert "100 MB" in large.refusal
    assert "values" in crowded.refusal
    assert large.is_within_caps
    assert crowded.is_within_caps


@pytest.mark.parametrize("trial", TRIALS)
def test_no_damage_brings_a_traceback(tmp_path, trial):
    found = faults(partial(TRIALS[trial], tmp_path), range(8))
    assert not found, "\n".join(found.values())
