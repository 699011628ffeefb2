"""The tools of the bar. Each is a function from the desk to a mode."""

from collections.abc import Callable, Iterator
from functools import partial

from game.match.free_table.tabletop import by_hand
from game.systems.by_hand import Refereed
from game.ui.scenes.table.desk import Desk
from game.ui.scenes.table.modes import Choice, Mode, choice
from game.ui.scenes.table.tools import adding, adjusting, attacking, chance, looking, moving, templates
from game.view.message import Text, Tone, msg, pmsg
from game.view.panels import Slot

MOVE = "move"


def take_usual_tool(desk: Desk) -> None:
    desk.take(MOVE, partial(moving.moving, desk))


def bar(desk: Desk) -> Iterator[Choice]:
    def tool(key: str, icon: str, label: Text, hint: Text, tone: Tone, mode: Callable[[Desk], Mode]) -> Choice:
        return choice(Slot(key, icon, label, hint, tone=tone), partial(desk.take, key, partial(mode, desk)))

    kit, figures, box, looks = by_hand(desk.state).kit(desk.state), Tone.FRIEND, Tone.ACCENT, Tone.GOOD
    yield tool(
        MOVE, "hand", pmsg("tool", "Move"), msg("Carry figures and tokens, and swing doors."), figures, moving.moving
    )
    add = Slot(adding.ADD, "meeple", pmsg("tool", "Add"), msg("Put more figures on the board."), tone=figures)
    yield choice(add, partial(adding.recruit, desk))
    hint = msg("Change a figure’s counters, sheet, name or side, or remove it.")
    yield tool("adjust", "quill-ink", pmsg("tool", "Adjust"), hint, figures, adjusting.adjusting)
    yield tool("turn", "cycle", pmsg("tool", "Turn"), msg("Change the way a figure faces."), figures, moving.turning)
    if isinstance(desk.session.scenario.system.by_hand, Refereed):
        hint = msg("Have the rules play one attack between any two figures.")
        yield tool("attack", "crossed-swords", pmsg("tool", "Attack"), hint, Tone.DANGER, attacking.attacking)
    yield tool("dice", "rolling-dices", msg("Dice"), msg("Roll any handful."), box, chance.dice)
    if kit.packs:
        yield tool("cards", "poker-hand", pmsg("tool", "Cards"), msg("Draw, discard and shuffle."), box, chance.cards)
    if kit.tokens:
        yield tool("tokens", "token", pmsg("tool", "Tokens"), msg("Lay tokens, or take them away."), box, adding.tokens)
    hint = msg("Lay a cone or a blast, and roll its deviation.")
    yield tool("template", "bright-explosion", pmsg("tool", "Template"), hint, box, templates.templates)
    hint = msg("The distance, the walk and the line of sight between two places.")
    yield tool("measure", "measure-tape", pmsg("tool", "Measure"), hint, looks, looking.measuring)
    yield tool("sight", "eye-target", pmsg("tool", "Sight"), msg("See what a figure sees."), looks, looking.seeing)
