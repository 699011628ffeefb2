"""The ways to the calculator."""

from collections.abc import Callable, Iterator
from functools import cached_property

from game.match.variants import Variant
from game.ui.app import App
from game.ui.scenes.calculator.bench import Bench
from game.ui.scenes.calculator.scene import CalculatorScene


class CalculatorDoors:
    def __init__(self, app: App, seeds: Iterator[int], on_back: Callable[[], object]) -> None:
        self._app, self._seeds, self._on_back = app, seeds, on_back

    def show(self, variant: Variant | None = None) -> None:
        """On this duel, or else as it was left."""
        if variant:
            self._bench.open(variant, "")
        self._app.reset(CalculatorScene(self._app, self._bench, self._seeds, self._on_back))

    @cached_property
    def _bench(self) -> Bench:
        return Bench()
