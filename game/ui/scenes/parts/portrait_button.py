"""A button that stands for a figure."""

import math
from dataclasses import KW_ONLY, dataclass

from game.ui.scenes.parts.page import columns, rows
from game.ui.theme import Typeface, mix
from game.ui.tokens import token
from game.ui.widgets import Box, Button, Sheet
from game.ui.widgets.style import LEFT
from game.view.message import Text
from game.view.stage import Portrait

_LARGEST_TOKEN = 54
_TALLEST = 84


@dataclass(eq=False)
class PortraitButton(Button):
    """Its token, its name, and a `detail` under that."""

    _: KW_ONLY
    portrait: Portrait
    detail: Text

    def paint_face(self, sheet: Sheet) -> None:
        style, box, muted = self.style, sheet.box, mix(self.ink, self.kind.value, 0.2)
        face = token(self.portrait, style.px(min(_LARGEST_TOKEN, box.height - 10)))
        left = sheet.put(face, (7, box.centery), LEFT).right + 8
        room, rise = box.width - left - 10, 10 if self.detail else 0
        sheet.put(style.label(self.label, Typeface.BOLD, 18, self.ink, room), (left, box.centery - rise), LEFT)
        sheet.put(style.label(self.detail, Typeface.TEXT, 15, muted, room), (left, box.centery + 11), LEFT)


def portrait_places(box: Box, count: int, across: int) -> list[Box]:
    """A grid for so many of these buttons, which grow taller when they are few."""
    down = math.ceil(count / across)
    return [place for row in rows(box, down, gap=6, tallest=_TALLEST) for place in columns(row, across, 8)]
