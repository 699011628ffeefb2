"""Finds what is wrong with the text of a screen."""

import re
from dataclasses import replace
from functools import cache

import pygame

from game.core.words import Words
from game.text.translator import Translator, translator
from game.ui.board.view import BoardView
from game.ui.hud.journal import Log
from game.ui.lettering import ELLIPSIS
from game.ui.theme import Typeface, font
from game.ui.widgets.scroll import Scroll
from game.view.message import Message
from tests.screens.ink import Paper, follow_ink

_NO_SUCH_LETTER = "\u0e01"
_BARE_ENGLISH = re.compile(r"\b(the|and|with|your?|is|of|to)\b", re.IGNORECASE)


@cache
def lacks(typeface, letter):
    """A font draws the same box for every letter that it lacks."""
    box, drawn = (font(typeface, 40).render(it, True, "white") for it in (_NO_SUCH_LETTER, letter))
    return pygame.image.tobytes(box, "RGBA") == pygame.image.tobytes(drawn, "RGBA")


def missing_glyphs(text):
    letters = set(text) - set("\n \u00a0")
    return {letter for letter in letters if any(lacks(typeface, letter) for typeface in Typeface)}


class Proofreader:
    def __init__(self, monkeypatch):
        follow_ink(monkeypatch)
        self._untranslated = set()
        spans = Translator.spans

        def noting(translate, text, *tone):
            if translate.language != "en" and (english := _left_in_english(translate, text)):
                self._untranslated.add(english)
            return spans(translate, text, *tone)

        monkeypatch.setattr(Translator, "spans", noting)
        _excuse_deliberate_cuts(monkeypatch)

    def faults(self, app):
        """Those of the top scene, and whatever was left untranslated since the last call."""
        page = Paper(app.style.size, depth=32)
        app.scene.draw(page)
        found = {f"{text!r} is not translated" for text in self._untranslated}
        self._untranslated.clear()
        if not page.inks:
            found.add("no text reached the screen")
        for ink in page.inks:
            found |= {f"{ink.text!r} {fault}" for fault in ink.faults}
            found |= {f"{ink.text!r} lacks the glyph {letter!r}" for letter in missing_glyphs(ink.text)}
            if ink.text.endswith(ELLIPSIS) and ink.text.split()[-1] not in _trailing_off():
                found.add(f"{ink.text!r} is cut short")
        return sorted(found)


def _excuse_deliberate_cuts(monkeypatch):
    """A column and the board scroll past their edges, and a long line of the log opens to be read whole."""
    paint_strip, draw_board, paint_log = Scroll.paint_strip, BoardView.draw, Log.paint

    def scrolling(scroll, view, index, y):
        paint_strip(scroll, view, index, y)
        view.inks = tuple(ink for ink in view.inks if ink.rect.top >= 0 and ink.rect.bottom <= view.height)

    def panning(board, surface):
        draw_board(board, surface)
        if isinstance(surface, Paper):
            surface.inks = tuple(ink for ink in surface.inks if surface.get_rect().contains(ink.rect))

    def abridging(log, state):
        picture = paint_log(log, state)
        picture.inks = tuple(replace(ink, text=ink.text.removesuffix(ELLIPSIS)) for ink in picture.inks)
        return picture

    monkeypatch.setattr(Scroll, "paint_strip", scrolling)
    monkeypatch.setattr(BoardView, "draw", panning)
    monkeypatch.setattr(Log, "paint", abridging)


def _left_in_english(translate, text):
    match text:
        case Message() if (text.context, text.id) not in translate._forms:
            return text.id
        case Words() if text and not {"", translate.language} & dict(text.versions).keys():
            return text.in_language("en")
        case str() if _BARE_ENGLISH.search(text):
            return text
    return None


@cache
def _trailing_off():
    """The words that a message itself ends with an ellipsis."""
    forms = (form for language in ("en", "fr") for forms in translator(language)._forms.values() for form in forms)
    return {word for form in forms for word in form.split() if word.endswith(ELLIPSIS) and word != ELLIPSIS}
