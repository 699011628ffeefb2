"""The foot of the calculator: the attack and the defence, the situation, the rules and the variants."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from game.systems.calculating import Way
from game.ui.app import App
from game.ui.forms.rows import Opener
from game.ui.forms.stepper import Stepper
from game.ui.scenes.calculator import editing
from game.ui.scenes.calculator.bench import LETTERS, Bench
from game.ui.scenes.parts.page import band, columns
from game.ui.widgets import Box, Button, Segmented, Tip, Widget
from game.view.message import Joined, Text, msg

HEIGHT = 82
_ROW, _SWAP, _VARIANTS = 38, 54, 190


@dataclass(frozen=True)
class TermsPanel:
    app: App
    bench: Bench
    refresh: Callable[[], object]

    def widgets(self, box: Box) -> Iterator[Widget]:
        style, variant, ways, rest = (
            self.app.style,
            self.bench.variant,
            band(box, 0, _ROW),
            band(box, HEIGHT - _ROW, _ROW),
        )
        attack, defence = columns(ways, 2, gap=_SWAP + 16)
        yield self._stepper(attack, "attack", variant.attacks)
        swap, tip = ways.inflate(_SWAP - ways.width, 0), Tip(msg("Exchange the attacker and the defender"))
        yield Button(style, swap, "", self._then_refresh(self._swap), icon="cycle", key="swap", tip=tip)
        yield self._stepper(defence, "defence", variant.defences)
        situation, rules = columns(rest.move_to(width=rest.width - _VARIANTS - 8), 2, gap=8)
        yield self._opener(situation, "situation", msg("Situation"), variant.terms.situation, editing.edit_situation)
        yield self._opener(rules, "rules", msg("House rules"), variant.rules, editing.edit_rules)
        yield from self._variants(rest.move_to(width=_VARIANTS, right=rest.right))

    def _then_refresh(self, act: Callable[..., object]) -> Callable[..., None]:
        def acting(*arguments: object) -> None:
            act(*arguments)
            self.refresh()

        return acting

    def _stepper(self, box: Box, key: str, ways: tuple[Way, ...]) -> Stepper:
        variant = self.bench.variant
        place = variant.place_among(ways)

        def take(step: int) -> None:
            self.bench.change(variant.making(ways[0 if place is None else (place + step) % len(ways)]))
            self.refresh()

        name = msg("As the situation says") if place is None else ways[place].name
        steps = (-1, 1) if len(ways) > 1 or place is None else ()
        return Stepper(self.app.style, box, name, take, lambda _: take(1), steps=steps, key=key)

    def _opener(self, box: Box, key: str, name: Text, record: object, edit: Callable[[App, Bench], None]) -> Opener:
        changes = editing.changes_in(record)
        refusal = msg("This system has none.") if editing.is_empty(record) else None
        press, tip = partial(edit, self.app, self.bench), Tip(name, (changes,)) if changes else None
        label = Joined((name, changes), " · ") if changes else name
        return Opener(self.app.style, box, label, press, key=key, tip=tip, refusal=refusal)

    def _variants(self, box: Box) -> Iterator[Widget]:
        style, bench = self.app.style, self.bench
        if len(bench.spread.variants) == 1:
            tip = Tip(msg("Compare"), (msg("Variant B starts as a copy. Change it, and see both in the chart."),))
            yield Button(
                style, box, msg("Compare"), self._then_refresh(bench.compare), icon="scales", key="variant", tip=tip
            )
            return
        letters, choose = list(enumerate(LETTERS)), self._then_refresh(bench.choose)
        tip = Tip(msg("The variant that you are changing"))
        yield Segmented(
            style, box.move_to(width=box.width - 48), letters, bench.spread.chosen, choose, key="variant", tip=tip
        )
        keep, tip = self._then_refresh(bench.keep_the_chosen), Tip(msg("Keep only this variant"))
        yield Button(style, box.move_to(width=42, right=box.right), "", keep, icon="cancel", key="keep", tip=tip)

    def _swap(self) -> None:
        variant = self.bench.variant
        self.bench.change(replace(variant, attacker=variant.defender, defender=variant.attacker).made_possible())
