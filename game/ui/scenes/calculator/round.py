"""A whole round, step by step, in the tray and in words."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import pygame

from game.core.tape import Faces
from game.match.duel_round import Beat, Round, play_round
from game.match.variants import Variant
from game.ui.app import App
from game.ui.dice import DiceTray
from game.ui.input import Command, Input
from game.ui.pacing import Stir
from game.ui.scenes.calculator.bench import Bench
from game.ui.scenes.calculator.view import View, refusal_notice
from game.ui.scenes.dialogues import Answer
from game.ui.scenes.dice.pad import PadScene
from game.ui.scenes.parts.page import band, columns
from game.ui.scenes.play.playback import tray_for
from game.ui.theme import INK, Typeface
from game.ui.widgets import Box, Button, ButtonKind, Parchment, Sheet, State, Toggle, Widget
from game.ui.widgets.materials import INKS
from game.ui.widgets.scroll import GUTTER, Scroll
from game.ui.widgets.style import TOP_LEFT
from game.view.dice import TrayStep
from game.view.message import Text, Tone, Toned, msg

_TRAY_WIDTH = 290
_LOG = "log"


@dataclass(eq=False)
class _Tray(Widget):
    tray: DiceTray

    def draw(self, surface: pygame.Surface, state: State) -> None:
        self.tray.draw(surface)


class RoundView(View):
    """A sentence is written only once the dice that it tells of have landed."""

    def __init__(self, app: App, bench: Bench, refresh: Callable[[], object], seeds: Iterator[int]) -> None:
        super().__init__(app, bench, refresh)
        self._seeds, self._real = seeds, False
        self._tray = tray_for(app)
        self._warming = self._tray.warm_up()
        self._log: Scroll | None = None
        self._start()

    @property
    def told(self) -> tuple[Beat, ...]:
        return self._round.beats[: self._told]

    def widgets(self, box: Box) -> Iterator[Widget]:
        style, body = self.app.style, band(box, 0, box.height - 50)
        if self._variant != self.bench.variant:
            self._start()
        if why := self._variant.refusal:
            yield from refusal_notice(style, box, why)
            return
        felt, paper = (
            body.move_to(width=_TRAY_WIDTH),
            body.move_to(width=body.width - _TRAY_WIDTH - 12, right=body.right),
        )
        self._tray.place(style.rect(felt), style.scale)
        yield _Tray(style, felt, self._tray)
        yield Parchment(style, paper)
        self._log = Scroll(style, page := paper.inflate(-22, -20), list(self._strips(page.width - GUTTER)), key=_LOG)
        self._log.scroll(self._log.travel)
        yield self._log
        yield from self._buttons(band(box, box.height - 42, 42))

    def handle(self, action: Input) -> bool:
        focused = self.app.scene.widgets.focused
        if self._log and focused is self._log and action in (Command.UP, Command.DOWN):
            return self._log.step(-1 if action is Command.UP else 1)
        return self._log is not None and self._log.follow(action)

    @property
    def stir(self) -> Stir:
        return Stir.ACTION if self._tray.busy else Stir.FLICKER

    def update(self, seconds: float) -> None:
        next(self._warming, None)
        self._tray.update(seconds * self.app.motion.pace)
        if self._told < self._goal and not self._tray.busy:
            told = self._told
            self._go_on()
            if self._told > told:
                self.refresh()

    def _start(self) -> None:
        self._variant: Variant = self.bench.variant
        self._seed = next(self._seeds)
        self._given: list[Faces] = []
        self._steps: deque[TrayStep] | None = None
        """Those left of the beat that is playing."""
        self._told = self._goal = 0
        self._tray.clear()
        self._play()

    def _play(self) -> None:
        by_hand = self._given if self._real else None
        self._round = Round((), None) if self._variant.flaws else play_round(self._variant, self._seed, by_hand)

    @property
    def _is_over(self) -> bool:
        return self._told == len(self._round.beats) and not self._round.call

    def _buttons(self, box: Box) -> Iterator[Widget]:
        style, (real, again, rest, step) = self.app.style, columns(box, 4, gap=8)
        over = msg("The round is over.") if self._is_over else None
        yield Toggle(style, real, msg("Real dice"), self._real, self._use_real_dice, key="real")
        yield Button(style, again, msg("New round"), self._start_again, key="again")
        yield Button(style, rest, msg("To the end"), self._play_the_rest, key="rest", refusal=over)
        yield Button(style, step, msg("Next step"), self._play_one, kind=ButtonKind.PRIMARY, key="step", refusal=over)

    def _strips(self, width: float) -> Iterator[pygame.Surface]:
        for beat in self.told:
            yield self._strip(beat.text, Typeface.BOLD if beat.opens else Typeface.TEXT, width, 8 if beat.opens else 0)
        if not self._told:
            pitch = msg("Play a whole round, one step at a time: the attack, then the answer to it.")
            yield self._strip(Toned(pitch, Tone.MUTED), Typeface.ITALIC, width, 0)

    def _strip(self, text: Text, typeface: Typeface, width: float, above: float) -> pygame.Surface:
        style = self.app.style
        words = style.paragraph(text, typeface, 17, width, INK, 6, leading=1.08, tones=INKS)
        sheet = Sheet(style, (width, above + style.measure(words).y + 2))
        sheet.put(words, (0, above), TOP_LEFT)
        return sheet.surface

    def _use_real_dice(self, real: bool) -> None:
        self._real = real
        self._start_again()

    def _start_again(self) -> None:
        self._start()
        self.refresh()

    def _play_one(self) -> None:
        """A press while the dice roll lands them."""
        if self._told < self._goal:
            self._catch_up()
        elif self._told < len(self._round.beats):
            self._goal += 1
        else:
            self._ask_for_dice(self._play_one)

    def _play_the_rest(self) -> None:
        if self._told == len(self._round.beats):
            self._ask_for_dice(self._play_the_rest)
        elif self._goal == len(self._round.beats):
            self._catch_up()
        else:
            self._goal = len(self._round.beats)

    def _catch_up(self) -> None:
        while self._told < self._goal:
            self._tray.skip()
            self._go_on()
        self.refresh()

    def _go_on(self) -> None:
        beat = self._round.beats[self._told]
        if self._steps is None:
            self._steps = deque(beat.steps)
            if beat.opens:
                self._tray.clear()
        if self._steps:
            self._tray.play(self._steps.popleft())
            return
        self._steps, self._told = None, self._told + 1

    def _ask_for_dice(self, go_on: Callable[[], None]) -> None:
        def give(faces: Faces) -> None:
            self.app.pop()
            self._given.append(faces)
            self._play()
            go_on()

        if call := self._round.call:
            others = (
                Answer("cancel", msg("Back"), self.app.pop),
                Answer("seed", msg("Leave to chance"), partial(give, ())),
            )
            self.app.push(PadScene(self.app, call, give, others))
