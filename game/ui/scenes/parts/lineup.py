"""Figures side by side, each over its name."""

from collections.abc import Callable, Sequence

from game.core.figures import Figure
from game.core.state import State
from game.ui.hud.marks import dimmed
from game.ui.scenes.parts.page import columns, placed
from game.ui.theme import ASH, IVORY, TONES, Typeface
from game.ui.tokens import token
from game.ui.widgets import Box, Paragraph, Style, Widget
from game.view.cast import portrait
from game.view.message import Text, Tone

_NARROWEST = 64
_WIDEST = 140
_WORDS = 44
"""The height under a token, for its name and its remark."""


def lineup(
    style: Style, box: Box, state: State, figures: Sequence[Figure], remark: Callable[[Figure], Text]
) -> list[Widget]:
    """The fallen are greyed. When there are too many figures, the last place counts those left out."""
    places = max(2, int(box.width // _NARROWEST))
    shown = figures if len(figures) <= places else figures[: places - 1]
    boxes = columns(box, min(len(figures), places), widest=_WIDEST)
    widgets: list[Widget] = []
    for figure, place in zip(shown, boxes, strict=False):
        widgets += _member(style, place, state, figure, remark(figure))
    if left_out := len(figures) - len(shown):
        more = style.label(f"+{left_out}", Typeface.NUMBER, 28, ASH)
        widgets.append(placed(style, more, (boxes[-1].centerx, box.centery - _WORDS / 2)))
    return widgets


def _member(style: Style, box: Box, state: State, figure: Figure, remark: Text) -> list[Widget]:
    diameter = min(box.width - 10, box.height - _WORDS)
    face = token(portrait(state, figure.id), style.px(diameter))
    name = style.label(state.setup.looks[figure.id].name, Typeface.BOLD, 17, IVORY, box.width - 4)
    top = box.centery - (diameter + _WORDS) / 2
    under = Box(box.x + 2, top + diameter + 23, box.width - 4, 20)
    return [
        placed(style, dimmed(face) if figure.fallen else face, (box.centerx, top + diameter / 2)),
        placed(style, name, (box.centerx, top + diameter + 13)),
        Paragraph(style, under, remark, 15, colour=TONES[Tone.MUTED], centred=True),
    ]
