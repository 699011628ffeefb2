"""A duel of any system: its exact odds, or one resolution with seeded or real dice."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from game.core.dice import seeded_index
from game.core.table import Event, Table
from game.core.tape import Faces
from game.match.duel_table import DuelTable
from game.odds.explorer import Estimate, Work, exploring, finished, is_exact
from game.systems.system import ATTACKER, DEFENDER, Duel, System, Toll
from game.view.message import Joined, Text, msg, nmsg

Damage: TypeAlias = dict[str, dict[int, float]]
"""For the defender and the attacker, the chance of each amount of damage suffered."""


class FacesError(ValueError):
    """The real dice do not fit the attack. `steps` holds what could be resolved before that showed."""

    def __init__(self, cause: Text, remedy: Text, steps: tuple[Text, ...]) -> None:
        super().__init__(cause, remedy)
        self.cause, self.remedy, self.steps = cause, remedy, steps


class Resolution(NamedTuple):
    steps: tuple[Text, ...]
    toll: Toll
    faces: tuple[int, ...]
    """From 1. Given back to `resolve`, they bring the same result."""


@dataclass(frozen=True, slots=True)
class Bout:
    """A duel that has passed its system's checks."""

    system: System[Any, Any]
    duel: Duel[Any, Any, Any]

    def odds(self) -> Damage:
        return finished(self.exploring())

    def exploring(self) -> Work[Damage]:
        tolls = yield from exploring(self._fight)
        sides: dict[str, defaultdict[int, float]] = {DEFENDER: defaultdict(float), ATTACKER: defaultdict(float)}
        for toll, chance in tolls.items():
            sides[DEFENDER][toll.defender] += chance
            sides[ATTACKER][toll.attacker] += chance
        kind = dict if is_exact(tolls) else Estimate
        # Rounded, so that a certainty is 1 and not a hair beside it.
        return {role: kind((n, round(damage[n], 14)) for n in sorted(damage)) for role, damage in sides.items()}

    def resolve(self, dice: int | Sequence[int]) -> Resolution:
        """`dice` is a seed, or every face in the order of the rolls, from 1. Raises `FacesError`."""
        table = _Teller(dice, lambda event: self.system.duelling.tell(event, self.duel))
        toll = self._fight(table)
        table.check_all_used()
        return Resolution(tuple(table.steps), toll, tuple(table.faces))

    def _fight(self, table: Table) -> Toll:
        return self.system.duelling.fight(table, self.duel)


class _Teller(DuelTable):
    """Turns events into words."""

    def __init__(self, dice: int | Sequence[int], tell: Callable[[Event], Text | None]) -> None:
        self.steps: list[Text] = []
        self.faces: list[int] = []
        self._dice = dice
        self._tell = tell

    def emit(self, event: Event) -> None:
        if text := self._tell(event):
            self.steps.append(text)

    def check_all_used(self) -> None:
        if not isinstance(self._dice, int) and (spare := self._dice[len(self.faces) :]):
            used = len(self.faces)
            cause = nmsg("Too many faces: the attack uses {n}.", "Too many faces: the attack uses {n}.", used)
            raise self._error(
                cause, msg("Remove the end of the list: {faces}.", faces=Joined(tuple(map(str, spare)), " "))
            )

    def next_faces(self, sides: list[int]) -> Faces:
        used = len(self.faces)
        if isinstance(self._dice, int):
            faces = [1 + seeded_index(count, self._dice, used + die) for die, count in enumerate(sides)]
        else:
            faces = list(self._dice[used : used + len(sides)])
            self._check(faces, sides)
        self.faces += faces
        return tuple(face - 1 for face in faces)

    def _check(self, faces: list[int], sides: list[int]) -> None:
        for place, (face, count) in enumerate(zip(faces, sides, strict=False), len(self.faces) + 1):
            if not 1 <= face <= count:
                cause = msg("Face number {place} cannot be {face}.", place=place, face=face)
                raise self._error(cause, msg("Write a whole number from {least} to {most}.", least=1, most=count))
        if missing := sides[len(faces) :]:
            remedy = nmsg(
                "Add {n} more, from 1 to {most}, for the next roll.",
                "Add {n} more, each from 1 to {most}, for the next roll.",
                len(missing),
                most=max(missing),
            )
            raise self._error(msg("Too few faces."), remedy)

    def _error(self, cause: Text, remedy: Text) -> FacesError:
        return FacesError(cause, remedy, tuple(self.steps))
