"""The main loop, and its stack of scenes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Protocol

import pygame

from game.storage.problems import Problem
from game.storage.settings import Settings, save_settings
from game.text.translator import Translator, translator
from game.ui.collector import forget_the_game, forget_the_sheet, full_pass, young_passes_only
from game.ui.input import Command, Input, PointerLeft, Prompts
from game.ui.input.gamepad import Ports, SdlPorts
from game.ui.input.keymap import Keymap
from game.ui.input.reader import InputReader
from game.ui.motion import Motion
from game.ui.pacing import Pacer, SpareTime
from game.ui.scene import Scene
from game.ui.sound import Sounds
from game.ui.theme import NIGHT
from game.ui.thinker import Thinker
from game.ui.widgets import Style
from game.ui.window import open_window

_FRAME_RATE = 60
_MINIMISED_FRAME_RATE = 5
_LONGEST_STEP = 0.1
"""After a stall, animations go on from where they were."""
_DIMMING = (84, 84, 104)


class Warden(Protocol):
    """Stands between the window and the scenes."""

    def admit(self, events: list[pygame.Event], seconds: float) -> list[pygame.Event]:
        """Those of a frame's events that the app may act on."""

    def draw(self, surface: pygame.Surface) -> None:
        """Called after the top scene has drawn."""


