"""Which prompts the game screen shows, for the device in use and the decision at hand."""

from collections.abc import Iterator

from game.ui.hud.guide import Guide, guide_for
from game.ui.input import Command, Device, Prompts
from game.ui.scenes.play.controls import Controls
from game.ui.scenes.play.dashboard import GROUP, PAUSE, UNDO
from game.ui.scenes.play.going_back import REWIND
from game.view.message import Text, msg, pmsg

_ACT, _VIEW = pmsg("prompt", "Act"), pmsg("prompt", "View")


def guide(prompts: Prompts, controls: Controls | None, *, on_panels: bool) -> Guide:
    device, shortcuts = prompts.device, {UNDO: Command.UNDO, GROUP: Command.GROUP, PAUSE: Command.PAUSE}
    shortcuts[REWIND] = Command.UNDO if device is Device.GAMEPAD else Command.REWIND
    if controls and controls.menu.main:
        shortcuts[controls.menu.main.slot.key] = Command.END_TURN
    hints: tuple[tuple[Text, Text], ...] = ()
    if controls and device.points:
        hints = tuple(_gestures(device, controls))
    elif controls:
        hints = tuple((label, does) for use, does in _commands(controls, on_panels) if (label := prompts.label(use)))
    return guide_for(prompts, hints, shortcuts)


def _gestures(device: Device, controls: Controls) -> Iterator[tuple[Text, Text]]:
    if device is Device.TOUCH and controls.awaits_second_tap:
        yield msg("Tap again"), pmsg("prompt", "Confirm")
    elif controls.menu.question:
        return
    elif device is Device.TOUCH:
        yield msg("Tap"), pmsg("prompt", "Preview")
        yield pmsg("with a finger", "Drag"), _VIEW
        yield msg("Long press"), pmsg("prompt", "Tooltip")
    else:
        yield msg("Click"), _ACT
        yield pmsg("with the mouse", "Drag"), _VIEW
        if controls.holds_a_tool:
            yield msg("Right click"), pmsg("prompt", "Put down")


def _commands(controls: Controls, on_panels: bool) -> Iterator[tuple[Command, Text]]:
    if on_panels:
        yield Command.CONFIRM, pmsg("prompt", "Choose")
        yield Command.PANELS, pmsg("prompt", "Board")
        return
    yield Command.CONFIRM, _ACT
    if not controls.dial:
        yield Command.NEXT_TARGET, pmsg("prompt", "Target")
    yield Command.PANELS, pmsg("prompt", "Actions")
    if controls.holds_a_tool:
        yield Command.CANCEL, pmsg("prompt", "Put down")
    if controls.menu.selection and len(controls.menu.selection.selectable) > 1:
        yield Command.NEXT, pmsg("prompt", "Figure")
