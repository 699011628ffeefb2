"""A whole round of a duel, as the beats that the calculator plays one by one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from game.core.dice import seeded_index
from game.core.events import Rolled
from game.core.table import Event
from game.core.tape import Faces
from game.match.duel_table import DuelTable
from game.match.variants import Variant
from game.systems.system import ATTACKER, DEFENDER, Duel
from game.view.dice import TrayStep
from game.view.keypad import Call, keys_of_die
from game.view.message import Text, Tone, Toned, msg

MOST_DICE_BY_HAND = 60
"""A larger pool has no room on the pad, and is left to chance."""
_TONES = {ATTACKER: Tone.FRIEND, DEFENDER: Tone.FOE}


@dataclass(frozen=True, slots=True)
class Beat:
    """What the tray shows, then the sentence that tells it."""

    steps: tuple[TrayStep, ...]
    text: Text
    opens: bool = False
    """Whether it starts an attack."""


@dataclass(frozen=True, slots=True)
class Round:
    beats: tuple[Beat, ...]
    call: Call | None
    """The real dice that it needs to go on."""


def play_round(variant: Variant, seed: int, by_hand: Sequence[Faces] | None = None) -> Round:
    """With `by_hand`, the dice are real: it holds the faces of each roll so far, or `()` to leave one to the seed.

    More faces only ever add beats to the end.
    """
    names = {role: Toned(name, _TONES[role]) for role, name in variant.duel.names.items()}
    duel = replace(variant.duel, names=names)
    referee = _Referee(variant, duel, seed, by_hand)
    with suppress(_NoFacesError):
        variant.calculating.play_round(referee, duel)
        referee.say(Toned(msg("The round is over."), Tone.MUTED))
    return Round(tuple(referee.beats), referee.call)


class _NoFacesError(Exception):
    pass


class _Referee(DuelTable):
    def __init__(self, variant: Variant, duel: Duel[Any, Any, Any], seed: int, by_hand: Sequence[Faces] | None):
        self.beats: list[Beat] = []
        self.call: Call | None = None
        self._variant, self._duel, self._seed = variant, duel, seed
        self._by_hand = None if by_hand is None else list(by_hand)
        self._events: list[Event] = []
        self._untold: list[TrayStep] = []
        self._tosses = 0

    def declare(self, duel: Duel[Any, Any, Any]) -> None:
        self._duel, self._events = duel, []
        line = msg("{who} attacks {target}.", who=duel.names[ATTACKER], target=duel.names[DEFENDER])
        self.beats.append(Beat((), line, opens=True))

    def say(self, text: Text) -> None:
        self.beats.append(Beat(tuple(self._untold), text))
        self._untold.clear()

    def has_seen(self, event: Event) -> bool:
        return event in self._events

    def settled(self, seat: str, roll: Rolled) -> Rolled:
        if self._by_hand is None or len(roll.dice) > MOST_DICE_BY_HAND:
            return roll
        if not self._by_hand:
            self.call = self._call_for(seat, roll)
            raise _NoFacesError
        return replace(roll, faces=self._by_hand.pop(0) or roll.faces)

    def emit(self, event: Event) -> None:
        self._untold += self._variant.calculating.stage(event, self._events, self._duel)
        self._events.append(event)
        if text := self._variant.system.duelling.tell(event, self._duel):
            self.say(text)

    def next_faces(self, sides: list[int]) -> Faces:
        self._tosses += 1
        return tuple(seeded_index(count, self._seed, self._tosses, die) for die, count in enumerate(sides))

    def _call_for(self, seat: str, roll: Rolled) -> Call:
        handful = self._variant.calculating.handful(roll, self._duel)
        roller = self._duel.names.get(roll.why.figure or "") or self._duel.names.get(seat, "")
        return Call(handful.label, roller, tuple(map(keys_of_die, handful.dice)), handful.dice)
