"""The rulebook: its contents beside one of its pages."""

from collections.abc import Iterator
from functools import lru_cache

import pygame

from game.storage.rulebook import rulebook
from game.ui.app import App
from game.ui.input import Command, Input
from game.ui.scenes.parts.page import band
from game.ui.scenes.parts.reading import LIST, TEXT, ReadingPage
from game.ui.scenes.rulebook.typeset import Typesetter
from game.ui.theme import GOLD, IVORY, Typeface
from game.ui.widgets import Box, Button, ButtonKind, Frame, Heading, Parchment, Sheet, Style, Widget
from game.ui.widgets.scroll import GUTTER, Picker, Scroll
from game.ui.widgets.style import LEFT
from game.view.message import msg
from game.view.rulebook import Article, Chapter

_CONTENTS_WIDTH = 312
_TEXT_SIZE = 19


class RulebookScene(ReadingPage):
    first_focus = LIST

    def __init__(self, app: App, place: str = "") -> None:
        """It opens at `place`, or else on its first page."""
        super().__init__(app)
        self.place = place
        if place:
            self.first_focus = TEXT

    def compose(self) -> Iterator[Widget]:
        style, frame = self.style, self.centred(1240, 690)
        book = rulebook(style.translate.language)
        self._chapter, article = book.find(self.place) or (book.chapters[0], book.chapters[0].articles[0])
        self._headings = [
            heading
            for chapter in book.chapters
            for heading in chapter.articles
            if heading.level == 1 or (heading.level == 2 and chapter is self._chapter)
        ]
        inner = frame.inflate(-48, -44)
        column = inner.move_to(width=_CONTENTS_WIDTH)
        paper = Box(column.right + 10, inner.y, inner.width - _CONTENTS_WIDTH - 10, inner.height)
        box = paper.inflate(-52, -24).move(12, 0)
        strips, self._owners = _typeset(style, self._chapter, box.width - GUTTER - 8)
        self._text = Scroll(style, box, strips, key=TEXT)
        self._text.show(self._owners.index(article))
        entries = [_entry(style, heading) for heading in self._headings]
        chosen = self._heading_over(article)
        self._contents = Picker(style, band(column, 58, column.height - 118), entries, chosen, self._open, key=LIST)
        self._contents.reveal()
        yield Frame(style, frame)
        yield Heading(style, band(column, 0, 48), msg("Rulebook"), 26)
        yield self._contents
        yield Parchment(style, paper)
        yield self._text
        foot = band(column, column.height - 48, 48).move_to(width=column.width - GUTTER)
        yield Button(style, foot, msg("Back"), self.back, kind=ButtonKind.PRIMARY, key="back")

    def handle(self, action: Input) -> None:
        if action in (Command.NEXT, Command.PREVIOUS):
            self._turn(1 if action is Command.NEXT else -1)
            return
        text, offset = self._text, self._text.offset
        super().handle(action)
        if self._text is text and text.offset != offset:
            self._keep_place()

    def _open(self, index: int) -> None:
        self.place = self._headings[index].place
        self.layout()

    def _turn(self, step: int) -> None:
        chapters = rulebook(self.style.translate.language).chapters
        self.place = chapters[(chapters.index(self._chapter) + step) % len(chapters)].name
        self.layout()

    def _keep_place(self) -> None:
        """The contents follow the text as it scrolls."""
        article = self._owners[self._text.strip_at(self.style.px(40))]
        self.place, self._contents.chosen = article.place, self._heading_over(article)
        self._contents.reveal()
        self._contents.repaint()

    def _heading_over(self, article: Article) -> int:
        so_far = self._chapter.articles[: self._chapter.articles.index(article) + 1]
        return self._headings.index(next(heading for heading in reversed(so_far) if heading.level < 3))


@lru_cache(maxsize=1)
def _typeset(style: Style, chapter: Chapter, width: float) -> tuple[list[pygame.Surface], list[Article]]:
    """The strips of a page, and the article to which each belongs."""
    setter = Typesetter(style, width, _TEXT_SIZE)
    pairs = [(strip, article) for article in chapter.articles for strip in setter.article(article)]
    return [strip for strip, _ in pairs], [article for _, article in pairs]


def _entry(style: Style, heading: Article) -> pygame.Surface:
    is_page = heading.level == 1
    sheet, indent = Sheet(style, (_CONTENTS_WIDTH - GUTTER, 35 if is_page else 29)), 12 if is_page else 28
    typeface, colour = (Typeface.TITLE, GOLD) if is_page else (Typeface.TEXT, IVORY)
    words = style.label(heading.title, typeface, 17, colour, sheet.box.width - indent - 8)
    sheet.put(words, (indent, sheet.box.centery), LEFT)
    return sheet.surface
