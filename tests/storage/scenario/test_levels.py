import pytest

from game.core.difficulty import Difficulty
from game.core.setup import Phase
from game.stealth.heist import Heist
from game.storage.problems import FileError
from game.storage.scenario import Override, load_scenario
from game.systems.malhya.battle import Battle
from tests.storage.scenario.workshop import line_of, load, problems, wording, write_scenario

LEVELS = ("sides:", "difficulty:\n  easy: {profiles.guard.life: 1}\n  hard:\n    round_limit: 9\nsides:")
LATECOMER = ("arrives: 2}", "arrives: 2, from_difficulty: hard}")


def start_on(difficulty, folder, *edits, overrides=()):
    return load_scenario(write_scenario(folder, *edits), overrides, difficulty).start


@pytest.mark.parametrize(
    ("difficulty", "life", "limit"), [(Difficulty.EASY, 1, 4), (Difficulty.NORMAL, 2, 4), (Difficulty.HARD, 2, 9)]
)
def test_each_difficulty_takes_its_own_values(tmp_path, difficulty, life, limit):
    start = start_on(difficulty, tmp_path, LEVELS)
    assert start.setup.difficulty is difficulty
    assert (start.part(Battle).fighters["late"].sheet.life, start.setup.round_limit) == (life, limit)


def test_a_value_set_for_the_run_wins_over_the_difficulty(tmp_path):
    assert start_on(Difficulty.HARD, tmp_path, LEVELS, overrides=[Override("round_limit", "5")]).setup.round_limit == 5


def test_a_figure_can_be_kept_for_the_harder_games(tmp_path):
    counts = [len(start_on(difficulty, tmp_path, LATECOMER).figures) for difficulty in Difficulty]
    assert counts == [3, 3, 4]


@pytest.mark.parametrize("mistake", ["round_limt: 9", "round_limit: soon", "profiles.gard.life: 9"])
def test_a_mistake_in_a_difficulty_is_reported_at_its_line(tmp_path, mistake):
    with pytest.raises(FileError) as caught:
        start_on(Difficulty.HARD, tmp_path, LEVELS, ("round_limit: 9", mistake))
    assert [line_of(problem).strip() for problem in caught.value.problems] == [mistake]


def test_a_side_needs_a_figure_on_easy(tmp_path):
    (problem,) = problems(tmp_path, ("at: start}", "at: start, from_difficulty: normal}"))
    assert "On easy" in wording(problem)


def test_starting_in_combat_leaves_the_infiltration_out(tmp_path):
    start = load(tmp_path, overrides=[Override("start", "combat")]).start
    assert start.setup.starts_in is Phase.COMBAT
    assert start.find_part(Heist) is None
    assert not start.figures["late"].standing
