"""The odds of variants, worked out a little at a time."""

from collections import OrderedDict
from collections.abc import Iterable

from game.match.duels import Damage
from game.match.variants import Variant
from game.odds.explorer import Work

_MOST_KEPT = 1000


class Reckoner:
    def __init__(self) -> None:
        self._known: OrderedDict[Variant, Damage] = OrderedDict()
        self._queue: list[tuple[Variant, Work[Damage]]] = []

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def odds(self, variant: Variant) -> Damage | None:
        return self._known.get(variant)

    def want(self, variants: Iterable[Variant]) -> None:
        """Work on these, in order, and drop any others. Those with a flaw are left out."""
        begun = dict(self._queue[:1])
        unknown = (it for it in dict.fromkeys(variants) if not it.flaws and it not in self._known)
        self._queue = [(variant, begun.get(variant) or variant.bout.exploring()) for variant in unknown]

    def step(self) -> Variant | None:
        """Run a rule once. Returns the variant whose odds that completes, if any."""
        variant, work = self._queue[0]
        try:
            next(work)
        except StopIteration as end:
            del self._queue[0]
            self._known[variant] = end.value
            if len(self._known) > _MOST_KEPT:
                self._known.popitem(last=False)
            return variant
        return None
