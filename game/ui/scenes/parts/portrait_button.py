"""A button that stands for a figure."""

from dataclasses import KW_ONLY, dataclass

from game.ui.theme import TONES, Typeface
from game.ui.tokens import token
from game.ui.widgets import Button, Sheet
from game.ui.widgets.style import LEFT
from game.view.message import Text, Tone
from game.view.stage import Portrait


@dataclass(eq=False)
class PortraitButton(Button):
    """Its token, its name, and a `detail` under that."""

    _: KW_ONLY
    portrait: Portrait
    detail: Text

    def paint_face(self, sheet: Sheet) -> None:
        style, box, muted = self.style, sheet.box, TONES[Tone.MUTED]
        left = sheet.put(token(self.portrait, style.px(box.height - 10)), (7, box.centery), LEFT).right + 8
        room, rise = box.width - left - 10, 10 if self.detail else 0
        sheet.put(style.label(self.label, Typeface.BOLD, 18, self.ink, room), (left, box.centery - rise), LEFT)
        sheet.put(style.label(self.detail, Typeface.ITALIC, 15, muted, room), (left, box.centery + 11), LEFT)
