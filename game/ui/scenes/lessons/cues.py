"""The next thing to touch, and how to say so for the device in use."""

from dataclasses import dataclass

from game.core.geometry import Square
from game.match.lessons.gestures import Gesture
from game.ui.input import Command, Device, Prompts
from game.ui.scenes.play.controls import Controls
from game.view.message import Text, msg

NEXT = "lesson_next"


@dataclass(frozen=True, slots=True)
class Cue:
    target: str | Square
    """The key of a button, or a square."""
    wording: Text


def cue_to_go_on(prompts: Prompts) -> Cue:
    if key := prompts.label(Command.CONFIRM):
        return Cue(NEXT, msg("Press {key} to go on.", key=key))
    return Cue(NEXT, _press(prompts, msg("Next")))


def cue_for(task: Gesture, controls: Controls, prompts: Prompts, *, on_panels: bool) -> Cue:
    """It leads back from a wrong tool, and out of a wrong list."""
    key = _button_wanted(task, controls)
    if key is None and task.square:
        return Cue(task.square, _aim(prompts, controls, on_panels=on_panels))
    tool, main = controls.tool_named(key), controls.menu.main
    if key is None or tool is None:
        return Cue(key or NEXT, "")
    label, shortcut = tool.slot.label, prompts.label(Command.END_TURN)
    if (tool is controls.tool and tool.confirms) or (controls.awaits_second_tap and controls.deed_of(key)):
        return Cue(key, msg("Choose “{button}” again to confirm.", button=label))
    if shortcut and tool is main:
        return Cue(key, msg("Press {key} for “{button}”.", key=shortcut, button=label))
    return Cue(key, _press(prompts, label) if prompts.device.points else _choose(prompts, label, on_panels=on_panels))


def _button_wanted(task: Gesture, controls: Controls) -> str | None:
    if task.square is None:
        return task.button
    if task.tool and controls.menu.question is not None:  # A click has opened a list.
        deed, back = controls.deed_of(task.button), controls.menu.main
        return task.button if (deed and deed.answers == task.answers) or back is None else back.slot.key
    return None if controls.tool is None or controls.tool.slot.key == task.tool else task.tool


def _press(prompts: Prompts, label: Text) -> Text:
    if prompts.device is Device.TOUCH:
        return msg("Tap “{button}”.", button=label)
    return msg("Click “{button}”.", button=label)


def _choose(prompts: Prompts, label: Text, *, on_panels: bool) -> Text:
    confirm, panels = prompts.label(Command.CONFIRM) or "", prompts.label(Command.PANELS) or ""
    if on_panels:
        return msg("Go to “{button}” with the arrows, then press {key}.", button=label, key=confirm)
    return msg("Press {key} to reach the buttons, then choose “{button}”.", key=panels, button=label)


def _aim(prompts: Prompts, controls: Controls, *, on_panels: bool) -> Text:
    if prompts.device is Device.TOUCH:
        return msg("Tap it again to confirm.") if controls.awaits_second_tap else msg("Tap the marked square.")
    if prompts.device is Device.MOUSE:
        return msg("Click the marked square.")
    if on_panels:
        return msg("Press {key} to go back to the board.", key=prompts.label(Command.PANELS) or "")
    return msg("Move to the marked square with the arrows, then press {key}.", key=prompts.label(Command.CONFIRM) or "")
