import json
import re

import pytest

from game import api
from game.cli import main


def printed(capsys, *words):
    assert main([*words, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_example_of_the_manual_runs(pytestconfig, capsys):
    page = (pytestconfig.rootpath / "docs/api.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    output = capsys.readouterr()
    assert (len(output.out.splitlines()), output.err) == (3, "")
    assert all(name in page for name in api.__all__)


def test_a_function_gives_what_its_command_prints(capsys):
    assert api.odds("heracles") == printed(capsys, "odds", "heracles")
    flags = "--games 2 --seed 5 --jobs 1 --difficulty easy --seat all=simple --set round_limit=2"
    result = api.simulate(
        "crypt", games=2, seed=5, difficulty="easy", seats={"all": "simple"}, changes={"round_limit": 2}
    )
    assert result == printed(capsys, "simulate", "crypt", *flags.split())


def test_the_scenarios_are_listed():
    assert api.scenarios()[0]["id"] == "reliquary"


def test_a_problem_is_the_result_of_check_and_an_error_elsewhere(tmp_path):
    (broken := tmp_path / "broken.yaml").write_text("format: 1\nsystem: chess\n")
    assert api.check(broken)["files"][0]["problems"][0]["line"] == 2
    with pytest.raises(api.TocsinError, match="chess"):
        api.simulate(broken)
    with pytest.raises(api.TocsinError, match="--games"):
        api.simulate("crypt", games=0)
