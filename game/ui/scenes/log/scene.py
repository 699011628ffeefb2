"""The log's lines, beside the working and the rule of the one that is chosen."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame

from game.storage.rulebook import rulebook
from game.ui.app import App
from game.ui.scenes.log import strips
from game.ui.scenes.parts.page import band
from game.ui.scenes.parts.reading import LIST, TEXT, ReadingPage
from game.ui.scenes.rulebook import RulebookScene
from game.ui.scenes.rulebook.typeset import Typesetter
from game.ui.widgets import Box, Button, ButtonKind, Frame, Heading, Parchment, Widget
from game.ui.widgets.scroll import GUTTER, Picker, Scroll
from game.view.cues import Log
from game.view.message import Text, Tone, Toned, msg, pmsg
from game.view.recap import Change

_LIST_WIDTH = 400


class LogScene(ReadingPage):
    first_focus = LIST
    title: Text = pmsg("list of what has happened", "Log")

    def __init__(self, app: App, lines: Sequence[Log], chosen: int, new: int = 0) -> None:
        """The last `new` of the lines are marked."""
        super().__init__(app)
        self.lines, self.chosen, self._new = lines, chosen, new

    def compose(self) -> Iterator[Widget]:
        style, frame = self.style, self.centred(1160, 680)
        inner = frame.inflate(-48, -44)
        column = inner.move_to(width=_LIST_WIDTH)
        place = self.lines[self.chosen].rule
        paper = Box(column.right + 10, inner.y, inner.width - _LIST_WIDTH - 10, inner.height - (60 if place else 0))
        yield Frame(style, frame)
        yield Heading(style, band(column, 0, 48), self.title, 24)
        yield self._list(band(column, 58, column.height - 118))
        yield Parchment(style, paper)
        box = paper.inflate(-40, -24).move(8, 0)
        yield Scroll(style, box, self.explanation(box.width - GUTTER - 4), key=TEXT)
        foot = band(column, column.height - 48, 48).move_to(width=column.width - GUTTER)
        yield Button(style, foot, msg("Back"), self.back, kind=ButtonKind.PRIMARY, key="back")
        if place:
            box, read = foot.move_to(width=paper.width, x=paper.x), partial(self._read, place)
            yield Button(style, box, msg("Open the rulebook at this rule"), read, icon="open-book", key="rule")

    def explanation(self, width: float) -> list[pygame.Surface]:
        style, line = self.style, self.lines[self.chosen]
        shown = [
            strips.headline(style, line.text, width),
            *(strips.worked(style, step, width) for step in line.working),
        ]
        if found := rulebook(style.translate.language).find(line.rule):
            setter = Typesetter(style, width, 17)
            shown += [setter.rule_heading(found[1]), *setter.body(found[1])]
        return shown

    def _list(self, box: Box) -> Picker:
        first_new, before = len(self.lines) - self._new, self.find(LIST)
        entries = [
            strips.listed(self.style, line.text, box.width - GUTTER, new=index >= first_new)
            for index, line in enumerate(self.lines)
        ]
        picker = Picker(self.style, box, entries, self.chosen, self._choose, key=LIST)
        picker.scroll(before.offset if isinstance(before, Picker) else picker.travel)
        picker.reveal()
        return picker

    def _choose(self, index: int) -> None:
        self.chosen = index
        self.layout()

    def _read(self, place: str) -> None:
        self.app.push(RulebookScene(self.app, place))


class RecapScene(LogScene):
    """Only the new lines, after one that sums them up."""

    title = msg("Recap")

    def __init__(self, app: App, lines: Sequence[Log], changes: Sequence[Change]) -> None:
        super().__init__(app, (Log(Toned(msg("Since your last decision"), Tone.ACCENT)), *lines), 0, len(lines))
        self.changes = changes

    def explanation(self, width: float) -> list[pygame.Surface]:
        shown = super().explanation(width)
        return shown if self.chosen else shown + strips.summary(self.style, self.changes, width)
