"""A name that looks like markup or a template is shown as typed."""

import json
import re

import pytest
import yaml

from game.bots.players import Player
from game.paths import SCENARIOS
from game.storage.scenario import load_scenario
from game.systems.registry import SYSTEMS
from game.ui import lettering
from game.ui.collector import forget_pictures
from game.ui.session import Seating, Session
from game.ui.theme import DESIGN_SIZE
from tests.cli.running import tocsin
from tests.screens.proofreader import missing_glyphs
from tests.screens.usher import Usher

ODD = "<b>[red]{x}%s"
TEXTS = ("name", "title", "role", "each", "summary", "briefing")


def one_of_each_system(folder):
    """The shortest file, which is also quick to play."""
    paths = sorted(folder.glob("*.yaml"), key=lambda path: (-path.stat().st_size, path))
    return {re.search(r"^system: (\w+)", path.read_text("utf-8"), re.MULTILINE)[1]: path for path in paths}


BUNDLED, DUELS = one_of_each_system(SCENARIOS), one_of_each_system(SCENARIOS / "duels")


def renamed(tree):
    if isinstance(tree, dict):
        return {key: ODD if key in TEXTS else renamed(value) for key, value in tree.items()}
    return list(map(renamed, tree)) if isinstance(tree, list) else tree


def oddly_named(original, folder):
    """A copy in which everything bears the odd name, in its libraries too."""
    text = original.read_text(encoding="utf-8")
    for library in re.findall(r"^[^#\n]*(library/[\w-]+\.yaml)", text, re.MULTILINE):
        oddly_named(SCENARIOS / library, folder / "library")
    folder.mkdir(parents=True, exist_ok=True)
    (path := folder / original.name).write_text(json.dumps(renamed(yaml.load(text, yaml.BaseLoader))))
    return path


def assert_as_typed(text):
    assert ODD in text
    assert not re.search(r"<b>|\[red\]|\{x\}|%s", text.replace(ODD, ""), re.IGNORECASE)


def test_the_fonts_have_its_letters():
    assert not missing_glyphs(ODD)


@pytest.mark.parametrize("system", sorted(DUELS))
def test_in_a_duel(tmp_path, system):
    path = oddly_named(DUELS[system], tmp_path)
    assert_as_typed(tocsin("resolve", path, "--seed", 1).out)


@pytest.mark.parametrize("system", [system for system in sorted(BUNDLED) if SYSTEMS[system].has_rules])
def test_in_the_log_of_the_terminal(tmp_path, system):
    path = oddly_named(BUNDLED[system], tmp_path)
    assert_as_typed(tocsin("demo", path, "--seed", 1, "--seat", "all=simple", "--stop-after", 25, "--lang", "fr").out)


def test_in_lists_and_errors(user_folder):
    path = oddly_named(BUNDLED["malhya"], user_folder / "scenarios").rename(user_folder / "scenarios" / "odd.yaml")
    assert [row["title"] for row in tocsin("list", "--json").json if row["id"] == "odd"] == [ODD]
    path.write_text(json.dumps(json.loads(path.read_text()) | {ODD: 1, "winner_at_limit": ODD}))
    run = tocsin("check", path, "--json")
    assert run.out.count(ODD) == run.err.count(ODD) == 2


@pytest.mark.parametrize("system", sorted(BUNDLED))
def test_on_the_screen(tmp_path, monkeypatch, system):
    scenario = load_scenario(oddly_named(BUNDLED[system], tmp_path))
    written, write = [], lettering.lettering
    monkeypatch.setattr(lettering, "lettering", lambda text, *look: written.append(text) or write(text, *look))
    usher, sides = Usher(DESIGN_SIZE, "en"), scenario.player_sides
    session = Session(
        scenario, Seating(dict.fromkeys(sides, Player.SIMPLE) | {sides[0]: Player.HUMAN}), 1, frozenset(sides)
    )

    def look():
        usher.post()
        # A name that is too long for its place ends in an ellipsis.
        assert_as_typed("\n".join(text for text in written if not text.endswith(lettering.ELLIPSIS)))
        written.clear()

    forget_pictures()
    usher.flow.brief(scenario, session.seating)
    look()
    if not scenario.system.has_rules:
        usher.app.pop()
        look()
        return
    usher.begin(session)
    usher.aim_at(session.match.checkpoint.standing(sides[0])[0].square)
    look()
    session.match.concede(sides[0])
    usher.flow.show_result(session)
    usher.scene.update(5.0)
    look()
