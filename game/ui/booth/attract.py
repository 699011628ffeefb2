"""The attract loop: the best moments of the scenarios, under the designer's name and an invitation."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import pygame

from game.bots.highlights import Feat
from game.ui.app import App
from game.ui.booth.choice import Offer
from game.ui.booth.dozing import Dozing
from game.ui.booth.programme import Programme
from game.ui.booth.showing import Showing
from game.ui.booth.signage import in_each, sign
from game.ui.collector import forget_the_game
from game.ui.icons import gilded
from game.ui.pacing import Stir
from game.ui.scenes.parts.emblem import Bell
from game.ui.scenes.parts.page import columns, placed
from game.ui.theme import GOLD, IVORY, NIGHT, TONES, WHITE, Typeface, mix
from game.ui.widgets import Box, ButtonKind, Sheet, State, Widget
from game.ui.widgets.shapes import blend, halo, plate
from game.ui.widgets.style import LEFT
from game.view.message import Text, Tone, msg

_CAPTIONS: dict[Feat, Text] = {
    Feat.ROLL: msg("Grab a fistful of dice"),
    Feat.ALARM: msg("When the bell rings, the fight is on"),
    Feat.BLAST: msg("Catch them all in the blast"),
    Feat.FALL: msg("One good roll brings them down"),
    Feat.TABLE: msg("Your figures, your dice, your rules"),
}
_INVITATION = msg("Touch anything to play")
_PULSE_SECONDS = 1.4
_MARGIN = 40


class AttractScene(Dozing):
    """It does no work until its first frame, so that the booth can always fall back on it."""

    def __init__(self, app: App, offer: Offer, programme: Programme, wake: Callable[[], object]) -> None:
        super().__init__(app, self._make_way)
        self._go_on = wake
        self._setup, self._languages, self._programme = offer.setup, offer.languages, programme
        self.showing: Showing | None = None
        self._clock = 0.0
        self._animated: list[Bell | _Invitation] = []

    def layout(self) -> None:
        super().layout()
        style = self.style
        height = style.px(250 if self._setup.tagline else 200)
        self._top = blend((style.size[0], height), [[(*NIGHT, alpha) for alpha in (240, 228, 195, 70, 0)]])
        self._foot = blend((style.size[0], style.px(290)), [[(*NIGHT, alpha) for alpha in (0, 130, 215, 238, 246)]])
        if self.showing:
            self.showing.place(style)

    def compose(self) -> Iterator[Widget]:
        style, screen = self.style, self.style.screen
        head = Box(_MARGIN, 18, screen.width - 540, 104)
        places = columns(
            Box(_MARGIN, screen.bottom - 92, screen.width - 2 * _MARGIN, 68), len(self._languages), 28, 560
        )
        invitations = zip(in_each(style, _INVITATION, self._languages), places, strict=False)
        widgets = [*sign(style, head, self._setup, self._clock), *(_Invitation(*it) for it in invitations)]
        self._animated = [widget for widget in widgets if isinstance(widget, Bell | _Invitation)]
        yield from widgets
        tagline = style.label(self._setup.tagline, Typeface.ITALIC, 28, IVORY, head.width)
        yield placed(style, tagline, (head.left, head.bottom + 20), LEFT)
        if self.showing:
            yield from self._caption(self.showing)

    @property
    def stir(self) -> Stir:
        return Stir.ACTION

    def update(self, seconds: float) -> None:
        self._clock += 0.0 if self.style.reduced_motion else seconds
        before = self.showing and self.showing.moment
        if self.showing is None:
            turn = self._programme.take_turn()
            self.showing = Showing(self.app, *turn, seed=round(self._clock)) if turn else None
        elif self.showing.is_over:
            self._clear_the_stage()
        else:
            self.showing.update(seconds)
            self._programme.scout()
        if self.showing and self.showing.moment is not before:
            self.widgets.arrange(self.compose())
        for widget in self._animated:
            widget.clock = self._clock

    def work_ahead(self) -> None:
        if self.showing:
            self.showing.work_ahead()

    def draw(self, surface: pygame.Surface) -> None:
        if self.showing:
            self.showing.draw_board(surface)
            surface.blit(self._top)
            surface.blit(self._foot, (0, surface.height - self._foot.height))
            self.showing.draw_dice(surface)
        else:
            surface.fill(NIGHT)
        super().draw(surface)

    def _make_way(self) -> None:
        """Its pictures are larger than a game's, and of no use to one."""
        forget_the_game()
        self._go_on()

    def _clear_the_stage(self) -> None:
        """One scenario's board and pictures are freed before the next one's are made, in a dark frame of their own."""
        self.showing = None
        forget_the_game()
        self.app.reset(self)

    def _caption(self, showing: Showing) -> Iterator[Widget]:
        """The scenario's name, then the caption, which is smaller in the second language."""
        style, screen, feat = self.style, self.style.screen, showing.moment.feat
        text, width = self._setup.captions.get(feat) or _CAPTIONS[feat], screen.width - 2 * _MARGIN
        first, *others = in_each(style, text, self._languages)
        y = screen.bottom - (176 if others else 136)
        name = style.label(showing.scenario.title, Typeface.TITLE, 24, TONES[Tone.ACCENT], width / 2)
        yield placed(style, name, (_MARGIN, y - 44), LEFT)
        yield placed(style, first.label(text, Typeface.TITLE, 50, WHITE, width), (_MARGIN, y), LEFT)
        for other in others:
            yield placed(style, other.label(text, Typeface.ITALIC, 32, IVORY, width), (_MARGIN, y + 46), LEFT)


@dataclass(eq=False)
class _Invitation(Widget):
    """It swells and shines as `clock` runs."""

    clock: float = 0.0

    def __post_init__(self) -> None:
        super().__post_init__()
        self._dim, self._bright = self.paint(State()), self.paint(State(focused=True))

    def paint(self, state: State) -> pygame.Surface:
        style, sheet = self.style, Sheet(self.style, self.box.size, margin=8)
        ground = mix(ButtonKind.PRIMARY.value, (255, 214, 110), 0.55) if state.focused else ButtonKind.PRIMARY.value
        if state.focused:
            sheet.back(halo(sheet.size_px, style.scale, WHITE))
        sheet.back(plate(sheet.size_px, style.scale, ground, mix(GOLD, WHITE, 0.4)))
        words = style.label(_INVITATION, Typeface.TITLE, 32, WHITE, sheet.box.width - 100)
        left = sheet.box.centerx - (style.measure(words).x + 54) / 2
        sheet.put(gilded("button-finger", style.px(44), WHITE), (left, sheet.box.centery), LEFT)
        sheet.put(words, (left + 54, sheet.box.centery), LEFT)
        return sheet.surface

    def draw(self, surface: pygame.Surface, state: State) -> None:
        pulse = 0.5 - 0.5 * math.cos(self.clock * math.tau / _PULSE_SECONDS)
        place = self._dim.get_rect(center=self.rect.center).move(0, -self.style.px(4 * pulse))
        surface.blit(self._dim, place)
        if glow := round(255 * pulse):
            self._bright.set_alpha(glow)
            surface.blit(self._bright, place)
