"""An ordered attack, played by the game screen itself on the table's own board and tray."""

from collections.abc import Callable

from game.bots.players import Player
from game.core.table import Option
from game.match.free_table.skirmish import Skirmish
from game.ui.app import App
from game.ui.board.view import BoardView
from game.ui.dice import DiceTray
from game.ui.scenes.dialogues import Answer, QuestionScene
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.play import PlayScene
from game.ui.scenes.play.playback import Theatre
from game.ui.session import Seating, Session
from game.view.message import msg


class SkirmishScene(PlayScene):
    """People answer for every side that has no script. `on_end` is called when all is shown, or it is called off."""

    def __init__(
        self,
        app: App,
        navigator: Navigator,
        table: Session,
        theatre: Theatre,
        skirmish: Skirmish,
        on_end: Callable[["SkirmishScene"], object],
    ) -> None:
        self._borrowed, self._on_end, self.skirmish = theatre, on_end, skirmish
        sides = skirmish.checkpoint.setup.sides
        seating = Seating({name: Player.HUMAN for name, side in sides.items() if not side.scripted})
        session = Session(table.scenario, seating, skirmish.seed)
        skirmish.standing_orders = session.match.standing_orders
        session.match, session.autosaves = skirmish, False
        super().__init__(app, navigator, session)
        self._framed, self.director.pinned = True, skirmish.attacker.id

    def begin(self, answers: tuple[Option, ...]) -> None:
        self.director.answer(answers)

    def update(self, seconds: float) -> None:
        if self.skirmish.over and not self.playback.busy:
            self._on_end(self)
        else:
            super().update(seconds)

    def _new_board_and_tray(self) -> tuple[BoardView, DiceTray]:
        return self._borrowed.board, self._borrowed.tray

    def ask_to_call_off(self) -> None:
        def call_off() -> None:
            while self.app.scene is not self:
                self.app.pop()
            self._on_end(self)

        answer = Answer("confirm", msg("Back to the table"), call_off)
        text = msg("An attack that is not over is forgotten.")
        self.app.push(QuestionScene(self.app, msg("Leave the attack?"), text, [answer]))
