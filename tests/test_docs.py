import re
from pathlib import Path

import pytest

from game.cli import commands
from game.cli.flags import EVERYWHERE

ROOT = Path(__file__).resolve().parents[1]
README, DOCS = ROOT / "README.md", ROOT / "docs"
PAGES = [README, *sorted(DOCS.glob("*.md")), *sorted(DOCS.glob("*/*.md"))]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def links(page):
    """Each relative link's file, and its anchor or an empty string."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_to_a_file_and_to_its_heading(page):
    assert [path for path, _ in links(page) if not path.exists()] == []
    assert [(path, anchor) for path, anchor in links(page) if anchor and anchor not in anchors(path)] == []


def test_the_readme_or_the_rulebook_lists_every_page():
    listed = {path for index in (README, DOCS / "rules" / "README.md") for path, _ in links(index)}
    assert set(PAGES) - listed == {README}


@pytest.mark.parametrize("name", commands.COMMANDS)
def test_the_manual_has_every_command_and_flag(name):
    text = prose(DOCS / "commands.md")
    flags = {argument.name for argument in commands.load(name).ARGUMENTS + EVERYWHERE if argument.is_flag}
    assert f"`tocsin {name}" in text
    assert flags - set(re.findall(r"--[\w-]+", text)) == set()
