"""The base of the screens that are read: a list to choose from on the left, and a long text on the right."""

from game.ui.input import Command, Input
from game.ui.scenes.parts.page import Page
from game.ui.widgets.scroll import Picker, Scroll

LIST, TEXT = "list", "text"


class ReadingPage(Page):
    """Up and down work whichever of the two has the focus, and leave it at its ends."""

    overlay = True

    def handle(self, action: Input) -> None:
        choices, text, focused = self.find(LIST), self.find(TEXT), self.widgets.focused
        if isinstance(choices, Picker) and choices.follow(action, pans=False):
            return
        if isinstance(text, Scroll) and text.follow(action):
            return
        step = {Command.UP: -1, Command.DOWN: 1}.get(action) if isinstance(action, Command) else None
        if step and isinstance(focused, Scroll) and focused.step(step):
            self.widgets.focus(focused.key)
        else:
            super().handle(action)
