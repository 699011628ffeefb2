"""From a file to a game that can go on."""

import base64
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from game.core.board import Board
from game.core.codec import CodecError, canonical, decode, digest
from game.core.state import State
from game.core.tape import TapeError
from game.match.history import Retraced, retrace
from game.match.match import Match, Snapshot
from game.storage.problems import FileError, Problem
from game.storage.saves.envelope import Document, damaged, unsealed
from game.storage.saves.records import STEP_DIGEST_LENGTH, Contents, Label, Seats, Step
from game.storage.saves.scenarios import restored
from game.storage.saves.soundness import UnsoundError, check_contents, check_state
from game.storage.saves.writing import SNAPSHOT_KEYS
from game.storage.scenario import Scenario
from game.storage.yaml import shown
from game.systems.registry import import_every_system
from game.view.message import msg

_LATEST_DATE = 2**33
_MOMENT = re.compile("[0-9a-f]{1,64}")


@dataclass(frozen=True, slots=True)
class SavedGame:
    path: Path
    label: Label
    scenario: Scenario
    seats: Seats
    snapshot: Snapshot
    steps: tuple[Step, ...]

    def retraced(self) -> Iterator[Retraced]:
        """The history played again, one step at a time, for as long as it gives the digests that were recorded."""
        played = retrace(self.scenario.start, (step.entry for step in self.steps))
        # The state is what counts, so no failure of the history, however caused, keeps a game from opening.
        with suppress(Exception):
            for step, retraced in zip(self.steps, played, strict=True):
                if digest(retraced.after)[:STEP_DIGEST_LENGTH] != step.digest:
                    return
                if step.entry.edit:
                    check_state(retraced.after)
                yield retraced

    def match(self, past: Iterable[Retraced] | None = None) -> Match:
        """The game as it was saved. `past` is what `retraced` gave, for a caller that has run it already."""
        return Match(self.snapshot, self.retraced() if past is None else past)

    def disagreement(self, past: list[Retraced]) -> Problem | None:
        """Why `past`, from `retraced`, does not lead to the saved state, if it does not."""
        reached = past[-1].after if past else self.scenario.start
        if len(past) < len(self.steps):
            cause = msg(
                "Action {number} of {count} does not play back as it was recorded.",
                number=len(past) + 1,
                count=len(self.steps),
            )
        elif digest(reached) != digest(self.snapshot.checkpoint):
            cause = msg("The history does not lead to the saved state.")
        else:
            return None
        return Problem(
            self.path, None, cause, msg("The game can still go on. To replay it, use the version that saved it.")
        )


def read_save(path: Path) -> SavedGame:
    """Plays none of the history, so it is as quick for a long game as for a short one. Raises `FileError`."""
    document = unsealed(path)
    import_every_system()
    with _refusing(path):
        label = _label(document)
        snapshot = decode({name: document.pop(key) for name, key in SNAPSHOT_KEYS.items() if key in document}, Snapshot)
        contents = decode(document, Contents)
        edited = (step.entry.edit.after for step in contents.history if step.entry.edit)
        _share_boards((contents.start, snapshot.checkpoint, *edited))
        check_state(contents.start)
        check_state(snapshot.checkpoint)
        check_contents(contents, snapshot)
    scenario = restored(contents.scenario, contents.start, path.parent)
    return SavedGame(path, label, scenario, contents.seats, _playable(snapshot), contents.history)


def read_label(path: Path) -> tuple[Label, bytes]:
    """Also gives the thumbnail, which may be empty or no picture at all. Raises `FileError`."""
    document = unsealed(path)
    with _refusing(path):
        label = _label(document)
    try:
        return label, base64.b64decode(str(document.get("thumbnail", "")))
    except ValueError:
        return label, b""


def save_problems(path: Path) -> list[Problem]:
    """Why a save cannot be opened, or else where its history stops playing back."""
    try:
        saved = read_save(path)
    except FileError as error:
        return list(error.problems)
    problem = saved.disagreement(list(saved.retraced()))
    return [problem] if problem else []


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except (CodecError, RecursionError) as error:
        cause = msg("This save holds something that this version of Tocsin does not know.")
        raise FileError(Problem(path, None, cause, msg("Update Tocsin, or open another save."))) from error
    except UnsoundError as error:
        cause = msg("This save describes an impossible game: “{key}” is wrong.", key=shown(str(error)))
        raise damaged(path, cause) from error


def _label(document: Document) -> Label:
    label = decode(document.get("label"), Label)
    if not (0 <= label.saved_at < _LATEST_DATE and 0 <= label.round < _LATEST_DATE and _MOMENT.fullmatch(label.moment)):
        raise UnsoundError("label")
    return label


def _share_boards(states: Iterable[State]) -> None:
    """Boards are compared by identity, by the caches of sight and paths among others."""
    boards: dict[str, Board] = {}
    for state in states:
        board = state.setup.board
        state.setup = replace(state.setup, board=boards.setdefault(canonical(board), board))


def _playable(snapshot: Snapshot) -> Snapshot:
    """An unfinished action starts afresh if the rules no longer ask what it answered."""
    # Any other failure of a rule is met again in play, where it is reported.
    with suppress(Exception):
        try:
            if snapshot.tape:
                Match(snapshot).advance()
        except TapeError:
            return replace(snapshot, tape=(), deciders=frozenset())
    return snapshot