class App:
    """Only the top scene gets input and time. The app stops when it is told to, or has no scene left."""

    def __init__(
        self,
        language: str = "en",
        *,
        size: tuple[int, int] | None = None,
        fullscreen: bool = False,
        settings: Settings | None = None,
        sounds: Sounds | None = None,
        ports: Ports | None = None,
    ) -> None:
        self.settings = settings or Settings()
        self.window = open_window(size, fullscreen=fullscreen or self.settings.fullscreen)
        self.sounds = sounds or Sounds()
        self.style = Style(self.window.canvas.size, translator(language))
        self.running = True
        self.on_drop: Callable[[Path], object] | None = None
        """Takes a file that is dropped on the window."""
        self.after_frame: Callable[[], object] | None = None
        self.on_error: Callable[[Exception], object] | None = None
        """Takes what is raised under `guarded`."""
        self.warden: Warden | None = None
        self.thinker: Thinker | None = None
        """Without one, bots decide within the frame."""
        self._pacer: Pacer | None = None
        self._spare_time: SpareTime | None = None
        self._reader = InputReader(self.window.to_pixel, ports or SdlPorts())
        self._scenes: list[Scene] = []
        self._backdrop: pygame.Surface | None = None
        self._minimised = False
        self._has_garbage = False
        self._is_top_stale = False
        self._apply_settings(self.translate)

    @property
    def translate(self) -> Translator:
        return self.style.translate

    @property
    def scene(self) -> Scene:
        return self._scenes[-1]

    @property
    def scenes(self) -> Sequence[Scene]:
        """From the bottom up."""
        return self._scenes

    @property
    def prompts(self) -> Prompts:
        return self._reader.prompts

    @property
    def motion(self) -> Motion:
        return Motion.of(self.settings)

    def configure(self, **changes: object) -> Problem | None:
        """Apply and save these fields of `Settings`. They hold even if the file has a problem, which is returned."""
        self.adopt(**changes)
        return save_settings(**changes)

    def adopt(self, **changes: object) -> None:
        """Apply these fields of `Settings`, and save nothing."""
        self.settings = settings = self.settings.model_copy(update=changes)
        if "fullscreen" in changes:
            self.window.set_fullscreen(settings.fullscreen)
        self._apply_settings(translator(str(changes["language"])) if "language" in changes else self.translate)

    def push(self, scene: Scene) -> None:
        if self._scenes:
            self.scene.handle(PointerLeft())
        self._restack([*self._scenes, scene])

    def pop(self) -> None:
        self._restack(self._scenes[:-1])

    def replace(self, scene: Scene) -> None:
        self._restack([*self._scenes[:-1], scene])

    def reset(self, scene: Scene) -> None:
        """Leave every scene for this one."""
        if scene.holds_a_game:
            forget_the_sheet()
        elif any(left.holds_a_game for left in self._scenes):
            forget_the_game()
        self._has_garbage = True
        self._restack([scene])

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        """Play until the app stops, then close the window."""
        clock = pygame.Clock()
        with closing(self.window), self.in_real_time():
            while self.running:
                milliseconds = clock.tick(_MINIMISED_FRAME_RATE if self._minimised else _FRAME_RATE)
                with self.guarded():
                    self.frame(min(milliseconds / 1000, _LONGEST_STEP))
                self._collect_left_scenes()

    @contextmanager
    def in_real_time(self) -> Iterator[None]:
        """Within it, frames are spared what can wait: bots think aside, and a screen at rest is seldom drawn."""
        with young_passes_only(), closing(Thinker()) as self.thinker:
            self._pacer, self._spare_time = Pacer(), SpareTime()
            try:
                yield
            finally:
                self.thinker = self._pacer = self._spare_time = None

    @contextmanager
    def guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if self.on_error is None:
                raise
            self.on_error(error)

    def frame(self, seconds: float) -> None:
        """One whole frame: events, update, draw and flip."""
        if self._spare_time:
            self._spare_time.begin_frame()
        events = self.warden.admit(pygame.event.get(), seconds) if self.warden else pygame.event.get()
        self._is_top_stale = False
        self._follow_window(events)
        for action in self._reader.read(events, seconds, raw_keys=self.running and self.scene.raw_keys):
            self._wake()
            if action is Command.FULLSCREEN:
                self.configure(fullscreen=not self.window.fullscreen)
            elif self.running:
                self._hand_over(action)
        if self.running:
            self.scene.update(seconds)
        if self.running and not self._minimised and (not self._pacer or self._pacer.is_due(seconds, self.scene.stir)):
            self._draw()
        self.sounds.update(seconds, self.scene.ambience if self.running and not self._minimised else None)
        if self.after_frame:
            self.after_frame()
        if self.running and self.claim_spare_time():
            self.scene.work_ahead()

    def claim_spare_time(self) -> bool:
        """Whether work that can wait may start in this frame."""
        return not self._spare_time or self._spare_time.claim()

    def _wake(self) -> None:
        if self._pacer:
            self._pacer.wake()

    def _hand_over(self, action: Input) -> None:
        """A scene that has just come to the top first catches up with what happened over it, such as a concession."""
        while self._is_top_stale and self.running:
            self._is_top_stale = False
            self.scene.update(0)
        if self.running:
            self.scene.handle(action)

    def _collect_left_scenes(self) -> None:
        """The one full pass, just after a cut from one screen to another, where nothing is seen to stop."""
        if self._has_garbage:
            self._has_garbage = False
            full_pass()

    def _apply_settings(self, translate: Translator) -> None:
        settings = self.settings
        master = settings.sound * settings.master_volume / 100
        self.sounds.set_volumes(master * settings.effects_volume / 100, master * settings.ambience_volume / 100)
        self._reader.bind(Keymap.restored(settings.keys))
        if (style := Style(self.style.size, translate, settings.scale, settings.reduced_motion)) != self.style:
            self._restyle(style)

    def _follow_window(self, events: list[pygame.Event]) -> None:
        for event in events:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.quit()
            elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
                self._minimised = event.type == pygame.WINDOWMINIMIZED
            elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                self._wake()
        dropped = next((event.file for event in events if event.type == pygame.DROPFILE), None)
        if dropped and self.on_drop and self.running:
            self.on_drop(Path(dropped))

    def _draw(self) -> None:
        canvas = self.window.canvas
        if canvas.size != self.style.size:
            self._restyle(replace(self.style, size=canvas.size))
        if self.scene.overlay:
            self._backdrop = self._backdrop or self._still(canvas)
            canvas.blit(self._backdrop)
        self.scene.draw(canvas)
        if self.warden:
            self.warden.draw(canvas)
        self.window.show(canvas)

    def _still(self, canvas: pygame.Surface) -> pygame.Surface:
        """The nearest whole scene under the overlays, dimmed."""
        still = canvas.copy()
        still.fill(NIGHT)
        if beneath := [scene for scene in self._scenes if not scene.overlay]:
            beneath[-1].draw(still)
        shade = canvas.copy()
        shade.fill(_DIMMING)
        still.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
        return still

    def _restack(self, scenes: list[Scene]) -> None:
        self._scenes, self._backdrop, self._is_top_stale = scenes, None, True
        self._wake()
        if scenes:
            self.scene.layout()
        else:
            self.quit()

    def _restyle(self, style: Style) -> None:
        self.style, self._backdrop = style, None
        for scene in self._scenes:
            scene.layout()
