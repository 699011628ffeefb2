"""The replay's buttons, where a game has its actions."""

from collections.abc import Callable, Iterator
from functools import partial

from game.ui.hud.regions import columns
from game.ui.input import Command, Prompts
from game.ui.scenes.parts.page import band
from game.ui.scenes.replay.projector import Projector
from game.ui.scenes.replay.timeline import Timeline
from game.ui.widgets import Box, Button, ButtonKind, Frame, Segmented, Style, Tip, Widget
from game.view.message import Text, msg, pmsg

HEIGHT = 126
SPEEDS = {0.5: "×½", 1.0: "×1", 2.0: "×2", 4.0: "×4"}
SHORTCUTS = {
    Command.PREVIOUS: "previous-round",
    Command.PREVIOUS_TARGET: "step-back",
    Command.UNDO: "step-back",
    Command.PAUSE: "play",
    Command.NEXT_TARGET: "step",
    Command.NEXT: "next-round",
    Command.END_TURN: "take-over",
}


def console(
    style: Style, frame: Box, projector: Projector, speed: float, on_speed: Callable[[float], object]
) -> Iterator[Widget]:
    inner, reel = frame.inflate(-36, 0), projector.reel
    *places, alarm, speeds = columns(band(inner, 68, 42), [*[56] * 5, 56, 220], 8)
    yield Frame(style, frame)
    yield Timeline(style, band(inner, 12, 48), reel, projector.place, projector.jump, key="timeline")
    for place, (key, icon, name, act) in zip(places, _transport(projector), strict=True):
        kind = ButtonKind.PRIMARY if key == "play" else ButtonKind.DARK
        yield Button(style, place, "", act, kind=kind, icon=icon, key=key, tip=Tip(name), tip_floor=frame.top)
    yield Button(
        style,
        alarm,
        "",
        partial(projector.jump, reel.alarm or reel.first),
        icon="ringing-bell",
        key="alarm",
        tip=Tip(msg("Go to the alarm")),
        tip_floor=frame.top,
        refusal=msg("No alarm rings in this game.") if reel.alarm is None else None,
    )
    yield Segmented(style, speeds, list(SPEEDS.items()), speed, on_speed, key="speed")


def shortcut_labels(prompts: Prompts) -> dict[str, Text]:
    """By button, for the device in use."""
    return {key: label for command, key in reversed(SHORTCUTS.items()) if (label := prompts.label(command))}


def _transport(projector: Projector) -> Iterator[tuple[str, str, Text, Callable[[], object]]]:
    yield "previous-round", "fast-backward-button", msg("Previous round"), partial(projector.step_round, -1)
    yield "step-back", "previous-button", msg("One action back"), partial(projector.step, -1)
    if projector.playing:
        yield "play", "pause-button", msg("Pause"), projector.play_or_pause
    else:
        yield "play", "play-button", pmsg("a replay", "Play"), projector.play_or_pause
    yield "step", "next-button", msg("One action on"), partial(projector.step, 1)
    yield "next-round", "fast-forward-button", msg("Next round"), partial(projector.step_round, 1)
