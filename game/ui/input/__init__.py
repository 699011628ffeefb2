"""Mouse, keyboard and gamepad, turned into the few inputs that scenes understand."""

from game.ui.input.inputs import (
    Clicked,
    Command,
    Dragged,
    Input,
    Panned,
    Pixel,
    PointerLeft,
    PointerMoved,
    PointerPressed,
    SecondaryClicked,
    SlotKey,
    Wheel,
)

__all__ = [
    "Clicked",
    "Command",
    "Dragged",
    "Input",
    "Panned",
    "Pixel",
    "PointerLeft",
    "PointerMoved",
    "PointerPressed",
    "SecondaryClicked",
    "SlotKey",
    "Wheel",
]
