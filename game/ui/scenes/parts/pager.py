"""The arrows and the count of a list that takes several pages."""

from collections.abc import Callable, Iterator
from functools import partial

from game.ui.scenes.parts.page import caption, columns
from game.ui.theme import IVORY
from game.ui.widgets import Box, Button, Style, Tip, Widget
from game.view.message import msg


def pages_for(count: int, a_page: int) -> int:
    """An empty list still has its page."""
    return max(1, -(-count // a_page))


def pager(style: Style, box: Box, page: int, pages: int, turn_to: Callable[[int], object]) -> Iterator[Widget]:
    """Nothing, for a single page. Pages count from 0, and the first follows the last."""
    if pages > 1:
        previous, middle, following = columns(box, 3, gap=8)
        yield caption(style, middle, f"{page + 1} / {pages}", 17, IVORY, align=0.5)
        ends = ("previous", -1, previous, msg("Previous page")), ("next", 1, following, msg("Next page"))
        for key, step, place, tip in ends:
            turn = partial(turn_to, (page + step) % pages)
            yield Button(style, place, "", turn, icon=f"{key}-button", key=key, tip=Tip(tip))
