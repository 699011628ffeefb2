"""The scripted table, which answers from a list. A test fails if it ends with any of the list unused.

table = scripted(state, Attack("a", 0), rolls(3, 4), DEFAULT, rolls(1))
hero_acts(table, state.figures["A"])
assert table.only(Struck).damage == 2
"""

from dataclasses import dataclass, replace

import pytest

from game.core.table import Option
from game.core.tape import TapeTable
from tests.support.boards import drawn

DEFAULT = object()
"""Answers a question with its default."""

_in_use = []


@dataclass(frozen=True)
class Faces:
    printed: tuple[int, ...]


def rolls(*faces):
    """One throw, with a face for each die, counted from 1. For a draw, the place of the card in the pile."""
    return Faces(faces)


def scripted(state, *answers):
    """A table that changes `state` in place. A rule that only rolls dice can pass `None` for it."""
    table = ScriptedTable(state or drawn("."), answers)
    _in_use.append(table)
    return table


@pytest.fixture(autouse=True)
def scripts_are_used_up():
    yield
    unused = [answer for table in _in_use for answer in table.script]
    _in_use.clear()
    assert not unused, f"the rules never asked for {unused}"


class ScriptedTable(TapeTable):
    """The table of real play, so it checks the answers and skips single options in just the same way."""

    def __init__(self, state, answers):
        super().__init__(state, (), seed=0, answerer=self._answer)
        self.script = list(answers)
        self.requests = []
        """The questions asked, each with a copy of the state at that moment."""

    def roll(self, seat, why, pool):
        if pool:
            self._throw(why, [die.name for die in pool])
        return super().roll(seat, why, pool)

    def draw(self, seat, why, pile):
        self._throw(why, ["card"])
        return super().draw(seat, why, pile)

    def all(self, kind):
        """The events of that kind, in order."""
        return [event for event in self.events if isinstance(event, kind)]

    def only(self, kind):
        found = self.all(kind)
        assert len(found) == 1, f"expected one {kind.__name__} in {self.events}"
        return found[0]

    def _throw(self, why, dice):
        faces = self._next(f"{why} throws {dice}", lambda it: isinstance(it, Faces) and len(it.printed) == len(dice))
        self.tape.append(tuple(face - 1 for face in faces.printed))

    def _answer(self, request):
        self.requests.append(replace(request, state=request.state.copy()))
        answer = self._next(
            f"{request.why} offers {list(request.options)}",
            lambda it: it is DEFAULT or (isinstance(it, Option) and it.key in request.options),
        )
        return request.default if answer is DEFAULT else answer

    def _next(self, asked, fits):
        if not self.script or not fits(self.script[0]):
            left, self.script = self.script, []
            pytest.fail(f"{asked}, but the script has {left or 'run out'}")
        return self.script.pop(0)
