from collections import Counter

import pytest

from game.core.figures import Status
from game.match.deployment.plan import Deployment
from game.stealth.heist import Heist
from game.storage.problems import FileError
from game.text.translator import translator
from tests.support.hotseat import load

BATTLE = """\
format: 1
system: muthos
map: map.tmx
libraries: library/muthos.yaml
options: {contact: headcount}
sides:
  west:
    deploy: west_camp
    muster: {points: 200, most_figures: 4, company: The Argonauts}
    figures:
      - {profile: warriors, at: west_1}
      - {profile: heracles, at: west_2}
  east:
    figures:
      - {profile: hylas, joined_by: [dragon, boreads], at: east_2, name: Friends}
      - {profile: spartoi, count: 2, at: nook, id: late, arrives: 2}
"""


def sizes(state, side):
    return Counter(figure.group or figure.id for figure in state.figures.values() if figure.side == side)


def stand_apart(state):
    squares = [square for figure in state.standing() for square in figure.footprint.squares]
    return len(set(squares)) == len(squares) and state.setup.board.passable.issuperset(squares)


def test_one_entry_fields_a_group_on_free_ground(tmp_path):
    state = load(tmp_path, BATTLE).start
    assert sizes(state, "west") | sizes(state, "east") == {"warriors": 5, "heracles": 1, "hylas": 4, "late": 2}
    assert stand_apart(state)
    assert state.figures["late.2"].status is Status.WAITING


def test_a_group_and_its_figures_have_their_own_names(tmp_path):
    looks, say = load(tmp_path, BATTLE).start.setup.looks, translator("en")
    named = {name: (say(looks[name].group), say(looks[name].name)) for name in ("warriors.2", "hylas")}
    assert named == {"warriors.2": ("Greek warriors", "Warrior\u00a02"), "hylas": ("Friends", "Hylas")}


def test_a_list_takes_and_leaves_whole_groups(tmp_path):
    state = load(tmp_path, BATTLE).with_list("west", ["boreads", "boreads", "cretan_archers"]).start
    assert sizes(state, "west") == {"boreads_1": 2, "boreads_2": 2, "cretan_archers": 3}
    assert stand_apart(state)
    assert all(figure.square in state.part(Deployment).zones["west"] for figure in state.standing("west"))


def test_the_clock_brings_in_a_whole_group(tmp_path):
    heist = "infiltration: {intruders: west, clock: [{at: 3, patrols: late}]}\nsides:"
    state = load(tmp_path, BATTLE, ("sides:", heist), (", arrives: 2", "")).start
    assert state.part(Heist).thresholds[0].patrols == ("late", "late.2")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("warriors, at", "warriors, count: 12, joined_by: spartoi, at", "no room here"),
        ("dragon, boreads", "dragon, boreds", "not a profile"),
        ("id: late", "id: warriors.2", "Two figures have the id"),
    ],
)
def test_a_mistake_in_a_group_is_explained(tmp_path, old, new, words):
    with pytest.raises(FileError) as error:
        load(tmp_path, BATTLE, (old, new))
    assert any(words in translator("en")(problem.cause) for problem in error.value.problems)
