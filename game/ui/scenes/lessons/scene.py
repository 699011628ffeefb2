"""The game screen with a coach. Once the steps end, it is the game screen and no more."""

from collections.abc import Iterator

import pygame

from game.core.geometry import Footprint, Square
from game.core.state import filled_by
from game.match.lessons.steps import Step, footprint_of
from game.ui.app import App
from game.ui.hud import Decision
from game.ui.hud.regions import GAP, regions
from game.ui.input import Clicked, Command, Device, Input, LongPressed, PointerLeft, PointerMoved, PointerPressed
from game.ui.scenes.dialogues import Answer, QuestionScene
from game.ui.scenes.lessons.coach import HEIGHT, SKIP, Speech, coach_panel
from game.ui.scenes.lessons.cues import NEXT, Cue, cue_for, cue_to_go_on
from game.ui.scenes.lessons.director import LessonDirector
from game.ui.scenes.lessons.spotlight import ABOVE, SIDES, Side, draw_arrow, draw_outline
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.play import PlayScene
from game.ui.session import Session
from game.ui.widgets import Widget
from game.view.cast import group_name, portrait
from game.view.message import msg

_SKIP_COMMAND = Command.GROUP
"""It is free, since a lesson keeps one figure in hand."""
_DEAF_SECONDS = 0.3
"""A press meant to skip an animation must not turn the page that follows it."""
_WANDERING_SECONDS = 2.0
"""How long the view may rest away from the square to touch."""


def is_a_lesson(session: Session) -> bool:
    """With other seats than its own, a lesson is only a scenario."""
    return bool(session.scenario.lesson) and session.seating.human_sides == session.scenario.pupils


