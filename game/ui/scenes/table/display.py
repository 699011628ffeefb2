"""Brings the panels, the marks and the tray in line with the table and with what the hand points at."""

from collections.abc import Iterator

from game.core.state import State
from game.match.free_table import sights
from game.match.free_table.room import figure_at
from game.ui.hud import Decision, Prompt
from game.ui.hud.guide import Guide, guide_for
from game.ui.input import Command, Device
from game.ui.scenes.play.playback import Theatre
from game.ui.scenes.table.desk import Desk
from game.ui.scenes.table.hand import Hand
from game.ui.scenes.table.modes import Gesture, Mode
from game.view.cast import on_board, portrait, tone_of
from game.view.message import Text, Tone, msg, nmsg, pmsg
from game.view.panels import Countdown, Slot

UNDO, MENU, BACK = "undo", "pause", "back"
_BACK = Slot(BACK, "previous-button", msg("Back"))


class Display:
    def __init__(self, desk: Desk, hand: Hand, theatre: Theatre) -> None:
        self._desk, self._hand, self._theatre, self._hud = desk, hand, theatre, theatre.hud
        self._state: State | None = None
        self._in_play: str | None = None
        self._looked_at: Mode | None = None

    def refresh(self, bar: tuple[Slot, ...], main: Slot) -> None:
        """`main` is the table's own main button, which a question replaces."""
        player, pointer, prompts = self._desk.player, self._hand.pointer, self._desk.app.prompts
        mode = self._hand.mode
        pointer.rest_by(player.state, None, needed=not (prompts.device.points or self._hud.focused))
        preview = None if player.busy else self._hand.preview()
        self._show_state(player.state, mode)
        if not player.busy:  # The new mode's answers could give the dice away.
            self._show_mode(mode, preview, bar, main)
        self._theatre.board.mark((*mode.marks, *(preview.marks if preview else ())))
        self._theatre.board.point_at(None if mode.swivel or self._hud.focused else pointer.square)
        self._hud.set_log(tuple(line.text for line in player.lines))
        self._hud.set_guide(self._guide(mode.main.slot if mode.main else main))
        self._show_roll(mode, preview)

    def put_card_away(self) -> None:
        """Until the next refresh, since a page over the table may show a card of its own."""
        self._state = None
        self._hud.set_card(None)

    def _show_state(self, state: State, mode: Mode) -> None:
        changed, self._state = state is not self._state, state
        if changed:
            track, scenario = sights.track(state), self._desk.session.scenario
            self._hud.set_goals(scenario.title, (), tuple(_facts(state, scenario.system.name)))
            self._hud.set_track(track)
            in_play = next((turn.figure for turn in (track.turns if track else ()) if turn.active), None)
            self._desk.on_show, self._in_play = in_play if in_play != self._in_play else self._desk.on_show, in_play
        pointed, there = figure_at(state, self._hand.pointer.square), [figure.id for figure in on_board(state)]
        wanted = (self._hud.hovered_figure, pointed and pointed.id, mode.figure, self._desk.on_show, *there[:1])
        name = next((it for it in wanted if it in there), None)
        if changed or name != self._desk.on_show:
            self._desk.on_show = name
            self._hud.set_card(sights.card(state, state.figures[name]) if name else None)

    def _show_mode(self, mode: Mode, preview: Gesture | None, bar: tuple[Slot, ...], main: Slot) -> None:
        hud, desk, state = self._hud, self._desk, self._desk.state
        text = preview.hint if preview and preview.hint and not mode.choices else mode.instruction
        decision = Decision(next(slot.label for slot in bar if slot.key == desk.tool), text, tone=Tone.ACCENT)
        if mode.figure:
            who, tone = state.setup.looks[mode.figure].name, tone_of(state, state.figures[mode.figure].side)
            decision = Decision(who, text, portrait(state, mode.figure), tone)
        slots = tuple(it.slot for it in mode.choices)
        keys = [slot.key for slot in slots]
        default = next((key for key in (self._hand.last_choice, mode.default, *keys) if key in keys), None)
        hud.set_prompt(Prompt(decision, slots, default) if default else None)
        hud.set_actions(bar, desk.tool)
        hud.set_decision(decision)
        hud.set_main(mode.main.slot if mode.main else main)
        nothing = None if desk.can_undo else msg("Nothing has been changed yet.")
        undo = Slot(UNDO, "anticlockwise-rotation", msg("Undo"), msg("Take back the last change."), refusal=nothing)
        hud.set_tools((*[_BACK] * self._hand.holds_something, undo, Slot(MENU, "pause-button", msg("Menu"))))
        if mode.choices and mode.figure and mode is not self._looked_at:
            self._looked_at, square = mode, state.figures[mode.figure].square
            self._theatre.board.camera.keep_in_view([square, square.moved(0, 3)])

    def _show_roll(self, mode: Mode, preview: Gesture | None) -> None:
        """The last roll stays in the tray until the player moves on to look at another."""
        player = self._desk.player
        if preview and preview.bill:
            player.bill = None
        bill = player.bill or (preview.bill if preview else None) or mode.bill
        if player.bill is None:
            self._theatre.tray.clear(bill.billing.pools if bill else ())
        self._hud.set_billing(bill.billing if bill else None)
        self._hud.set_forecast(bill.forecast if bill else None)

    def _guide(self, main: Slot) -> Guide:
        prompts = self._desk.app.prompts
        shortcuts = {UNDO: Command.UNDO, MENU: Command.PAUSE, main.key: Command.END_TURN, BACK: Command.CANCEL}
        hints = tuple(self._gestures(prompts.device) if prompts.device.points else self._commands())
        return guide_for(prompts, hints, shortcuts)

    def _gestures(self, device: Device) -> Iterator[tuple[Text, Text]]:
        if self._hand.awaits_second_tap:
            yield msg("Tap again"), pmsg("prompt", "Confirm")
        elif not self._desk.is_nested and not self._hand.mode.choices:
            by_touch = device is Device.TOUCH
            yield pmsg("with a finger", "Drag") if by_touch else pmsg("with the mouse", "Drag"), pmsg("tool", "Move")
            yield msg("Long press") if by_touch else msg("Right click"), pmsg("tool", "Adjust")

    def _commands(self) -> Iterator[tuple[Text, Text]]:
        uses = [(Command.CONFIRM, pmsg("prompt", "Choose")), (Command.PANELS, pmsg("prompt", "Board"))]
        if not self._hud.focused:
            uses[1:] = (Command.NEXT, pmsg("prompt", "Figure")), (Command.PANELS, pmsg("prompt", "Tools"))
        return ((label, does) for use, does in uses if (label := self._desk.app.prompts.label(use)))


def _facts(state: State, system: Text) -> Iterator[Countdown]:
    yield Countdown(
        "pencil-ruler", msg("Free table · {system}", system=system), Tone.ACCENT, msg("No rule stops your hand.")
    )
    for key, side in state.setup.sides.items():
        text = nmsg("{side}: {n} figure", "{side}: {n} figures", len(state.standing(key)), side=side.name)
        yield Countdown("meeple", text, tone_of(state, key), msg("Those that are standing."))
