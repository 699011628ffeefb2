"""The game screen and the free table, each under a line that says what to do now."""

from collections.abc import Callable
from functools import lru_cache, partial

import pygame

from game.bots.players import Player, decide
from game.core.geometry import Square
from game.core.tape import Faces, Toss
from game.match.calls import call_for
from game.match.lessons.gestures import Gesture
from game.ui.app import App
from game.ui.booth.hints import advice, advised_gesture, goal_line, hint, table_hint
from game.ui.hud import Hud
from game.ui.hud.regions import GAP, regions
from game.ui.input import Clicked, Input, PointerLeft
from game.ui.scenes.dialogues import Answer
from game.ui.scenes.dice.pad import PadScene
from game.ui.scenes.lessons.cues import Cue
from game.ui.scenes.lessons.spotlight import ABOVE, draw_arrow, draw_outline
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.parts.options import Options
from game.ui.scenes.play import PlayScene
from game.ui.scenes.play.controls import Controls
from game.ui.scenes.table import TableScene
from game.ui.scenes.table.sitting import Sitting
from game.ui.session import Session
from game.ui.theme import INK, RED_INK, Typeface
from game.ui.widgets import Box, Sheet, Style
from game.ui.widgets.materials import INKS, parchment
from game.view.message import Text, msg

_BAR_HEIGHT = 66
_HESITATION_SECONDS, _PROMPTED_SECONDS = 6.0, 2.0
"""Advice comes sooner to a player who needed it for their last decision."""


