"""What a newcomer should do now, in a sentence, for the device in their hands."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from game.core.geometry import Square
from game.core.state import State
from game.core.table import Option
from game.match import presenting
from game.match.deployment.plan import is_arranging
from game.match.lessons.gestures import Gesture
from game.match.match import Match
from game.ui.input import Command, Device, Prompts
from game.ui.scenes.lessons.cues import Cue, cue_for
from game.ui.scenes.play.controls import Controls
from game.view.cast import named
from game.view.goals import goals
from game.view.menu import Menu
from game.view.message import Joined, Text, msg


def goal_line(state: State, side: str) -> Text:
    """The first objective that is still to be met."""
    listed = [goal for goal in goals(state, side) if not goal.optional] or goals(state, side)
    goal = next((goal for goal in listed if not goal.done), None)
    return msg("Your goal: {goal}", goal=goal.text) if goal else msg("Your goal: be the last side standing")


def hint(controls: Controls | None, prompts: Prompts, *, on_panels: bool) -> Text:
    confirm, panels = prompts.label(Command.CONFIRM) or "", prompts.label(Command.PANELS) or ""
    if controls is None:
        return Joined((msg("Watch what happens."), prompts.to_skip), " ")
    if on_panels and not prompts.device.points:
        return msg("Choose a button with the arrows, then press {key}.", key=confirm)
    if controls.menu.question is not None:
        return msg("Answer the question below.")
    if prompts.device is Device.TOUCH and controls.awaits_second_tap:
        return msg("Tap it again to confirm.")
    if is_arranging(controls.request.state):
        return controls.instruction
    if controls.tool is None or controls.tool.slot.refusal is not None:
        if prompts.device.points:
            return msg("Pick an action below, or end the turn.")
        key = prompts.label(Command.END_TURN) or ""
        return msg("Press {panels} for the actions, or {key} to end the turn.", panels=panels, key=key)
    return _aiming(controls, prompts, confirm)


def table_hint(prompts: Prompts) -> Text:
    if key := prompts.label(Command.PANELS):
        confirm = prompts.label(Command.CONFIRM) or ""
        return msg("Press {confirm} to lift a figure or put it down, and {key} for the dice.", confirm=confirm, key=key)
    return msg("Drag any figure to move it. The dice are below.")


def advised_gesture(match: Match, controls: Controls, answers: tuple[Option, ...]) -> Gesture | None:
    """The way to give these answers, if one tool and one click do it."""
    request = controls.request
    figures = controls.menu.selection.selectable if controls.menu.selection else ()
    others = (presenting.menu(request, match.peek, (name,)) for name in figures if (name,) != controls.selected)
    squares = list(dict.fromkeys(_squares_named(answers, request.state)))
    return _gesture_in(controls.menu, answers, squares) or next(
        filter(None, (_gesture_in(menu, answers, squares) for menu in others)), None
    )


def advice(gesture: Gesture, controls: Controls, prompts: Prompts, *, on_panels: bool) -> Cue:
    """The next step of the gesture, which starts by taking its figure in hand."""
    state, figure = controls.request.state, gesture.figure
    if figure is None or controls.menu.figure == figure:
        return cue_for(gesture, controls, prompts, on_panels=on_panels)
    square, who = state.figures[figure].square, named(state, figure)
    if key := prompts.label(Command.NEXT):
        return Cue(square, msg("Press {key} to play {who}.", key=key, who=who))
    touch = prompts.device is Device.TOUCH
    return Cue(square, msg("Tap {who}.", who=who) if touch else msg("Click {who}.", who=who))


def _aiming(controls: Controls, prompts: Prompts, confirm: Text) -> Text:
    touch = prompts.device is Device.TOUCH
    if not prompts.device.points:
        return msg("Choose a square with the arrows, then press {key}.", key=confirm)
    if controls.holds_a_tool:
        return msg("Tap twice where you want to aim.") if touch else msg("Click where you want to aim.")
    if presenting.is_sneaking(controls.request.state):
        if touch:
            return msg("Tap twice inside the blue line to move. Avoid the guards’ gaze.")
        return msg("Click inside the blue line to move. Avoid the guards’ gaze.")
    if touch:
        return msg("Tap twice inside the blue line to move, or on an enemy to attack.")
    return msg("Click inside the blue line to move, or on an enemy to attack.")


def _squares_named(answers: tuple[Option, ...], state: State) -> Iterator[Square]:
    """Each system has options of its own, but each names its place by a square, or by the id of what stands there."""
    places = {fixture.id: fixture.square for fixture in state.fixtures.values()}
    places |= {name: figure.square for figure in state.standing() for name in (figure.group, figure.id) if name}
    for answer in reversed(answers):
        for field in fields(answer) if is_dataclass(answer) else ():
            if isinstance(value := getattr(answer, field.name), Square):
                yield value
            elif isinstance(value, str) and value in places:
                yield places[value]


def _gesture_in(menu: Menu, answers: tuple[Option, ...], squares: list[Square]) -> Gesture | None:
    for tool in (*menu.tools, menu.main):
        if tool is None or tool.slot.refusal is not None:
            continue
        if tool.deed and tool.deed().answers == answers:
            return Gesture(answers, menu.figure, button=tool.slot.key)
        for square in () if tool.deed or menu.question else squares:
            if (deed := tool.aim(square)) and deed.answers == answers:
                return Gesture(answers, menu.figure, tool.slot.key, square)
    return None
