"""No screen has text that is clipped, overlaps other text, lacks a glyph or is left in English."""

import pygame
import pytest

from game.core.words import Words
from game.paths import ASSETS, SCENARIOS
from game.text.translator import LANGUAGES, translator
from game.ui.collector import forget_pictures
from game.ui.scenes.parts.page import Page, placed
from game.ui.theme import DESIGN_SIZE, Typeface
from game.ui.widgets import Box, Button, Paragraph
from game.view.message import Message, msg
from tests.screens import contact_sheet
from tests.screens.catalogue import WALKS
from tests.screens.proofreader import Proofreader, missing_glyphs
from tests.screens.usher import Usher


@pytest.fixture(scope="module")
def proofreader():
    with pytest.MonkeyPatch.context() as monkeypatch:
        yield Proofreader(monkeypatch)
    forget_pictures()


@pytest.fixture
def usher(language):
    usher = Usher(DESIGN_SIZE, language)
    yield usher
    usher.app.window.close()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("walk", WALKS)
def test_the_text_of_every_screen_is_sound(proofreader, usher, walk):
    faults = [f"{name}: {fault}" for name in WALKS[walk](usher) for fault in proofreader.faults(usher.app)]
    assert not faults, "\n".join(faults)


def line(style, text, at):
    return placed(style, style.label(text, Typeface.TEXT, 20), at)


PLANTED = {
    "'Jouer' is clipped": lambda style: [line(style, msg("Play"), (1275, 100))],
    "'Quitter' is clipped": lambda style: [Paragraph(style, Box(9, 9, 200, 4), msg("Quit"), 40)],
    "'Jou…' is cut short": lambda style: [Button(style, Box(9, 9, 58, 40), "Jouer encore", print)],
    "'Quitter' overlaps 'Jouer'": lambda style: [
        line(style, msg("Play"), (100, 100)),
        line(style, msg("Quit"), (120, 106)),
    ],
    "'1 → 2' lacks the glyph '→'": lambda style: [line(style, "1 → 2", (100, 100))],
    "'Brand new' is not translated": lambda style: [line(style, Message("Brand new"), (100, 100))],
    "'Keep' is not translated": lambda style: [line(style, Words((("en", "Keep"),)), (100, 100))],
    "'Ring the bell' is not translated": lambda style: [line(style, "Ring the bell", (100, 100))],
}


@pytest.mark.parametrize("language", ["fr"])
@pytest.mark.parametrize("fault", PLANTED)
def test_a_planted_fault_is_found(proofreader, usher, fault):
    page = Page(usher.app)
    page.compose = lambda: PLANTED[fault](page.style)
    usher.app.push(page)
    assert proofreader.faults(usher.app) == [fault]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fonts_have_every_letter_of_the_catalogues(language):
    assert not missing_glyphs("".join(form for forms in translator(language)._forms.values() for form in forms))


def test_the_fonts_have_every_letter_of_the_scenarios_and_the_rulebook():
    paths = *SCENARIOS.rglob("*.yaml"), *ASSETS.glob("rules/*/*.md")
    assert not {path.name: missing for path in paths if (missing := missing_glyphs(path.read_text("utf-8")))}


def test_the_contact_sheet_holds_each_screen_of_a_walk(tmp_path):
    contact_sheet.main([str(tmp_path), "--size", "1280x720", "--language", "fr", "--walk", "opening-crossroads"])
    assert len(list((tmp_path / "1280x720-fr").iterdir())) == 2
    assert pygame.image.load(tmp_path / "1280x720-fr.png").width > 2 * contact_sheet.CELL_WIDTH
