"""A value while it is being edited, and what is wrong with it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from game.storage.yaml.kinds import kind_of
from game.storage.yaml.values import Held, Route
from game.systems.system import Flaw

V = TypeVar("V")

_NONSENSE = "?"


class Draft(Generic[V]):
    """`check` finds what the schema's bounds cannot. `words` are offered wherever it takes only some texts."""

    def __init__(self, value: V, check: Callable[[V], Iterable[Flaw]] = lambda _: (), words: Sequence[str] = ()):
        self._check, self._words = check, words
        self._kind = kind_of(type(value))
        self.value = self.last_sound = value
        self.flaws = tuple(check(value))

    def at(self, route: Route) -> Held:
        return Held(self.value, self._kind).at(route)

    def put(self, route: Route, part: object) -> None:
        self.value = self._with(route, part)
        self.flaws = tuple(self._check(self.value))
        if not self.flaws:
            self.last_sound = self.value

    def is_flawed(self, route: Route) -> bool:
        """Whether a flaw lies there, or further down."""
        return any(flaw.route[: len(route)] == route for flaw in self.flaws)

    def words_for(self, route: Route) -> list[str]:
        """The texts to pick from, or none where any text will do."""
        return [] if self._accepts(route, _NONSENSE) else [word for word in self._words if self._accepts(route, word)]

    def _accepts(self, route: Route, word: str) -> bool:
        return all(flaw.route != route for flaw in self._check(self._with(route, word)))

    def _with(self, route: Route, part: object) -> Any:
        return Held(self.value, self._kind).with_value(route, part)
