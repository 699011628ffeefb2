"""The menu over a game in progress."""

from collections.abc import Iterator
from functools import partial

from game.match.presenting import rules_page
from game.ui.app import App
from game.ui.scenes.briefing import ReminderScene
from game.ui.scenes.controls import ControlsScene
from game.ui.scenes.dialogues import Answer, QuestionScene
from game.ui.scenes.dice import DiceScene
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.parts.options import Options
from game.ui.scenes.parts.page import Page, band, rows
from game.ui.scenes.rulebook import RulebookScene
from game.ui.scenes.saves.doors import fate_if_left, save_and_load_buttons
from game.ui.scenes.settings import SettingsScene
from game.ui.session import Session
from game.ui.theme import TONES
from game.ui.widgets import Box, Button, ButtonKind, Frame, Heading, Paragraph, Segmented, Toggle, Widget
from game.view.message import Text, Tone, msg, pmsg


class PauseScene(Page):
    overlay = True
    first_focus = "resume"
    pause_goes_back = True

    def __init__(self, app: App, navigator: Navigator, options: Options, session: Session) -> None:
        super().__init__(app)
        self._navigator, self._options, self._session = navigator, options, session
        self._humans = session.seating.human_sides
        self._ordering = next(iter(self._humans), None) if session.orders else None
        """The side whose standing orders are shown."""

    def compose(self) -> Iterator[Widget]:
        whole = self.centred(1196 if self._ordering else 380, 682)
        yield from self._menu(whole.move_to(width=380))
        if self._ordering:
            yield from self._orders(Box(whole.right - 800, whole.y, 800, whole.height), self._ordering)

    def _menu(self, frame: Box) -> Iterator[Widget]:
        style, app, inner = self.style, self.app, frame.inflate(-64, -44)
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 48), msg("Pause"), 30)
        yield Button(style, band(inner, 60, 56), msg("Resume"), self.back, kind=ButtonKind.PRIMARY, key="resume")
        yield from save_and_load_buttons(app, self._navigator, self._session, band(inner, 126, 44))
        briefing, rules, controls, dice, table, settings = rows(band(inner, 186, 288), 6, gap=6)
        remind = partial(app.push, ReminderScene(app, self._session))
        yield Button(style, briefing, msg("Briefing"), remind, icon="scroll-unfurled", key="briefing")
        yield Button(
            style, controls, msg("Controls"), partial(app.push, ControlsScene(app)), icon="gamepad", key="controls"
        )
        read = partial(app.push, RulebookScene(app, rules_page(self._session.match.checkpoint)))
        yield Button(style, rules, pmsg("button", "Rulebook"), read, icon="open-book", key="rules")
        choose_dice = partial(app.push, DiceScene(app, self._navigator, self._session))
        yield Button(style, dice, msg("Real dice"), choose_dice, icon="rolling-dices", key="dice")
        lay_out = partial(self._navigator.open_table, self._session)
        yield Button(style, table, msg("Free table"), lay_out, icon="pencil-ruler", key="table")
        configure = partial(app.push, SettingsScene(app, self._options))
        yield Button(style, settings, msg("Settings"), configure, icon="cog", key="settings")
        restart, concede, leave = rows(band(inner, 490, 144), 3, gap=6)
        nobody = None if self._humans else msg("Only bots are playing.")
        yield Button(style, restart, msg("Restart"), self._ask_to_restart, icon="anticlockwise-rotation", key="restart")
        yield Button(
            style, concede, msg("Concede"), self._ask_to_concede, icon="flying-flag", key="concede", refusal=nobody
        )
        yield Button(style, leave, msg("Quit to title"), self._ask_to_leave, icon="exit-door", key="title")

    def _orders(self, frame: Box, side: str) -> Iterator[Widget]:
        style, session, inner, muted = self.style, self._session, frame.inflate(-56, -44), TONES[Tone.MUTED]
        yield Frame(style, frame)
        yield Heading(style, band(inner, 8, 40), msg("Standing orders"), 22)
        if len(self._humans) > 1:
            sides = [(human, self._name_of(human)) for human in self._humans]
            yield Segmented(style, band(inner, 56, 38), sides, side, self._show_orders, key="orders")
        else:
            purpose = msg("The questions that the game answers for you.")
            yield Paragraph(style, band(inner, 62, 30), purpose, 18, colour=muted, centred=True)
        places = rows(band(inner, 104, inner.height - 104), len(session.orders), tallest=88)
        for index, (order, place) in enumerate(zip(session.orders, places, strict=True)):
            give, stands = partial(session.give_order, side, order), session.has_order(side, order)
            yield Toggle(style, band(place, 0, 30), order.label, stands, give, key=f"order:{side}:{index}")
            yield Paragraph(
                style, Box(place.x + 8, place.y + 27, place.width - 72, place.height - 31), order.hint, 15, colour=muted
            )

    def _show_orders(self, side: str) -> None:
        self._ordering = side
        self.layout()

    def _name_of(self, side: str) -> Text:
        return self._session.scenario.start.setup.sides[side].name

    def _ask_to_restart(self) -> None:
        answer = Answer("confirm", msg("Restart"), partial(self._navigator.restart, self._session))
        self._ask(msg("Restart the game?"), fate_if_left(self._session), answer)

    def _ask_to_leave(self) -> None:
        answer = Answer("confirm", msg("Quit to title"), self._navigator.show_title)
        self._ask(msg("Leave the game?"), fate_if_left(self._session), answer)

    def _ask_to_concede(self) -> None:
        if len(self._humans) == 1:
            answer = Answer("confirm", msg("Concede"), partial(self._concede, self._humans[0]))
            self._ask(msg("Concede the game?"), msg("It will end at once."), answer)
        else:
            sides = (
                Answer(f"concede:{side}", self._name_of(side), partial(self._concede, side)) for side in self._humans
            )
            self._ask(msg("Concede the game?"), msg("Which side gives up?"), *sides)

    def _ask(self, title: Text, text: Text, *answers: Answer) -> None:
        self.app.push(QuestionScene(self.app, title, text, answers))

    def _concede(self, side: str) -> None:
        # The rules run ahead of the screen, so the game may be over already.
        if not self._session.match.over:
            self._session.match.concede(side)
        self.back()
