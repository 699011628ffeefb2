"""Sets the rulebook's articles in ink, as strips to lay on parchment."""

from collections.abc import Sequence

import pygame

from game.ui.lettering import lettering, text_width
from game.ui.theme import BRONZE, GROUNDS, INK, IVORY, RED_INK, Typeface
from game.ui.widgets import Sheet, Style
from game.ui.widgets.materials import INKS, rule
from game.ui.widgets.shapes import rounded
from game.ui.widgets.style import LEFT, RIGHT, TOP, TOP_LEFT
from game.view.message import Text, Tone, pmsg
from game.view.rulebook import Article, Block, Grid, Origin, Paragraph

_LEADING = 1.25
_CELL_PADDING = 9
_MARKS = {
    Origin.READING: (pmsg("mark of a ruling", "reading"), Tone.FRIEND),
    Origin.PUBLIC: (pmsg("mark of a ruling", "public"), Tone.GOOD),
    Origin.OURS: (pmsg("mark of a ruling", "ours"), Tone.ACCENT),
}


class Typesetter:
    def __init__(self, style: Style, width: float, size: float) -> None:
        self._style, self._width, self._size = style, width, size

    def article(self, article: Article) -> list[pygame.Surface]:
        """Its heading, then a strip for each block."""
        return [self.heading(article), *self.body(article)]

    def body(self, article: Article) -> list[pygame.Surface]:
        return [self._block(block) for block in article.blocks]

    def heading(self, article: Article) -> pygame.Surface:
        if article.level == 3:
            return self.rule_heading(article)
        style, size = self._style, 34 if article.level == 1 else 23
        sheet = Sheet(style, (self._width, size + 44))
        middle = sheet.box.centerx
        sheet.put(self._ink(article.title, Typeface.TITLE, size, self._width), (middle, 14), TOP)
        sheet.put(rule(style.px(self._width * 0.7), style.scale, BRONZE), (middle, sheet.box.bottom - 9))
        return sheet.surface

    def rule_heading(self, article: Article) -> pygame.Surface:
        sheet, y = Sheet(self._style, (self._width, 42)), 24
        left, right = 0.0, self._width
        if article.number:
            left = sheet.put(self._pill(article.number, Typeface.NUMBER, Tone.FOE), (0, y), LEFT).right + 9
        for label, tone in (_MARKS[mark] for mark in reversed(article.marks)):
            right = sheet.put(self._pill(label, Typeface.BOLD, tone), (right, y), RIGHT).left - 6
        sheet.put(self._ink(article.title, Typeface.TITLE, self._size, right - left), (left, y), LEFT)
        return sheet.surface

    def _ink(self, title: str, typeface: Typeface, size: float, width: float) -> pygame.Surface:
        return self._style.paragraph(title, typeface, size, width, RED_INK, 1)

    def _pill(self, text: Text, typeface: Typeface, tone: Tone) -> pygame.Surface:
        style = self._style
        words = lettering(style.translate(text), typeface, style.px(15), IVORY)
        sheet = Sheet(style, (style.measure(words).x + 18, 22))
        sheet.back(rounded(sheet.size_px, style.px(11), GROUNDS[tone]))
        sheet.back(words)
        return sheet.surface

    def _words(self, text: Text, width: float, size: float) -> pygame.Surface:
        return self._style.paragraph(text, Typeface.TEXT, size, width, INK, leading=_LEADING, tones=INKS)

    def _block(self, block: Block) -> pygame.Surface:
        return self._paragraph(block) if isinstance(block, Paragraph) else self._grid(block)

    def _paragraph(self, paragraph: Paragraph) -> pygame.Surface:
        indent = 30 if paragraph.bullet else 0
        words = self._words(paragraph.text, self._width - indent, self._size)
        sheet = Sheet(self._style, (self._width, self._style.measure(words).y + 7))
        sheet.put(words, (indent, 0), TOP_LEFT)
        if paragraph.bullet:
            sheet.put(self._ink(paragraph.bullet.replace("-", "•"), Typeface.BOLD, self._size, indent), (16, 0), TOP)
        return sheet.surface

    def _grid(self, grid: Grid) -> pygame.Surface:
        style, size, widths = self._style, self._size - 2, self._column_widths(grid)
        head = [
            style.paragraph(cell, Typeface.BOLD, size, width - _CELL_PADDING)
            for cell, width in zip(grid.head, widths, strict=True)
        ]
        body = [
            [self._words(cell, width - _CELL_PADDING, size) for cell, width in zip(row, widths, strict=True)]
            for row in grid.rows
        ]
        heights = [max(style.measure(cell).y for cell in row) + 7 for row in (head, *body)]
        sheet, y = Sheet(style, (self._width, sum(heights) + 16)), 4.0
        for index, (row, height) in enumerate(zip((head, *body), heights, strict=True)):
            ground = (*BRONZE, 22 if index % 2 else 58) if index else (74, 48, 28, 255)
            sheet.surface.fill(ground, (0, style.px(y), sheet.size_px[0], style.px(y + height) - style.px(y)))
            for column, cell in enumerate(row):
                sheet.put(cell, (sum(widths[:column]) + _CELL_PADDING, y + 3), TOP_LEFT)
            y += height
        return sheet.surface

    def _column_widths(self, grid: Grid) -> list[float]:
        """Each column holds its longest word, and the rest of the width goes where the text is longest."""
        columns = [list(map(self._style.translate, column)) for column in zip(grid.head, *grid.rows, strict=True)]
        least = [self._widest([word for cell in column for word in cell.split(" ")]) for column in columns]
        wanted = [self._widest(column) - floor + 8 for column, floor in zip(columns, least, strict=True)]
        spare = self._width - _CELL_PADDING - sum(least)
        return [floor + spare * want / sum(wanted) for floor, want in zip(least, wanted, strict=True)]

    def _widest(self, texts: Sequence[str]) -> float:
        return max(text_width(text, Typeface.BOLD, round(self._size - 2)) for text in texts) + 2 * _CELL_PADDING
