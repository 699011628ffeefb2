"""The switch between easy, normal and hard."""

from collections.abc import Callable

from game.core.difficulty import Difficulty
from game.ui.widgets import Box, Segmented, Style, Tip, Widget
from game.view.message import Text, msg, nmsg, pmsg

_NAMES = {
    Difficulty.EASY: pmsg("difficulty", "Easy"),
    Difficulty.NORMAL: pmsg("difficulty", "Normal"),
    Difficulty.HARD: pmsg("difficulty", "Hard"),
}


def difficulty_switch(style: Style, box: Box, chosen: Difficulty, on_change: Callable[[Difficulty], object]) -> Widget:
    tip = Tip(msg("Difficulty"), (_rewinds_on(chosen),))
    return Segmented(style, box, list(_NAMES.items()), chosen, on_change, key="difficulty", tip=tip)


def _rewinds_on(difficulty: Difficulty) -> Text:
    if difficulty.rewinds is None:
        return msg("You may rewind as often as you like.")
    if difficulty.rewinds == 0:
        return msg("A roll can never be taken back.")
    return nmsg("You may rewind {n} time.", "You may rewind {n} times.", difficulty.rewinds)
