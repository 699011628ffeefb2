"""Gamepads. All those plugged in act as one, since the players share the screen."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Protocol

import pygame
from pygame._sdl2 import controller, sdl2

from game.ui.input.inputs import Command
from game.ui.input.repeater import Repeater

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Command.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Command.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Command.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Command.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Command.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Command.CANCEL,
    pygame.CONTROLLER_BUTTON_X: Command.PANELS,
    pygame.CONTROLLER_BUTTON_Y: Command.END_TURN,
    pygame.CONTROLLER_BUTTON_START: Command.PAUSE,
    pygame.CONTROLLER_BUTTON_BACK: Command.UNDO,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Command.PREVIOUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Command.NEXT,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Command.GROUP,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Command.ZOOM_CYCLE,
}
_AXES = {
    (pygame.CONTROLLER_AXIS_LEFTX, -1): Command.LEFT,
    (pygame.CONTROLLER_AXIS_LEFTX, 1): Command.RIGHT,
    (pygame.CONTROLLER_AXIS_LEFTY, -1): Command.UP,
    (pygame.CONTROLLER_AXIS_LEFTY, 1): Command.DOWN,
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): Command.PREVIOUS_TARGET,
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): Command.NEXT_TARGET,
}
_FULL_TILT = 32768
# Two thresholds, so that a stick trembling at one of them does not chatter.
_ENGAGE, _DISENGAGE = 0.6, 0.4
_DEAD_ZONE = 0.2


class Ports(Protocol):
    """Opens the devices, which send no events until then."""

    def plug(self, device_index: int) -> None: ...

    def unplug(self) -> None: ...


class SdlPorts:
    """A gamepad that cannot be opened is ignored: the game plays without it."""

    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        with suppress(pygame.error, sdl2.error):
            controller.init()

    def plug(self, device_index: int) -> None:
        with suppress(pygame.error, sdl2.error):
            self._open.append(controller.Controller(device_index))

    def unplug(self) -> None:
        self._open = [pad for pad in self._open if pad.attached()]


class Gamepad:
    def __init__(self, repeater: Repeater, ports: Ports) -> None:
        self._repeater = repeater
        self._ports = ports
        self._tilts: dict[int, float] = {}
        self._engaged: dict[tuple[int, int], int] = {}
        """The sign of each axis that is pushed home, by device and axis."""

    @property
    def pan(self) -> tuple[float, float]:
        return self._push(pygame.CONTROLLER_AXIS_RIGHTX), self._push(pygame.CONTROLLER_AXIS_RIGHTY)

    def read(self, event: pygame.Event) -> Iterator[Command]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._ports.plug(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._ports.unplug()
                self._repeater.let_go()
                self.let_go()
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                yield self._repeater.hold(("button", event.button), BUTTONS[event.button])
            case pygame.CONTROLLERBUTTONUP:
                self._repeater.release(("button", event.button))
            case pygame.CONTROLLERAXISMOTION:
                yield from self._tilt(event.instance_id, event.axis, event.value / _FULL_TILT)

    def let_go(self) -> None:
        self._tilts.clear()
        self._engaged.clear()

    def _tilt(self, device: int, axis: int, tilt: float) -> Iterator[Command]:
        self._tilts[axis] = tilt
        source, sign = (device, axis), 1 if tilt > 0 else -1
        if tilt * self._engaged.get(source, 0) >= _DISENGAGE:
            return
        self._engaged.pop(source, None)
        self._repeater.release(source)
        if abs(tilt) >= _ENGAGE and (axis, sign) in _AXES:
            self._engaged[source] = sign
            yield self._repeater.hold(source, _AXES[axis, sign])

    def _push(self, axis: int) -> float:
        tilt = self._tilts.get(axis, 0.0)
        return tilt if abs(tilt) > _DEAD_ZONE else 0.0
