import pytest

from game.core.geometry import Square
from game.match.deployment.plan import Deployment
from game.stealth.heist import Heist
from game.storage.problems import FileError
from game.text.translator import translator
from tests.storage.scenario.workshop import line_of, wording
from tests.support.hotseat import RAID, SKIRMISH, load

say = translator("en")
ROOMY = ("points: 60, most_figures: 5", "points: 900, most_figures: 50")


def names(state, side):
    return [say(state.setup.looks[figure.id].name).replace("\u00a0", " ") for figure in state.standing(side)]


def test_the_scenarios_own_list_changes_nothing(tmp_path):
    scenario = load(tmp_path, SKIRMISH)
    assert scenario.with_list("west", scenario.roster.musters["west"].own_list).start == scenario.start


def test_a_new_figure_takes_a_place_left_empty_and_has_its_sheet(tmp_path):
    scenario = load(tmp_path, SKIRMISH).with_list("west", ["spear", "ogre"])
    start = scenario.start
    assert names(start, "west") == ["Chief", "Spear 1", "Ogre 2"]
    assert (start.figures["ogre_2"].square, start.figures["ogre_2"].size) == (Square(1, 3), 2)
    assert scenario.system.presenter.card(start, start.figures["ogre_2"]).gauges[0].most == 3


def test_more_figures_go_on_free_squares_of_the_zone(tmp_path):
    scenario = load(tmp_path, SKIRMISH, ROOMY).with_list("west", ["spear"] * 6 + ["giant"])
    start = scenario.with_list("east", ["spear"] * 4).start
    for side, count in ("west", 8), ("east", 4):
        squares = [square for figure in start.standing(side) for square in figure.footprint.squares]
        assert len(set(names(start, side))) == count
        assert len(set(squares)) == len(squares)
        assert start.setup.zones[f"{side}_camp"].issuperset(squares)


def test_a_new_guard_takes_a_vacant_post_that_suits_it(tmp_path):
    start = load(tmp_path, RAID).with_list("east", ["ogre", "ogre", "spear", "spear"]).start
    guards = start.part(Heist).guards
    assert (guards["ogre_2"].route[0], guards["ogre_2"].is_sentry) == (Square(7, 1), False)
    assert guards["spear_2"].route == (Square(14, 5),)


@pytest.mark.parametrize(
    ("side", "picks", "edits", "why"),
    [
        ("west", ["giant", "ogre"], (), "That is 15 points over the budget."),
        ("west", ["spear"] * 5, (), "A list holds 5 figures at most."),
        ("west", ["chief"], (), "Chief is one of a kind."),
        ("east", ["giant"], (), "“giant” is not on offer."),
        ("east", [], (), "Pick at least one figure."),
        ("west", ["giant"] * 2, (ROOMY,), "There is no room on the board for Giant."),
    ],
)
def test_a_list_says_why_it_cannot_be_played(tmp_path, side, picks, edits, why):
    assert say(load(tmp_path, SKIRMISH, *edits).roster.fault(side, picks)) == why


@pytest.mark.parametrize("key", ["arrives: 2", "carries: ring"])
def test_a_figure_that_the_scenario_counts_on_is_fixed(tmp_path, key):
    edits = ("at: west_3", f"at: west_3, {key}"), ("sides:", "items: {ring: {treasure: true}}\nsides:")
    scenario = load(tmp_path, SKIRMISH, *edits)
    assert scenario.roster.musters["west"].fixed == ("chief", "spear")
    assert {"chief", "spear_2"} < set(scenario.with_list("west", []).start.figures)


def test_a_guard_that_the_clock_names_is_fixed(tmp_path):
    scenario = load(tmp_path, RAID, ("  posts:", "  clock: [{at: 2, patrols: spear}]\n  posts:"))
    assert scenario.roster.musters["east"].fixed == ("spear",)


def test_a_scripted_side_has_nothing_to_decide(tmp_path):
    edits = ("  east:\n", "  east:\n    seat: scripted\n"), ("    life: 3\n", "    life: 3\n    move: 3\n")
    skirmish, raid = load(tmp_path, SKIRMISH, *edits), load(tmp_path, RAID, *edits)
    assert list(skirmish.roster.musters) == list(skirmish.start.part(Deployment).zones) == ["west"]
    assert not raid.start.part(Deployment).posts


@pytest.mark.parametrize(
    ("scenario", "old", "new", "line", "words"),
    [
        (SKIRMISH, "deploy: west_camp", "deploy: west_cmp", "deploy", "Did you mean “west_camp”?"),
        (SKIRMISH, "at: west_3", "at: [7, 5]", "[7, 5]", "wholly inside the zone “west_camp”"),
        (SKIRMISH, "company: Les Bleus", "company: The Blue", "muster", "Did you mean “The Blues”?"),
        (SKIRMISH, "[spear, ogre]", "[spear, oger]", "muster", "Did you mean “ogre”?"),
        (SKIRMISH, ", profiles: [spear, ogre]", "", "muster", "Add “company” or “profiles”."),
        (SKIRMISH, "unique: chief", "unique: chef", "muster", "Did you mean “chief”?"),
        (SKIRMISH, "points: 60", "points: 39", "muster", "1 point over the budget"),
        (SKIRMISH, "points: 60, ", "", "muster", "points"),
        (SKIRMISH, "size: 3}", "size: 3, carries: club}", "giant", "“club” is not an item"),
        (SKIRMISH, "size: 3}", "size: 3, weapon: {dice: [pink], rows: [{cost: 3}]}}", "giant", "pink"),
        (RAID, "nook, round]", "nok, round]", "posts", "Did you mean “nook”?"),
        (RAID, "nook, round]", "nook, nook]", "posts", "same square as another post"),
        (RAID, "[east_1, east_2, ", "[", "posts", "No guard starts on any of these posts"),
        (RAID, 'x="232" y="88"', 'x="232" y="104"', "posts", "“nook” is in a wall"),
        (RAID, "  east:\n", "  east:\n    deploy: east_camp\n", "east_camp", "Guards do not deploy"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_mistake_has_its_line_its_cause_and_a_remedy(tmp_path, scenario, old, new, line, words):
    with pytest.raises(FileError) as caught:
        load(tmp_path, scenario, (old, new))
    (problem,) = caught.value.problems
    assert line in line_of(problem)
    assert words in wording(problem)
