"""The scenarios on this machine: the bundled ones, then the user's own."""

import os
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count
from pathlib import Path

from game.core.difficulty import Difficulty
from game.paths import SCENARIOS, bundled, designer_folder, user_folder
from game.storage.kinds import SCENARIO, kind_of
from game.storage.problems import FileError, Problem
from game.storage.scenario import Override, Scenario, load_scenario
from game.storage.watching import Watch
from game.storage.yaml import shown, suggestion
from game.view.message import msg

FEATURED, FIRST_LESSON = "reliquary", "first-steps"
SUFFIXES = (".yaml", ".yml")


def scenario_paths() -> list[Path]:
    return bundled_paths() + _own_paths()


def bundled_paths() -> list[Path]:
    return _bundled_in(SCENARIOS, first=FEATURED)


def lesson_paths() -> list[Path]:
    """The bundled ones. The user's lie among their scenarios."""
    return _bundled_in(SCENARIOS / "lessons", first=FIRST_LESSON)


def _bundled_in(top: Path, first: str) -> list[Path]:
    paths = (path for folder in bundled(top) for path in folder.glob("*.yaml"))
    return sorted(paths, key=lambda path: (path.stem != first, path.stem))


def _own_paths() -> list[Path]:
    folders = filter(None, (designer_folder(), (user_folder() / "scenarios").absolute()))
    own = (path for folder in folders for path in yaml_files(folder) if kind_of(path) is SCENARIO)
    return sorted(own, key=lambda path: (len(path.parts), path))


def yaml_files(top: Path) -> Iterator[Path]:
    """Not the hidden ones, which editors and macOS leave beside a file."""
    for folder, subfolders, names in os.walk(top):
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        yield from (Path(folder, name) for name in names if name.lower().endswith(SUFFIXES) and name[0] != ".")


class Shelf:
    """One broken file does not hide the others. No two scenarios have the same id. Lessons are left out.

    The user's scenarios are read at once, so that `problems` tells of them. A bundled one is read when an iteration
    comes to it, and until then `len` takes it to be sound.
    """

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self._unread = deque(bundled_paths())
        self._bundled: list[Scenario] = []
        self._own = list(self._games(_own_paths(), taken=self._unread))

    def __len__(self) -> int:
        return len(self._bundled) + len(self._unread) + len(self._own)

    def __iter__(self) -> Iterator[Scenario]:
        for index in count():
            while self._unread and index == len(self._bundled):
                self._bundled += self._games([self._unread.popleft()], taken=(it.path for it in self._bundled))
            if index == len(self._bundled):
                break
            yield self._bundled[index]
        yield from self._own

    def _games(self, paths: Iterable[Path], taken: Iterable[Path]) -> Iterator[Scenario]:
        scenarios, problems = _load_all(paths, taken)
        self.problems = list(dict.fromkeys(self.problems + problems))
        return (scenario for scenario in scenarios if not scenario.lesson)


def load_shelf() -> tuple[list[Scenario], list[Problem]]:
    """The whole `Shelf`."""
    shelf = Shelf()
    return list(shelf), shelf.problems


def load_lessons() -> list[Scenario]:
    """The `Shelf` tells what is wrong with the user's files."""
    return [scenario for scenario in _load_all(lesson_paths() + _own_paths())[0] if scenario.lesson]


def _load_all(paths: Iterable[Path], taken: Iterable[Path] = ()) -> tuple[list[Scenario], list[Problem]]:
    """`taken` are other files, whose ids these may not have."""
    scenarios: list[Scenario] = []
    problems: list[Problem] = []
    first = {path.stem: path for path in taken}
    for path in paths:
        if first.setdefault(path.stem, path) != path:
            cause = msg("Another scenario already has the id “{id}”.", id=shown(path.stem))
            problems.append(Problem(path, None, cause, msg("Rename this file.")))
            continue
        try:
            scenarios.append(_shelved(path).scenario())
        except FileError as error:
            problems += error.problems
    return scenarios, problems


class _Shelved:
    """A scenario that is read again only when one of its files has changed."""

    def __init__(self, path: Path) -> None:
        self._path, self._watch = path, Watch()
        self._scenario: Scenario | None = None

    def scenario(self) -> Scenario:
        if self._scenario is None or self._watch.changes():
            self._scenario = None
            with self._watch.reading():
                self._scenario = load_scenario(self._path)
        return self._scenario


_shelved = lru_cache(maxsize=64)(_Shelved)


def find_scenario(
    name: str, overrides: Sequence[Override] = (), difficulty: Difficulty = Difficulty.NORMAL
) -> Scenario:
    """`name` is an id from the shelf, or a path."""
    return load_scenario(path_of(name), overrides, difficulty)


def path_of(name: str) -> Path:
    """Raises `FileError` for a bare word that is neither an id from the shelf nor a file."""
    shelf = {path.stem: path for path in reversed(lesson_paths() + scenario_paths())}
    path = shelf.get(name, Path(name))
    if name not in shelf and len(path.parts) == 1 and not path.suffix and not os.path.exists(path):  # noqa: PTH110 (never raises)
        raise FileError(Problem(path, None, msg("There is no scenario of this name."), suggestion(name, sorted(shelf))))
    return path
