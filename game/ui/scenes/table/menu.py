"""The menu over the table."""

from collections.abc import Callable, Iterator
from functools import partial

from game.match.free_table.tabletop import RefusedError
from game.storage.free_table.export import save_as_scenario
from game.storage.problems import FileError
from game.storage.scenario import load_scenario
from game.ui.app import App
from game.ui.scenes.choice.seats import suggested_seating
from game.ui.scenes.dialogues import Answer, ProblemsScene, QuestionScene
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.parts.options import Options
from game.ui.scenes.parts.page import Page, band, rows
from game.ui.scenes.rulebook import RulebookScene
from game.ui.scenes.saves.doors import save_and_load_buttons
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.table.pages import BriefingPage
from game.ui.scenes.table.picture import export_picture
from game.ui.scenes.table.sitting import Sitting
from game.ui.scenes.typing import TypingScene
from game.ui.widgets import Button, ButtonKind, Frame, Heading, Widget
from game.view.message import Text, Tone, Toned, msg, pmsg


class TableMenu(Page):
    overlay = True
    first_focus = "resume"
    pause_goes_back = True

    def __init__(self, app: App, navigator: Navigator, options: Options, sitting: Sitting) -> None:
        super().__init__(app)
        self._navigator, self._options, self._sitting, self._session = navigator, options, sitting, sitting.session

    def compose(self) -> Iterator[Widget]:
        entries = list(self._entries())
        style, frame = self.style, self.centred(440, 228 + 52 * len(entries))
        inner = frame.inflate(-64, -44)
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 48), msg("Free table"), 30)
        label = msg("Back to the table")
        yield Button(style, band(inner, 60, 56), label, self.back, kind=ButtonKind.PRIMARY, key="resume")
        yield from save_and_load_buttons(self.app, self._navigator, self._session, band(inner, 130, 46))
        places = rows(band(inner, 182, 52 * len(entries) - 6), len(entries), gap=6)
        for (key, icon, text, act), place in zip(entries, places, strict=True):
            yield Button(style, place, text, act, icon=icon, key=key)

    def _entries(self) -> Iterator[tuple[str, str, Text, Callable[[], object]]]:
        app, scenario = self.app, self._session.scenario
        yield "scenario", "quill-ink", msg("Save as a scenario"), self._ask_for_a_title
        yield "picture", "photo-camera", msg("Export a picture"), self._export
        if scenario.briefing:
            yield "briefing", "scroll-unfurled", msg("Briefing"), lambda: app.push(BriefingPage(app, scenario))
        yield "rules", "open-book", pmsg("button", "Rulebook"), lambda: app.push(RulebookScene(app, "none"))
        yield "settings", "cog", msg("Settings"), lambda: app.push(SettingsScene(app, self._options))
        if game := self._sitting.game:
            back = Answer("confirm", msg("Back to the game"), partial(self._navigator.begin, game))
            yield "game", "previous-button", msg("Forget the changes"), partial(self._leave, back)
        title = Answer("confirm", msg("Quit to title"), self._navigator.show_title)
        yield "title", "exit-door", title.label, partial(self._leave, title)

    def _leave(self, answer: Answer) -> None:
        if self._session.is_kept or not any(entry.deciders for entry in self._session.match.history):
            answer.act()
        else:
            text = msg("Any change that you have not saved will be lost.")
            self.app.push(QuestionScene(self.app, msg("Leave the table?"), text, [answer], msg("Cancel")))

    def _ask_for_a_title(self) -> None:
        title, confirm = self.app.translate(self._session.scenario.title), pmsg("a game", "Save")
        self.app.push(TypingScene(self.app, msg("Name this scenario"), title, self._save, confirm=confirm))

    def _save(self, title: str) -> None:
        failure = msg("This position cannot be saved as a scenario")
        try:
            scenario = load_scenario(save_as_scenario(self._session.scenario, self._session.match.checkpoint, title))
        except RefusedError as error:
            self._tell(failure, error.reason)
        except FileError as error:
            self.app.push(ProblemsScene(self.app, failure, error.problems))
        else:
            play = partial(self._navigator.start, scenario, suggested_seating(scenario))
            text = msg("It is in the list of scenarios, as {file}.", file=Toned(str(scenario.path), Tone.ACCENT))
            self._tell(msg("The scenario is saved"), text, Answer("play", msg("Play it"), play))

    def _export(self) -> None:
        try:
            path = export_picture(self._session.scenario, self._session.match.checkpoint, self.app.translate)
        except FileError as error:
            self.app.push(ProblemsScene(self.app, msg("Export a picture"), error.problems))
        else:
            text = msg("The picture is saved as {file}.", file=Toned(str(path), Tone.ACCENT))
            self._tell(msg("Export a picture"), text)

    def _tell(self, title: Text, text: Text, *answers: Answer) -> None:
        self.app.push(QuestionScene(self.app, title, text, answers, msg("Understood")))
