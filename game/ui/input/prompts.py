"""What to call a command on screen, for the device in the player's hands."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from game.ui.input.inputs import Command
from game.ui.input.keymap import Keymap, Use
from game.view.message import Text, msg, pmsg


class Device(Enum):
    MOUSE = auto()
    TOUCH = auto()
    KEYBOARD = auto()
    GAMEPAD = auto()

    @property
    def points(self) -> bool:
        """Whether it goes straight to a pixel. The others step a cursor or the focus."""
        return self in (Device.MOUSE, Device.TOUCH)


PAD_LABELS: dict[Use, Text] = {
    Command.CONFIRM: "A",
    Command.CANCEL: "B",
    Command.PANELS: "X",
    Command.END_TURN: "Y",
    Command.PREVIOUS: "LB",
    Command.NEXT: "RB",
    Command.PREVIOUS_TARGET: "LT",
    Command.NEXT_TARGET: "RT",
    Command.GROUP: "L3",
    Command.ZOOM_CYCLE: "R3",
    Command.UNDO: pmsg("gamepad button", "Back"),
    Command.PAUSE: pmsg("gamepad button", "Start"),
}
_FIXED_LABELS: dict[Use, Text] = {Command.CONFIRM: pmsg("key", "Enter"), Command.CANCEL: pmsg("key", "Esc")}


@dataclass(frozen=True, slots=True)
class Prompts:
    device: Device
    keymap: Keymap
    printed: Mapping[str, Text]
    """What each key bears."""

    def key(self, use: Use) -> Text:
        """The label of the key that the player can change."""
        return self.printed[self.keymap.keys[use]]

    def label(self, use: Use) -> Text | None:
        """The key or button of the device in use, if it has one for this."""
        if self.device is Device.GAMEPAD:
            return PAD_LABELS.get(use)
        if self.device is Device.KEYBOARD:
            return _FIXED_LABELS.get(use) or (self.key(use) if use in self.keymap.keys else None)
        return None

    @property
    def to_skip(self) -> Text:
        if label := self.label(Command.CONFIRM):
            return msg("Press {key} to skip.", key=label)
        return msg("Tap to skip.") if self.device is Device.TOUCH else msg("Click to skip.")
