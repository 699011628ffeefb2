import sys

import pytest

from game.storage.files import MEGABYTE
from game.storage.kinds import kind_of
from tests.support.capped import capped

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")

HEAD = "format: 1\nsystem: malhya\nmap: crossroads.tmx\nlibraries: library/malhya.yaml\n"
DUEL = "system: {}\nattacker: {}\ndefender: {{life: 1}}\n"


def laughs(item, wrap):
    return "a0: &a0 {k: v}\n" + "".join(f"a{n + 1}: &a{n + 1} {wrap % ', '.join([item % n] * 9)}\n" for n in range(30))


def crowd(entry, entries):
    return HEAD + f"sides:\n a: {{figures: {{profile: maelle, at: hero_1}}}}\n b:\n  figures:\n{entry * entries}"


CASES = {
    "size": (lambda: HEAD + "#" * 5 * MEGABYTE, "limit of 5 MB"),
    "aliases": (lambda: HEAD + laughs("*a%d", "[%s]"), "limit of 200"),
    "merges": (lambda: HEAD + laughs("*a%d", "{<<: [%s]}"), "limit of 200"),
    "long aliased text": (
        lambda: HEAD + f"title: &a {'x' * MEGABYTE}\nloot: [{'*a, ' * 1000}]",
        "limit of 5 MB, aliases",
    ),
    "nodes": (lambda: HEAD + f"loot: [{'a,' * 2_000_000}]", "limit of 200"),
    "brackets": (lambda: HEAD + "loot: " + "[" * 4 * MEGABYTE, "limit of 50 levels"),
    "dashes": (lambda: HEAD + "loot:\n" + "- " * 2 * MEGABYTE, "limit of 50 levels"),
    "indents": (lambda: HEAD + "".join(f"{' ' * n}a:\n" for n in range(2000)), "limit of 50 levels"),
    "nested aliases": (
        lambda: HEAD + "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99)),
        "50 levels",
    ),
    "unknown keys": (lambda: HEAD + "".join(f"key_{n}: 1\n" for n in range(5000)), "more problems than these"),
    "blank lines": (lambda: "\n" * 4 * MEGABYTE, "empty"),
    "figures": (lambda: crowd("  - {profile: guard, at: foe_1}\n", 500), "more than 500 figures"),
    "many figures": (lambda: crowd("  - {profile: guard, at: foe_1}\n", 10_000), "more than 500 figures"),
    "groups": (lambda: crowd("  - {profile: guard, at: foe_1, count: 12}\n", 42), "more than 500 figures"),
    "dice": (lambda: DUEL.format("hell_dorado", "{life: 1, combat: 101}"), "99 or less"),
    "listed dice": (lambda: DUEL.format("malhya", f"{{life: 1, weapon: {{dice: [{'red,' * 101}]}}}}"), "at most 6"),
}


def read(path):
    return kind_of(path).read(path)


def test_each_limit_is_named_within_the_caps(tmp_path):
    for name, (text, _) in CASES.items():
        (tmp_path / name).write_text(text())
    outcomes = zip(CASES, capped(read, *(tmp_path / name for name in CASES)), strict=True)
    assert not {name: it for name, it in outcomes if CASES[name][1] not in it.refusal or not it.is_within_caps}
