"""The tools that reach further back than Undo."""

from game.match.hindsight import can_rewind
from game.ui.scenes.rewind import REWIND_ICON, rewinds_left
from game.ui.session import Session
from game.view.message import Joined, msg
from game.view.panels import Slot

REWIND, DICE = "rewind", "dice"


def tools_of_the_past(session: Session, undo: Slot) -> list[Slot]:
    """Rewind takes the place of an Undo that can do nothing, since the row has no room for both."""
    match, humans, left = session.match, session.seating.human_sides, session.match.rewinds_left
    tools = [undo]
    if undo.refusal and not (match.request is None and any(map(match.can_undo, humans))) and can_rewind(match, humans):
        label = msg("Rewind") if left is None else msg("Rewind ({count})", count=left)
        hint = Joined((msg("Go back past a die, a card or a discovery."), rewinds_left(left)), " ")
        tools = [Slot(REWIND, REWIND_ICON, label, hint)]
    if match.cup.real:
        tools.append(Slot(DICE, "rolling-dices", msg("Dice"), msg("Correct a face, or choose who rolls real dice.")))
    return tools
