"""From a match to the text of its save."""

import base64
import time
from pathlib import Path

from game.bots.players import Player
from game.core.codec import canonical, digest, field_types
from game.core.state import State
from game.match.history import Edit, EditKind, Entry
from game.match.match import Match, Snapshot
from game.storage.files import MEGABYTE, write_bytes
from game.storage.saves.envelope import sealed
from game.storage.saves.records import STEP_DIGEST_LENGTH, Label, Seats, Step
from game.storage.saves.scenarios import stored
from game.storage.scenario import Scenario

SNAPSHOT_KEYS = {name: "state" if name == "checkpoint" else name for name in field_types(Snapshot)}
LONGEST_HISTORY = 12 * MEGABYTE
"""Only hundreds of edits come to this. The oldest steps are then left out, so that the save stays within its limits."""


def write_save(
    path: Path, scenario: Scenario, seats: Seats, match: Match, *, name: str = "", thumbnail: bytes = b""
) -> None:
    """Raises `FileError`, and then leaves any earlier file as it was."""
    write_bytes(path, sealed(Scribe(scenario, seats).pieces(match, name=name, thumbnail=thumbnail)))


def moment_of(match: Match) -> str:
    return digest((match.checkpoint, match.seed, match.snapshot.tape))[:STEP_DIGEST_LENGTH]


class Scribe:
    """Encodes one game again and again, and each time only what is new."""

    def __init__(self, scenario: Scenario, seats: Seats) -> None:
        self._scenario = scenario
        self._people = {side for side, player in seats.players.items() if player is Player.HUMAN}
        self._fixed = {
            "scenario": canonical(stored(scenario)),
            "seats": canonical(seats),
            "start": canonical(scenario.start),
        }
        self._entries: list[Entry] = []
        self._steps: list[str] = []

    def pieces(self, match: Match, *, name: str = "", thumbnail: bytes = b"") -> dict[str, str]:
        """Plain text for `sealed`, which any thread may then write."""
        snapshot, begun = match.snapshot, any(entry.deciders & self._people for entry in match.entries)
        label = Label(
            self._scenario.title, match.present.round, int(time.time()), moment_of(match), name, begun, match.over
        )
        return {
            **self._fixed,
            **{key: canonical(getattr(snapshot, field)) for field, key in SNAPSHOT_KEYS.items()},
            "label": canonical(label),
            "history": f"[{','.join(self._history(match))}]",
            "thumbnail": f'"{base64.b64encode(thumbnail).decode()}"',
        }

    def _history(self, match: Match) -> list[str]:
        kept = min(len(self._entries), len(match.history))
        while kept and self._entries[kept - 1] is not match.history[kept - 1]:
            kept -= 1
        self._entries[kept:] = match.history[kept:]
        self._steps[kept:] = map(_step, match.history[kept:], match.states[kept + 1 :])

        first, length = 0, sum(map(len, self._steps))
        while length > LONGEST_HISTORY:
            first, length = first + 1, length - len(self._steps[first])
        origin = match.states[first]
        if origin is self._scenario.start or canonical(origin) == self._fixed["start"]:
            return self._steps[first:]
        return [_step(Entry(edit=Edit(EditKind.RESUMED, origin)), origin), *self._steps[first:]]


def _step(entry: Entry, after: State) -> str:
    return canonical(Step(entry, digest(after)[:STEP_DIGEST_LENGTH]))
