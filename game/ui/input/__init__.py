"""Mouse, touch, keyboard and gamepad, turned into the few inputs that scenes understand."""

from game.ui.input.inputs import (
    Clicked,
    Command,
    Dragged,
    Input,
    KeyPressed,
    LongPressed,
    Panned,
    Pixel,
    PointerLeft,
    PointerMoved,
    PointerPressed,
    SecondaryClicked,
    SlotKey,
    Typed,
    Wheel,
)
from game.ui.input.prompts import Device, Prompts

__all__ = [
    "Clicked",
    "Command",
    "Device",
    "Dragged",
    "Input",
    "KeyPressed",
    "LongPressed",
    "Panned",
    "Pixel",
    "PointerLeft",
    "PointerMoved",
    "PointerPressed",
    "Prompts",
    "SecondaryClicked",
    "SlotKey",
    "Typed",
    "Wheel",
]