class LessonScene(PlayScene):
    """`cue` is what must be touched next, while the coach waits for the player."""

    def __init__(self, app: App, navigator: Navigator, session: Session) -> None:
        super().__init__(app, navigator, session)
        self.tutor = self._teacher.tutor
        self.cue: Cue | None = None
        self._speech: Speech | None = None
        self._told = self.tutor.index
        """The step on the panel, which stays until its order has been played."""
        self._seconds = 0.0
        self._deaf_for = 0.0
        self._out_of_view_for = 0.0

    def layout(self) -> None:
        self.hud.headroom = HEIGHT + GAP if self.tutor.step else 0
        self._speech = None
        super().layout()
        self._coach()

    def find(self, key: str) -> Widget | None:
        return self.widgets.find(key) or super().find(key)

    def settle(self) -> None:
        super().settle()
        self._coach()
        self.theatre.board.settle()

    def handle(self, action: Input) -> None:
        if self.tutor.step is None or not self._is_for_the_coach(action):
            if self.cue is None and (isinstance(action, Clicked) or action is Command.CONFIRM):
                self._deaf_for = _DEAF_SECONDS
            super().handle(action)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self._deaf_for -= seconds
        self._teacher.hold_the_figure()
        super().update(seconds)
        if self.tutor.step is None and self.hud.headroom:
            self.layout()
            self.theatre.board.camera.frame(figure.square for figure in self.playback.state.standing())
        self._coach()
        self._bring_back(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if self.cue and (step := self.tutor.step):
            self._draw_spotlights(surface, step, self.cue)
        self.widgets.draw(surface)

    def place_of(self, target: str | Square) -> pygame.Rect | None:
        """Where the target of a cue is on the screen."""
        if isinstance(target, str):
            return widget.rect if (widget := self.find(target)) else None
        figures = (it.footprint for it in self.playback.state.standing() if target in it.footprint.squares)
        return self._on_the_board(next(figures, Footprint(target)))

    def _new_director(self) -> LessonDirector:
        self._teacher = LessonDirector(self.app, self.session, self.theatre, self._refuse)
        return self._teacher

    def _is_for_the_coach(self, action: Input) -> bool:
        """Acts on it if so."""
        is_reading = self.cue is not None and self.cue.target == NEXT
        match action:
            case PointerMoved(pixel) | PointerPressed(pixel) | Clicked(pixel) | LongPressed(pixel):
                self.widgets.handle(action)
                if covered := self.widgets.covers(pixel):
                    super().handle(PointerLeft())
                return covered
            case Command.CONFIRM if is_reading:
                if self._deaf_for <= 0 and (button := self.widgets.find(NEXT)):
                    self.widgets.press(button)
                return True
            case Command() if action is _SKIP_COMMAND:
                self._press(SKIP)
                return True
        return False

    def _press(self, key: str) -> None:
        if key == SKIP:
            skip = Answer("confirm", msg("Skip"), self._teacher.skip)
            text = msg("You will play on by yourself, from this position.")
            self.app.push(QuestionScene(self.app, msg("Skip the lesson?"), text, [skip], msg("Keep learning")))
        elif self.cue and self.cue.target == NEXT:
            self.cue = None
            self._teacher.proceed()

    def _refuse(self) -> None:
        if controls := self.controls:
            controls.put_down()
        self._coach()
        if self.cue:
            self.hud.flash(msg("Not yet. {hint}", hint=self.cue.wording))
            self._look_at(self.cue)

    def _coach(self) -> None:
        """Bring the cue and the panel up to date."""
        before, told = self.cue, self._told
        if self.tutor.step is None:
            self.cue = None
            self.widgets.arrange(())
            return
        self.cue = self._cue() if self._teacher.awaits_the_player else None
        if self.cue:
            self._told = self.tutor.index
            if before is None:
                self._teacher.set_the_scene()
            if before is None or (before.target, told) != (self.cue.target, self._told):
                self._look_at(self.cue)
            self._echo(self.cue)
        self._speak()

    def _echo(self, cue: Cue) -> None:
        """The strip's usual advice would contradict the coach. What it says of a preview stands."""
        controls, state = self.controls, self.playback.state
        if controls is None or (figure := controls.menu.figure) is None:
            self.hud.set_decision(None)
        elif not ((preview := controls.preview(self.cursor, self.hud.hovered)) and preview.hint):
            self.hud.set_decision(Decision(group_name(state, figure), cue.wording, portrait(state, figure)))

    def _cue(self) -> Cue | None:
        task, prompts = self.tutor.task, self.app.prompts
        if task is None:
            return cue_to_go_on(prompts)
        return cue_for(task, self.controls, prompts, on_panels=self.hud.focused) if self.controls else None

    def _speak(self) -> None:
        style, prompts, lesson, cue = self.app.style, self.app.prompts, self.tutor.lesson, self.cue
        speech = Speech(
            lesson[self._told].text,
            cue.wording if cue else "",
            self._told + 1,
            len(lesson),
            is_past=cue is None and self._told != self.tutor.index,
            has_next=cue is not None and cue.target == NEXT,
            skip_key=prompts.label(_SKIP_COMMAND),
            pad=prompts.device is Device.GAMEPAD,
        )
        if speech != self._speech:
            self._speech, box = speech, regions(style.screen).board.move_to(height=HEIGHT)
            self.widgets.arrange(coach_panel(style, box, speech, self._press))

    def _look_at(self, cue: Cue) -> None:
        """What must be touched comes into view last, and so for certain."""
        camera = self.theatre.board.camera
        camera.keep_in_view(square for footprint in self._shown() for square in footprint.squares)
        if isinstance(cue.target, Square):
            camera.keep_in_view([cue.target])

    def _bring_back(self, seconds: float) -> None:
        cue, camera = self.cue, self.theatre.board.camera
        square = cue.target if cue and isinstance(cue.target, Square) else None
        is_lost = square is not None and not self.hud.board_focus.collidepoint(camera.centre_of(square))
        self._out_of_view_for = self._out_of_view_for + seconds if is_lost else 0.0
        if cue and self._out_of_view_for > _WANDERING_SECONDS:
            self._out_of_view_for = 0.0
            self._look_at(cue)

    def _shown(self) -> Iterator[Footprint]:
        step, state = self.tutor.step, self.playback.state
        return filter(None, (footprint_of(place, state) for place in (step.shown if step else ())))

    def _on_the_board(self, footprint: Footprint) -> pygame.Rect | None:
        rect = self.theatre.board.camera.viewport.rect(*footprint)
        return None if self.hud.covers(rect.center) or self.widgets.covers(rect.center) else rect

    def _draw_spotlights(self, surface: pygame.Surface, step: Step, cue: Cue) -> None:
        style, target = self.app.style, None if cue.target == NEXT else self.place_of(cue.target)
        panel = self.hud.place_of(step.panel.value) if step.panel else None
        for rect in (*map(self._on_the_board, self._shown()), panel):
            if rect and rect != target:
                draw_outline(surface, style, rect, self._seconds, urgent=False)
        if target:
            draw_outline(surface, style, target, self._seconds, urgent=True)
            # Once it is reached, the arrow would only hide its preview.
            if cue.target not in (self.cursor, self.hud.hovered):
                draw_arrow(surface, style, target, self._seconds, self._free_side(cue.target, target))

    def _free_side(self, target: str | Square, rect: pygame.Rect) -> Side:
        """Where an arrow hides no figure and no panel."""
        if isinstance(target, str):
            return ABOVE
        camera, taken = self.theatre.board.camera, filled_by(self.playback.state.standing())
        spots = ((side, rect.move(side[0] * rect.width, side[1] * rect.height).center) for side in SIDES)
        return next(
            (side for side, at in spots if camera.square_at(at) not in taken and not self.hud.covers(at)), ABOVE
        )
