"""The foot of the calculator: the attack and the defence, the situation, the rules and the variants."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from functools import partial

from game.systems.calculating import Way
from game.ui.app import App
from game.ui.forms.stepper import Stepper
from game.ui.icons import gilded
from game.ui.scenes.calculator import editing
from game.ui.scenes.calculator.bench import LETTERS, Bench
from game.ui.scenes.parts.page import band, columns, placed
from game.ui.theme import GOLD
from game.ui.widgets import Box, Button, Tip, Widget
from game.view.message import msg, pmsg

HEIGHT = 82
_ROW = 38


@dataclass(frozen=True)
class TermsPanel:
    app: App
    bench: Bench
    refresh: Callable[[], object]

    def widgets(self, box: Box) -> Iterator[Widget]:
        style, variant = self.app.style, self.bench.variant
        attack, defence = columns(band(box, 0, _ROW), 2, gap=44)
        yield self._stepper(attack, "attack", variant.attacks)
        yield placed(style, gilded("crossed-swords", style.px(26), GOLD), (box.centerx, attack.centery))
        yield self._stepper(defence, "defence", variant.defences)
        situation, rules, swap, variants = columns(band(box, HEIGHT - _ROW, _ROW), 4, gap=8)
        refusal = None if fields(variant.terms.situation) else msg("In this system, the two sheets say it all.")
        edit = partial(editing.edit_situation, self.app, self.bench)
        yield Button(style, situation, msg("Situation"), edit, key="situation", refusal=refusal)
        refusal = None if variant.calculating.has_house_rules else msg("No house rule of this system bears on a duel.")
        edit = partial(editing.edit_rules, self.app, self.bench)
        yield Button(style, rules, msg("House rules"), edit, key="rules", refusal=refusal)
        tip = Tip(msg("Exchange the attacker and the defender"))
        yield Button(
            style,
            swap,
            pmsg("the two fighters", "Exchange"),
            self._then_refresh(self._swap),
            icon="cycle",
            key="swap",
            tip=tip,
        )
        yield from self._variants(variants)

    def _then_refresh(self, act: Callable[[], object]) -> Callable[[], object]:
        return lambda: (act(), self.refresh())

    def _stepper(self, box: Box, key: str, ways: tuple[Way, ...]) -> Stepper:
        variant = self.bench.variant
        place = variant.place_among(ways)

        def take(step: int) -> None:
            self.bench.change(variant.making(ways[0 if place is None else (place + step) % len(ways)]))
            self.refresh()

        name = msg("As the situation says") if place is None else ways[place].name
        steps = (-1, 1) if len(ways) > 1 or place is None else ()
        return Stepper(self.app.style, box, name, take, lambda _: take(1), steps=steps, key=key)

    def _variants(self, box: Box) -> Iterator[Widget]:
        style, bench = self.app.style, self.bench
        if len(bench.spread.variants) == 1:
            tip = Tip(msg("Compare"), (msg("Variant B starts as a copy. Change it, and see both in the chart."),))
            yield Button(
                style, box, msg("Compare"), self._then_refresh(bench.compare), icon="scales", key="variant", tip=tip
            )
            return
        *places, last = columns(box, len(LETTERS) + 1, gap=4)
        tip = Tip(msg("The variant that you are changing"))
        for index, (letter, place) in enumerate(zip(LETTERS, places, strict=True)):
            choose, key = self._then_refresh(partial(bench.choose, index)), f"variant:{letter}"
            yield Button(style, place, letter, choose, selected=index == bench.spread.chosen, key=key, tip=tip)
        drop, tip = self._then_refresh(bench.drop_the_chosen), Tip(msg("Remove this variant"))
        yield Button(style, last, "", drop, icon="cancel", key="variant", tip=tip)

    def _swap(self) -> None:
        variant = self.bench.variant
        self.bench.change(replace(variant, attacker=variant.defender, defender=variant.attacker).made_possible())
