"""The game screen, driven by a history in place of the seats."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from game.bots.players import Player
from game.match.presenting import moves_by_itself
from game.storage.saves.seating import usual_orders
from game.ui.app import App
from game.ui.board.view import BoardView
from game.ui.hud import Hud
from game.ui.hud.guide import ZOOM_IN, ZOOM_OUT
from game.ui.hud.journal import LINE_KEY, line_pressed
from game.ui.hud.regions import GAP, foot, regions
from game.ui.input import Command, Device, Dragged, Input, SlotKey
from game.ui.pacing import Stir
from game.ui.saving import seats_of, session_with
from game.ui.scenes.log import LogScene
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.parts.page import Page
from game.ui.scenes.play.dashboard import Dashboard
from game.ui.scenes.play.playback import Theatre, tray_for
from game.ui.scenes.play.pointer import Pointer
from game.ui.scenes.replay.console import HEIGHT, SHORTCUTS, console, shortcut_labels
from game.ui.scenes.replay.projector import Projector
from game.ui.session import Session
from game.ui.widgets import Button, ButtonKind, Tip, Widget
from game.ui.widgets.caps import cap
from game.view.message import msg

_ZOOM_STEPS = {ZOOM_IN: 2, ZOOM_OUT: -2}
_CAMERA_COMMANDS = (Command.ZOOM_IN, Command.ZOOM_OUT, Command.ZOOM_CYCLE)


class ReplayScene(Page):
    """It changes nothing in the session, and asks no bot."""

    first_focus = "play"

    def __init__(self, app: App, navigator: Navigator, session: Session) -> None:
        super().__init__(app)
        self._navigator, self._session = navigator, session
        scenario = session.scenario
        self.hud = Hud(app.style, self._press_panel, app.sounds.play)
        self.hud.lift = HEIGHT + GAP
        board = BoardView(scenario.tiled_map, scenario.start.setup.board.rows, app.translate)
        tray = tray_for(app)
        self.theatre = Theatre(board, tray, self.hud, app.sounds)
        self.projector = Projector(self.theatre, session.match)
        self._dashboard, self._pointer = Dashboard(self.hud, session), Pointer(self.theatre)
        self._speed = 1.0
        self._composed_for: object = None

    def layout(self) -> None:
        style, board, state = self.app.style, self.theatre.board, self.projector.playback.state
        self.hud.layout(style)
        self._dashboard.show(state, None)
        self.theatre.place(style)
        if self._composed_for is None:
            board.camera.frame((it.square for it in state.standing() if not moves_by_itself(state, it)), at_once=True)
        board.settle()
        self._composed_for = None
        self._refresh()

    def compose(self) -> Iterator[Widget]:
        style, at, projector = self.style, regions(self.style.screen), self.projector
        yield from console(style, foot(at.middle, HEIGHT), projector, self._speed, self._set_speed)
        yield Button(style, at.tools, msg("Leave the replay"), self.back, key="back")
        yield Button(
            style,
            at.main,
            msg("Take over"),
            self._take_over,
            kind=ButtonKind.PRIMARY,
            key="take-over",
            tip=Tip(msg("Take over"), (msg("Play on from this moment, as a new game."),)),
            refusal=msg("The game is over. Go back a little first.") if self._is_at_the_result else None,
        )

    def handle(self, action: Input) -> None:
        playback = self.projector.playback
        if isinstance(action, Command) and action in SHORTCUTS:
            if button := self.find(SHORTCUTS[action]):
                self.widgets.press(button)
        elif isinstance(action, Command | SlotKey) and action not in _CAMERA_COMMANDS:
            super().handle(action)
        else:
            taken = self.widgets.handle(action) or (isinstance(action, Dragged) and self.widgets.covers(action.origin))
            if not (self.hud.handle(action) or taken):
                self._pointer.handle(action, playback.state, None)

    @property
    def stir(self) -> Stir:
        return Stir.ACTION if self.projector.running else Stir.FLICKER

    def update(self, seconds: float) -> None:
        super().update(seconds)
        theatre, motion = self.theatre, replace(self.app.motion, pace=self._speed)
        self.projector.update(seconds * motion.pace)
        if self.projector.running:
            theatre.tray.update(seconds * motion.pace)
        theatre.board.update(seconds, motion)
        self.hud.update(seconds * max(1.0, motion.pace))
        self._refresh()

    def work_ahead(self) -> None:
        self.theatre.work_ahead()

    def draw(self, surface: pygame.Surface) -> None:
        self.theatre.board.draw(surface)
        self.hud.draw(surface)
        self.theatre.tray.draw(surface)
        self.widgets.draw_widgets(surface)
        self._draw_shortcuts(surface)
        self.theatre.tray.draw_flying(surface)
        self.hud.draw_above(surface)
        self.widgets.draw_tooltip(surface)

    @property
    def _is_at_the_result(self) -> bool:
        return self._session.match.states[self.projector.place].outcome is not None

    def _refresh(self) -> None:
        projector, hud = self.projector, self.hud
        playback, bill = projector.playback, projector.playback.bill
        hud.motion = self.app.motion
        self._dashboard.show(playback.state, hud.hovered_figure or projector.actor)
        hud.set_dealt(playback.dealt)
        hud.set_log(playback.log)
        hud.set_billing(bill.billing if bill else None)
        hud.set_forecast(bill.forecast if bill else None)
        if (now := (projector.place, projector.playing)) != self._composed_for:
            self._composed_for = now
            super().layout()

    def _draw_shortcuts(self, surface: pygame.Surface) -> None:
        prompts = self.app.prompts
        for key, label in shortcut_labels(prompts).items():
            if (button := self.find(key)) and button.refusal is None:
                picture = cap(self.style, label, 16, pad=prompts.device is Device.GAMEPAD)
                surface.blit(picture, picture.get_rect(midright=button.rect.topright))

    def _set_speed(self, speed: float) -> None:
        self._speed = speed

    def _press_panel(self, key: str) -> None:
        lines = self.projector.playback.lines
        if key in _ZOOM_STEPS:
            self._pointer.zoom(_ZOOM_STEPS[key])
        elif key.startswith(LINE_KEY) and lines:
            self.app.push(LogScene(self.app, lines, line_pressed(key, len(lines))))

    def _take_over(self) -> None:
        """Where only bots played, a person takes the side that is to decide, or else the first."""
        scenario, seats = self._session.scenario, seats_of(self._session)
        place = self.projector.place
        match = self.projector.reel.branch(place)
        if not self._session.seating.human_sides:
            deciders = (side for entry in self._session.match.history[place:] for side in sorted(entry.deciders))
            side = next((side for side in deciders if side in seats.players), scenario.player_sides[0])
            seats = replace(seats, players=seats.players | {side: Player.HUMAN})
            match.standing_orders |= usual_orders(match.checkpoint, [side])
        self._navigator.begin(session_with(scenario, seats, match))
