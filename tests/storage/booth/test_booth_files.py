import shutil
from datetime import date

import pytest

from game.paths import SCENARIOS
from game.storage.booth.figures import Close, Played, export_figures, games_of, note_game, summary_of
from game.storage.booth.loading import load_booth
from game.storage.problems import FileError

DAY = date(2030, 5, 4)


def written(tmp_path, text):
    (tmp_path / "fair.yaml").write_text(text, encoding="utf-8")
    return tmp_path / "fair.yaml"


@pytest.mark.parametrize(
    "line",
    [
        "idle: 0",
        "languages: [de]",
        "logo: nowhere.png",
        "host: h",
        "host: shift+h",
        "host: ctrl+a",
        "host: ctrl+",
        "captions: {alram: Run}",
        "scenarios: []",
        "scenarios: [nowhere]",
        "positions: [{name: Vault}]",
    ],
)
def test_a_mistake_is_found_at_its_line(tmp_path, line):
    with pytest.raises(FileError) as refusal:
        load_booth(written(tmp_path, f"title: Mine\n{line}\n"))
    assert [problem.line for problem in refusal.value.problems] == [2]


def test_what_is_broken_is_left_out_and_paths_start_from_the_file(tmp_path):
    shutil.copy(SCENARIOS / "heist.yaml", tmp_path / "mine.yaml")
    (tmp_path / "broken.yaml").write_text("system: chess\n")
    text = "scenarios: [broken.yaml, mine, first-steps]\npositions: [{name: Vault, save: lost.json}]\n"
    booth = load_booth(written(tmp_path, text))
    assert [scenario.id for scenario in booth.scenarios] == ["mine", "first-steps"]
    assert {problem.path.name for problem in booth.problems} == {"broken.yaml", "fair.yaml"}


def test_a_day_is_summed_up():
    games = [
        Played(close=Close.FINISHED, seconds=100, visitor_won=True, rating=5),
        Played(close=Close.FINISHED, seconds=300, rating=2),
        *[Played(close=close, phase="combat", round=2) for close in (Close.IDLE, Close.LEFT)],
        Played(close=Close.IDLE, phase="infiltration", round=1),
        Played(),
    ]
    for key, game in enumerate(games):
        note_game(DAY, str(key), game)
    summary = summary_of(games_of(DAY))
    assert (summary.started, summary.finished, summary.won, summary.seconds, summary.rating) == (6, 2, 1, 200, 3.5)
    assert summary.given_up == ("combat", 2, 2)


def test_exported_text_stays_text():
    note_game(DAY, "1", Played(scenario="=1+1", winner='a,"b"'))
    row = export_figures().read_text(encoding="utf-8-sig").splitlines()[1]
    assert row == '2030-05-04,0,\'=1+1,,interrupted,0,,0,"a,""b""",False,,False'
