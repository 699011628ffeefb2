"""The strip above the action bar: whose decision it is, and what to do."""

from dataclasses import dataclass, replace

from game.ui.hud.regions import STRIP_HEIGHT, foot
from game.ui.icons import icon
from game.ui.theme import BLACK, BRONZE, GOLD, GROUNDS, IVORY, PANEL, TONES, WHITE, Typeface, mix
from game.ui.tokens import token
from game.ui.widgets import Box, Picture, Sheet, Style, Widget
from game.ui.widgets.shapes import plate
from game.ui.widgets.style import LEFT, TOP_LEFT
from game.view.message import Text, Tone, Toned
from game.view.stage import Portrait

_WIDEST_NAME = 220
_PORTRAIT = 44
_PADDING = 12
_SIGN = 26


@dataclass(frozen=True, slots=True)
class Decision:
    """Who must act, such as "Player 2 · Maëlle", and a line that tells them what to do."""

    who: Text
    text: Text
    portrait: Portrait | None = None
    tone: Tone = Tone.FRIEND


def decision_strip(style: Style, room: Box, decision: Decision | None, warning: Text | None) -> list[Widget]:
    """As wide as its words, and taller if they need three lines. A `warning` replaces the decision's text.

    One whose tone is good is only news, and looks like any other text.
    """
    if isinstance(warning, Toned) and warning.tone is Tone.GOOD:
        decision, warning = replace(decision or Decision("", ""), text=warning), None
    if decision is None and warning is None:
        return []
    decision = decision or Decision("", "")
    who = style.label(decision.who, Typeface.BOLD, 17, WHITE, _WIDEST_NAME)
    indent = _PORTRAIT + 2 if decision.portrait else _PADDING
    tab = indent + style.measure(who).x + _PADDING if decision.who else 0
    left = tab + _PADDING + (_SIGN if warning else 0)
    text, width = warning or decision.text, room.width - left - _PADDING - 8
    size = 17 if len(style.lines(text, Typeface.TEXT, 17, width)) <= 1 else 15
    words = style.paragraph(text, Typeface.TEXT, size, width, IVORY, 3, leading=1)
    needed = style.measure(words)
    box = foot(room, max(STRIP_HEIGHT, needed.y + 4), left + needed.x + _PADDING if needed.x else tab)

    sheet, middle = Sheet(style, box.size, margin=6), box.height / 2
    ground, rim = (
        (mix(GROUNDS[Tone.DANGER], BLACK, 0.2), TONES[Tone.WARNING])
        if warning
        else (PANEL, mix(TONES[decision.tone], BRONZE, 0.3))
    )
    sheet.back(plate(sheet.size_px, style.scale, ground, rim))
    if tab:
        sheet.put(plate((style.px(tab), sheet.size_px[1]), style.scale, GROUNDS[decision.tone], GOLD), (0, 0), TOP_LEFT)
        sheet.put(who, (indent, middle), LEFT)
    if tab and decision.portrait:
        sheet.put(token(decision.portrait, style.px(_PORTRAIT)), (-4, middle), LEFT)
    if warning:
        sheet.put(icon("hazard-sign", style.px(20), TONES[Tone.WARNING]), (left - _SIGN, middle), LEFT)
    sheet.put(words, (left, middle), LEFT)
    return [Picture(style, box, sheet.surface)]
