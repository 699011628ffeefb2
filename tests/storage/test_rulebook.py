"""The rulebook says the same in each language, and in `docs/rules/`."""

import re
from collections import Counter

import pytest

from assets.source.rulebook import DOCS, documents
from game.paths import ASSETS
from game.storage.rulebook import pages, read_chapter, rulebook, source
from game.systems.registry import SYSTEMS
from game.text.translator import LANGUAGES, translator
from game.view.message import Tone
from game.view.rulebook import Grid, Origin

RULING = re.compile(r"\b[A-Z]{1,2}-\d+\b")
ARTICLES = [article for chapter in rulebook("en").chapters for article in chapter.articles]


def outline(language):
    return [
        (article.place, article.level, article.marks, [shape(block) for block in article.blocks])
        for chapter in rulebook(language).chapters
        for article in chapter.articles
    ]


def shape(block):
    return [len(row) for row in (block.head, *block.rows)] if isinstance(block, Grid) else block.bullet


def test_the_docs_are_those_that_the_rulebook_generates():
    written = {path.name: path.read_text(encoding="utf-8") for path in DOCS.iterdir()}
    assert written == documents(), "run: python -m assets.source.rulebook"


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_the_same_rules_marks_lists_and_tables(language):
    assert outline(language) == outline("en")


def test_no_two_rules_share_a_place_and_no_table_is_ragged():
    assert [place for place, count in Counter(article.place for article in ARTICLES).items() if count > 1] == []
    grids = [block for article in ARTICLES for block in article.blocks if isinstance(block, Grid)]
    assert all(len(set(shape(grid))) == 1 for grid in grids)


def test_every_system_has_its_page():
    assert {name.replace("_", "-") for name in SYSTEMS} <= {chapter.name for chapter in rulebook("en").chapters}


def test_every_ruling_that_a_page_or_the_code_cites_exists():
    numbers = {article.number for article in ARTICLES if article.number}
    series = tuple(f"{number.split('-')[0]}-" for number in numbers)
    texts = [source(path) for language in LANGUAGES for path in pages(language)]
    texts += [path.read_text(encoding="utf-8") for path in (ASSETS.parent / "game").rglob("*.py")]
    assert {cited for text in texts for cited in RULING.findall(text) if cited.startswith(series)} <= numbers


def test_a_page_is_read_into_rules_with_their_marks_lists_and_stress():
    page = "# Go\n\n### GO-1 Ko {reading ours}\n\nSee **this**\nand [that](board.md).\n\n1. One\n   more\n2. Two\n"
    _, ruling = read_chapter("go", page).articles
    assert (ruling.place, ruling.title, ruling.marks) == ("GO-1", "Ko", (Origin.READING, Origin.OURS))
    said = [(block.bullet, translator("en")(block.text)) for block in ruling.blocks]
    assert said == [("", "See this and that."), ("1.", "One more"), ("2.", "Two")]
    assert ("this", Tone.ACCENT) in translator("en").spans(ruling.blocks[0].text)


def test_a_ruling_without_a_mark_is_refused():
    with pytest.raises(ValueError, match="GO-1"):
        read_chapter("go", "# Go\n\n### GO-1 Ko\n")
