"""Plays the game screen with a mouse alone. It reads the menu to know where to click, and changes nothing itself."""

import math

import pygame

from game.core.geometry import Footprint, Square
from game.core.handling import GoTo
from game.core.templates import Point
from game.stealth.options import Pick
from game.systems.hell_dorado.options import Activate, Turn
from game.ui.app import App
from game.ui.flow import Flow
from game.ui.scenes.play import PlayScene
from tests.ui.hands import Hands, moving

MOST_FRAMES = 5000


class Mouse(Hands):
    @property
    def playing(self):
        return isinstance(self.app.scene, PlayScene)

    @property
    def scene(self):
        return self.app.scene

    def await_question(self, *, skipping=True, watch=lambda: None):
        """Returns the request, or `None` once the game screen is gone. Clicks skip the animations meanwhile."""
        for _ in range(MOST_FRAMES):
            if not self.playing:
                return None
            watch()
            if self.scene.controls:
                return self.scene.controls.request
            if skipping and self.scene.playback.busy:
                self.click(self.scene.hud.board_focus.center)
            else:
                self.app.frame(0.1)
        raise AssertionError("the screen never asked anything")

    def perform(self, keys):
        """Find the clicks that give exactly these answers. Returns whether there were any."""
        keys = list(keys)
        picks = {kind(figure).key: figure for figure in self.scene.playback.state.figures for kind in (Pick, Activate)}
        if keys[0] in picks and self.scene.controls.selected != (picks[keys[0]],):
            self.wait(0.5, step=0.25)  # The portraits may still be sliding over one another.
            self.click(f"turn:{picks[keys[0]]}")
        controls = self.scene.controls

        def gives(deed):
            return deed is not None and [answer.key for answer in deed.answers] == keys

        tools = [tool for tool in (*controls.menu.tools, controls.menu.main) if tool and tool.slot.refusal is None]
        for tool in tools:
            if tool.deed and gives(tool.deed()):
                for _ in range(1 + tool.confirms):
                    self.click(tool.slot.key)
                return True
        for tool in tools:
            bearings = range(0, 360, tool.dial.step) if tool.dial else ()
            for bearing in (it for it in bearings if Turn(it).key == keys[-1] and gives(tool.dial.aim(it))):
                self.click(tool.slot.key)
                self.click(self.pixel_at_bearing(tool.dial, bearing))
                return True
        for tool in tools:
            for square in self.likely_squares(keys):
                if gives(tool.aim(square)):
                    if tool is not controls.tool:
                        self.click(tool.slot.key)
                    self.click(self.bring_into_view(square))
                    return True
        return False

    def pixel_at_bearing(self, dial, bearing):
        """Far enough from the pivot for a pixel to be less than a step."""
        end = Point(*dial.pivot).moved(bearing, 2)
        self.bring_into_view(Square(*map(math.floor, end)))
        return self.scene.theatre.board.camera.viewport.pixel(pygame.Vector2(end))

    def bring_into_view(self, square):
        """Drag the board until no panel hides the square, and return its pixel."""
        camera, hud = self.scene.theatre.board.camera, self.scene.hud
        x, y = camera.centre_of(square)
        if camera.moving or hud.covers((x, y)) or not hud.board_focus.collidepoint(x, y):
            start = hud.board_focus.center
            aside = (start[0] + 20, start[1])
            self.post(
                moving(start),
                pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT),
                moving(aside),
                moving(end := (2 * start[0] - x, 2 * start[1] - y - 60)),
                pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT),
            )
        return camera.centre_of(square)

    def likely_squares(self, keys):
        state = self.scene.playback.state
        board = state.setup.board
        squares = (Square(x, y) for x in range(board.width) for y in range(board.height))
        aimed = [it for square in squares if GoTo(square).key == keys[-1] for it in Footprint(square, 2).squares]
        return aimed or [thing.square for thing in (*state.figures.values(), *state.fixtures.values())]


def start_hotseat(language, scenario, sides):
    """From the title screen to the board, with a person on each of these sides and the lists as they come."""
    app = App(language, size=(1280, 720))
    Flow(app, 1).show_title()
    mouse = Mouse(app)
    mouse.click("play")
    while not app.scene.find(f"scenario:{scenario}"):
        mouse.click("next")
    mouse.click(f"scenario:{scenario}")
    for side in sides:
        mouse.click(app.scene.find(f"seat:{side}").rect.move(20, 0).midleft)
    for button in ("start", "accept", "begin"):
        mouse.click(button)
    return mouse