class BoothGame(PlayScene):
    """To a player who hesitates, it points out what the bot would do: that is the `cue`."""

    def __init__(self, app: App, navigator: Navigator, session: Session) -> None:
        super().__init__(app, navigator, session)
        self.hud.headroom = _BAR_HEIGHT + GAP
        self.cue: Cue | None = None
        self._side = (session.seating.human_sides or session.scenario.player_sides)[0]
        self._asked: Controls | None = None
        self._gesture: Gesture | None = None
        self._has_consulted = False
        self._hesitation, self._patience = 0.0, _HESITATION_SECONDS
        self._real_dice: frozenset[str] | None = None
        """While the host waits to set a roll, the seats that rolled real dice before."""

    @property
    def awaits_a_roll(self) -> bool:
        return self._real_dice is not None

    def await_a_roll(self, awaits: bool) -> None:
        """The game stops at its next roll, as it does for real dice, and the host picks the faces."""
        match = self.session.match
        if awaits and self._real_dice is None:
            self._real_dice = match.cup.real
            match.use_real_dice(match.checkpoint.setup.sides)
        elif not awaits and self._real_dice is not None:
            match.use_real_dice(self._real_dice)
            self._real_dice = None

    def handle(self, action: Input) -> None:
        super().handle(_past_the_bar(self.app.style, action))

    def update(self, seconds: float) -> None:
        toss = self.session.match.toss if self.awaits_a_roll else None
        if toss and not toss.dice:
            self.director.answer(())
        elif toss and not self.playback.busy:
            self._ask_for_faces(toss)
        else:
            super().update(seconds)
            self._advise(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        style, cue = self.app.style, self.cue
        if cue and (place := self._place_of(cue.target)):
            draw_outline(surface, style, place, self._hesitation, urgent=True)
            if cue.target not in (self.cursor, self.hud.hovered):
                draw_arrow(surface, style, place, self._hesitation, ABOVE)
        words = hint(self.controls, self.app.prompts, on_panels=self.hud.focused)
        words = msg("Not sure? {hint}", hint=cue.wording) if cue and cue.wording else words
        _draw_bar(surface, style, self.hud, goal_line(self.playback.state, self._side), words)

    def _advise(self, seconds: float) -> None:
        controls, before = self.controls, self.cue
        if controls is not self._asked:
            if self._asked:
                self._patience = _PROMPTED_SECONDS if self._hesitation >= self._patience else _HESITATION_SECONDS
            self._asked, self._gesture, self._hesitation, self.cue = controls, None, 0.0, None
            self._has_consulted = False
        if controls is None:
            return
        self._side = controls.request.seat
        self._hesitation += seconds
        if self._hesitation >= self._patience and not self._has_consulted:
            self._consult_the_bot(controls)
        if self._gesture:
            self.cue = advice(self._gesture, controls, self.app.prompts, on_panels=self.hud.focused)
            if isinstance(self.cue.target, Square) and (before is None or before.target != self.cue.target):
                self.theatre.board.camera.keep_in_view([self.cue.target])

    def _consult_the_bot(self, controls: Controls) -> None:
        """It knows no more than the player, and may take several frames to answer."""
        match, thinker = self.session.match, self.app.thinker
        if answers := (thinker.answers if thinker else decide)(Player.BOT, match, controls.request):
            self._gesture, self._has_consulted = advised_gesture(match, controls, answers), True

    def _place_of(self, target: str | Square) -> pygame.Rect | None:
        if isinstance(target, str):
            return widget.rect if (widget := self.find(target)) else None
        rect = self.theatre.board.camera.viewport.rect(target)
        return None if self.hud.covers(rect.center) else rect

    def _ask_for_faces(self, toss: Toss) -> None:
        self.await_a_roll(False)
        chance = Answer("seed", msg("Leave to chance"), partial(self._roll, ()))
        self.app.push(PadScene(self.app, call_for(toss), self._roll, [chance]))

    def _roll(self, faces: Faces) -> None:
        self.app.pop()
        self.session.match.stage(faces)
        self.director.answer(())


class BoothTable(TableScene):
    """`pause` stands in for the table's own menu, which reaches the host's files."""

    def __init__(
        self, app: App, navigator: Navigator, options: Options, sitting: Sitting, pause: Callable[[], object]
    ) -> None:
        super().__init__(app, navigator, options, sitting)
        self.hud.headroom = _BAR_HEIGHT + GAP
        self.sitting, self._pause = sitting, pause

    def handle(self, action: Input) -> None:
        super().handle(_past_the_bar(self.app.style, action))

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        rule = msg("On this table, you apply the rules yourself.")
        if self.session.scenario.briefing:
            rule = msg("You apply the rules yourself. They are in the menu, under “How to play”.")
        _draw_bar(surface, self.app.style, self.hud, rule, table_hint(self.app.prompts))

    def _open_menu(self) -> None:
        self._pause()


def _bar_box(style: Style) -> Box:
    return regions(style.screen).board.move_to(height=_BAR_HEIGHT)


def _past_the_bar(style: Style, action: Input) -> Input:
    """A click on the bar must not reach the square that it hides."""
    is_on_it = isinstance(action, Clicked) and style.rect(_bar_box(style)).collidepoint(action.pixel)
    return PointerLeft() if is_on_it else action


def _draw_bar(surface: pygame.Surface, style: Style, hud: Hud, goal: Text, words: Text) -> None:
    box = _bar_box(style)
    surface.blit(_bar(style, box.width, goal, words), style.rect(box))
    if hud.hovered_figure:  # The track's tooltip hangs over the bar.
        hud.draw_above(surface)


@lru_cache(maxsize=8)
def _bar(style: Style, width: float, goal: Text, words: Text) -> pygame.Surface:
    sheet, room = Sheet(style, (width, _BAR_HEIGHT)), width - 28
    sheet.back(parchment(sheet.size_px, style.scale))
    for text, largest, ink, y in (goal, 20, RED_INK, 17), (words, 28, INK, 44):
        size = next((it for it in range(largest, 15, -1) if len(style.lines(text, Typeface.BOLD, it, room)) == 1), 15)
        sheet.put(style.paragraph(text, Typeface.BOLD, size, room, ink, 1, tones=INKS), (width / 2, y))
    return sheet.surface
