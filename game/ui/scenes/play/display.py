"""Brings the panels, the marks and the tray in line with the game and with what the player points at."""

from game.core.geometry import Footprint, Square
from game.core.setup import Phase
from game.ui.scenes.play.director import Director
from game.ui.scenes.play.guidance import guide
from game.ui.scenes.play.legend import Legend
from game.view.cues import Bill
from game.view.menu import Deed
from game.view.stage import Stage


class Display:
    def __init__(self, director: Director) -> None:
        self._director = director
        self._app, self._theatre, self._hud = director.app, director.theatre, director.theatre.hud
        self._pointer, self._playback = director.pointer, director.playback
        self._phase = director.playback.state.phase
        self.legend = Legend(director.playback)

    @property
    def cursor(self) -> Square | None:
        """The square that is framed on the board."""
        return self._pointer.square if self._director.controls and not self._director.controls.dial else None

    def refresh(self) -> None:
        prompts, self._hud.motion = self._app.prompts, self._app.motion
        if self._director.controls:
            needed = not (prompts.device.points or self._hud.focused)
            self._pointer.rest_by(self._playback.state, self._director.figure_in_hand, needed=needed)
        playback, controls, square = self._playback, self._director.controls, self._pointer.sought
        pointed = self._hud.hovered_figure or _figure_on(playback.stage, square)
        self._director.dashboard.show(
            playback.state, (pointed if controls else None) or self._director.pinned or self._director.figure_in_hand
        )
        self._fit_board()
        if playback.state.phase is not self._phase:
            self._phase = playback.state.phase
            if self._phase is Phase.COMBAT and not self._app.motion.reduced:
                self._hud.slide_in()
        preview = None
        if controls:
            self._director.follow_the_mouse(controls)
            preview = self._director.preview(controls)
            self._director.dashboard.ask(controls, preview)
            self._director.recap.turn_to(controls)
            self._theatre.board.mark((*playback.laid, *controls.marks, *(preview.marks if preview else ())))
        else:
            self._director.dashboard.watch(playback.state, prompts.to_skip, playback.dealt)
        self._hud.set_guide(guide(prompts, controls, on_panels=self._hud.focused))
        self._theatre.board.point_at(self.cursor)
        new = len(self._director.recap.lines)
        self._hud.set_log(playback.log, new if new or (controls and self._director.recap.changes) else None)
        self.legend.point_at(
            square if controls and not controls.menu.is_a_table else None,
            _figure_on(playback.stage, square),
            self._director.figure_in_hand,
            controls.marks if controls else (),
            preview.marks if preview else (),
        )
        self._show_roll(preview)

    def _fit_board(self) -> None:
        self._theatre.board.covered = self._hud.over_the_board
        view = self._theatre.board.camera.viewport
        if view.focus != self._hud.board_focus:
            self._theatre.board.place(view.screen, self._hud.board_focus, view.scale)

    def _show_roll(self, preview: Deed | None) -> None:
        """The last roll stays in the tray until the player moves on. The odds are always those of the next click."""
        playback, tray = self._playback, self._theatre.tray
        bill = playback.bill
        if preview and preview.billing and (self._pointer.has_moved or bill is None):
            playback.bill, bill = None, Bill(preview.billing, preview.forecast)
        if playback.bill is None:
            tray.clear(bill.billing.pools if bill else ())
        self._hud.set_billing(bill.billing if bill else None)
        self._hud.set_forecast(preview.forecast if preview and preview.billing else bill.forecast if bill else None)


def _figure_on(stage: Stage, square: Square | None) -> str | None:
    """A standing figure comes before a fallen one on the same square."""
    pieces = (piece for piece in stage.pieces if square in Footprint(piece.square, piece.size).squares)
    return min(((piece.fallen, piece.id) for piece in pieces), default=(False, None))[1]
