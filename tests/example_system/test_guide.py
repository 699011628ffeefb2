"""Follows `docs/add-a-system.md` on a copy of the game."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
GUIDE, EXAMPLE = ROOT / "docs" / "add-a-system.md", ROOT / "docs" / "example_system"
EXCERPT = re.compile(r"\]\(example_system/(?P<file>[^)]+)\)[^\n]*:\n\n```\w+\n(?P<text>.*?)```", re.DOTALL)


def test_each_excerpt_of_the_guide_is_in_the_file_that_it_names():
    guide = GUIDE.read_text("utf-8")
    excerpts = EXCERPT.findall(guide)
    assert len(excerpts) == len(re.findall("```(?:python|yaml)", guide))
    assert [text for file, text in excerpts if text not in (EXAMPLE / file).read_text("utf-8")] == []


def test_one_folder_and_its_entry_in_the_registry_make_a_system_that_plays_and_keeps_the_contract(tmp_path):
    """The copy has no other scenario, so the contract suite plays Brawl's alone."""
    for folder in ("game", "assets", "maps", "tests", "scenarios/schemas"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)

    shutil.copytree(EXAMPLE, tmp_path / "game" / "systems" / "brawl")
    with (tmp_path / "game" / "systems" / "registry.py").open("a", encoding="utf-8") as registry:
        registry.write('_IDS += ("brawl",)\n')

    suites = ["tests/example_system/once_registered.py", "tests/contract", "--ignore=tests/contract/test_options.py"]
    command = [sys.executable, "-m", "pytest", "-v", "--basetemp=scratch", *suites, "-k", "not every_place_written"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "played_from_the_menus[fisticuffs] PASSED" in run.stdout
