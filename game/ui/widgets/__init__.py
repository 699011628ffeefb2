"""A small widget kit. Boxes and lengths are in design units, and each widget's `rect` is in pixels."""

from game.ui.widgets.button import Button, ButtonKind
from game.ui.widgets.choices import Segmented, Toggle
from game.ui.widgets.group import Group
from game.ui.widgets.slider import Slider
from game.ui.widgets.statics import Frame, Heading, Hotspot, Paragraph, Parchment, Picture
from game.ui.widgets.style import Box, Sheet, Style
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import State, Tip, Widget

__all__ = [
    "Box",
    "Button",
    "ButtonKind",
    "Frame",
    "Group",
    "Heading",
    "Hotspot",
    "Paragraph",
    "Parchment",
    "Picture",
    "Segmented",
    "Sheet",
    "Slider",
    "State",
    "Style",
    "TextField",
    "Tip",
    "Toggle",
    "Widget",
]
