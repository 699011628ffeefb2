import pytest

from game.text.translator import LANGUAGES, translator
from game.ui.collector import forget_pictures
from game.ui.hud.controls import tool_buttons
from game.ui.hud.regions import regions
from game.ui.theme import DESIGN_SIZE
from game.ui.widgets import State, Style
from game.view.message import msg
from game.view.panels import Slot
from tests.screens.ink import Paper, follow_ink


@pytest.mark.parametrize("language", LANGUAGES)
def test_four_tools_keep_their_labels(monkeypatch, language):
    follow_ink(monkeypatch)
    style, page = Style(DESIGN_SIZE, translator(language)), Paper(DESIGN_SIZE, depth=32)
    labels = [msg("Undo"), msg("Dice"), msg("Next hero"), msg("Menu")]
    for button in tool_buttons(style, regions(style.screen).tools, [Slot("", "hood", it) for it in labels], (), print):
        button.draw(page, State())
    forget_pictures()
    assert " ".join(ink.text for ink in page.inks) == " ".join(map(style.translate, labels))
