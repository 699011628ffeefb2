"""Display, sound and keys, side by side. Every change is applied and saved at once."""

from collections.abc import Callable, Iterator
from functools import partial

from game.storage.settings import Speed
from game.ui.app import App
from game.ui.icons import gilded
from game.ui.input import Clicked, Command, Input, KeyPressed
from game.ui.scaling import nearest_scale, offered_scales
from game.ui.scenes.controls import ControlsScene
from game.ui.scenes.parts.options import Options
from game.ui.scenes.parts.page import Page, band, caption, columns, placed, rows
from game.ui.scenes.settings.keys import KeyList
from game.ui.sound import Ambience
from game.ui.theme import GOLD, IVORY, Typeface
from game.ui.widgets import Box, Button, ButtonKind, Frame, Heading, Segmented, Slider, Tip, Toggle, Widget
from game.ui.widgets.style import LEFT
from game.view.message import Text, msg, pmsg

_SPEEDS: tuple[tuple[Speed, Text], ...] = (
    (Speed.SLOW, pmsg("animation speed", "Slow")),
    (Speed.NORMAL, pmsg("animation speed", "Normal")),
    (Speed.FAST, pmsg("animation speed", "Fast")),
    (Speed.INSTANT, pmsg("animation speed", "Instant")),
)
_VOLUMES = {
    "master_volume": pmsg("volume", "Overall"),
    "effects_volume": pmsg("volume", "Effects"),
    "ambience_volume": pmsg("volume", "Ambience"),
}
_LABEL_WIDTH = 130


class SettingsScene(Page):
    overlay = True
    first_focus = "language"

    def __init__(self, app: App, options: Options) -> None:
        super().__init__(app)
        self._options = options
        self._keys = KeyList(app, options, self.layout)
        self._last_changed = ""

    @property
    def raw_keys(self) -> bool:
        return self._keys.awaited is not None

    @property
    def ambience(self) -> Ambience | None:
        """A sample, to set its volume by."""
        return Ambience.INFILTRATION if self._last_changed == "ambience_volume" else None

    def compose(self) -> Iterator[Widget]:
        style, frame = self.style, self.centred(1220, 680)
        inner = frame.inflate(-72, -44)
        left, right = columns(band(inner, 60, 512), 2, gap=40)
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 48), msg("Settings"), 30)
        yield from self._section(left, "eye-target", msg("Display"))
        yield from self._display(band(left, 42, 232))
        yield from self._section(band(left, 292, 30), "speaker", msg("Sound"))
        yield from self._sound(band(left, 330, 178))
        yield from self._section(right, "keyboard", msg("Keys"))
        yield from self._keys.widgets(band(right, 42, 470))
        controls, back = columns(band(inner, inner.height - 52, 48), 2, gap=20, widest=260)
        show_controls = partial(self.app.push, ControlsScene(self.app))
        yield Button(style, controls, msg("Controls"), show_controls, icon="gamepad", key="controls")
        yield Button(style, back, msg("Back"), self.back, kind=ButtonKind.PRIMARY, key="back")

    def handle(self, action: Input) -> None:
        if isinstance(action, KeyPressed):
            self._keys.take(action.scancode)
        elif self.raw_keys and isinstance(action, Clicked | Command):
            self._keys.give_up()
        else:
            super().handle(action)

    def _section(self, box: Box, icon: str, title: Text) -> Iterator[Widget]:
        yield placed(self.style, gilded(icon, self.style.px(28), GOLD), (box.x + 6, box.y + 15), LEFT)
        yield caption(self.style, band(box, 0, 30).move(44, 0), title, 20)

    def _display(self, box: Box) -> Iterator[Widget]:
        style, settings = self.style, self.app.settings
        *labelled, fullscreen, calm = rows(box, 5, gap=8)
        for row, label in zip(labelled, (msg("Language"), msg("Interface size"), msg("Animations")), strict=True):
            words = style.label(label, Typeface.TEXT, 18, IVORY, _LABEL_WIDTH - 14)
            yield placed(style, words, (row.x + 8, row.centery), LEFT)
        language, size, speed = (row.move_to(width=row.width - _LABEL_WIDTH).move(_LABEL_WIDTH, 0) for row in labelled)
        scales: list[tuple[int | None, Text]] = [(None, pmsg("interface size", "Auto"))]
        scales += [(percent, msg("{number}%", number=percent)) for percent in offered_scales(style.size)]
        room = Tip(msg("Interface size"), (msg("Smaller panels show more of the board. A larger window offers more."),))
        still = Tip(msg("Reduced motion"), (msg("Nothing shakes, flickers or pulses, and the view does not glide."),))
        scale, is_full = nearest_scale(style.size, settings.scale), self.app.window.fullscreen
        yield self._options.language_switch(language)
        yield Segmented(style, size, scales, scale, self._setter("scale"), key="scale", tip=room)
        yield Segmented(style, speed, _SPEEDS, settings.speed, self._setter("speed"), key="speed")
        yield Toggle(style, fullscreen, msg("Fullscreen"), is_full, self._setter("fullscreen"), key="fullscreen")
        reduce = self._setter("reduced_motion")
        yield Toggle(style, calm, still.title, settings.reduced_motion, reduce, key="reduced_motion", tip=still)

    def _sound(self, box: Box) -> Iterator[Widget]:
        style, settings = self.style, self.app.settings
        switch, *places = rows(box, 1 + len(_VOLUMES), gap=6)
        yield Toggle(style, switch, msg("Play sounds"), settings.sound, self._switch_sound, key="sound")
        refusal = None if settings.sound else msg("The sound is off.")
        for (name, label), place in zip(_VOLUMES.items(), places, strict=True):
            yield Slider(style, place, label, getattr(settings, name), self._setter(name), key=name, refusal=refusal)

    def _switch_sound(self, on: bool) -> None:
        self._options.change(sound=on)
        self.layout()

    def _setter(self, name: str) -> Callable[[object], None]:
        def change(value: object) -> None:
            self._last_changed = name
            self._options.change(**{name: value})
            if name in ("master_volume", "effects_volume"):
                self.app.sounds.play("dice")

        return change
