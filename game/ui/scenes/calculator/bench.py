"""What is on the calculator. It outlives the screen, so leaving loses nothing."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.match.reckoner import Reckoner
from game.match.variants import Variant
from game.storage.duel import BUNDLED, load_variant
from game.systems.registry import SYSTEMS
from game.view.message import Tone

LETTERS = "AB"
VARIANT_TONES = (Tone.ACCENT, Tone.FRIEND)
_MOST_UNDONE = 100


@dataclass(frozen=True, slots=True)
class Spread:
    """One variant, or two side by side."""

    variants: tuple[Variant, ...]
    chosen: int = 0
    title: str = ""
    """That of the file which it came from, or went to."""


class Bench:
    """Raises `FileError`, here and on a change of system, if a bundled example cannot be read."""

    def __init__(self) -> None:
        self.spread = _example(next(_calculated()))
        self.reckoner = Reckoner()
        self._by_system: dict[str, Spread] = {}
        self._earlier: deque[Spread] = deque(maxlen=_MOST_UNDONE)

    @property
    def variant(self) -> Variant:
        """The one that is being edited."""
        return self.spread.variants[self.spread.chosen]

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def change(self, variant: Variant) -> None:
        variants = list(self.spread.variants)
        variants[self.spread.chosen] = variant
        self._lay(replace(self.spread, variants=tuple(variants)))

    def open(self, variant: Variant, title: str) -> None:
        """While two variants of its system are compared, it takes the place of the chosen one."""
        if variant.system is self.variant.system:
            self.change(variant)
            self.entitle(title)
        else:
            self._lay(Spread((variant,), title=title))

    def entitle(self, title: str) -> None:
        self.spread = replace(self.spread, title=title)

    def choose(self, index: int) -> None:
        self.spread = replace(self.spread, chosen=index)

    def compare(self) -> None:
        self._lay(replace(self.spread, variants=(self.variant, self.variant), chosen=1))

    def drop_the_chosen(self) -> None:
        self._lay(replace(self.spread, variants=(self.spread.variants[1 - self.spread.chosen],), chosen=0))

    def step_system(self, step: int) -> None:
        systems = list(_calculated())
        system = systems[(systems.index(self.variant.system_id) + step) % len(systems)]
        self._lay(self._by_system.get(system) or _example(system))

    def undo(self) -> None:
        if self._earlier:
            self._show(self._earlier.pop())

    def _lay(self, spread: Spread) -> None:
        if spread != self.spread:
            self._earlier.append(self.spread)
            self._show(spread)

    def _show(self, spread: Spread) -> None:
        self._by_system[self.variant.system_id], self.spread = self.spread, spread


def _calculated() -> Iterator[str]:
    return (name for name, system in SYSTEMS.items() if system.calculating)


def _example(system: str) -> Spread:
    calculating = SYSTEMS[system].calculating
    assert calculating
    return Spread((load_variant(BUNDLED / f"{calculating.example}.yaml"),))
