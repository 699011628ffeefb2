"""Gathers a scenario's problems, so that its author hears of them all at once."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.storage.problems import FileError, Problem
from game.storage.yaml import Node, shown, suggestion
from game.storage.yaml.node import MOST_PROBLEMS, refusal
from game.storage.yaml.source import read_text
from game.storage.yaml.tree import draft
from game.systems.system import Flaw
from game.view.message import Text, msg


class Findings:
    def __init__(self) -> None:
        self._problems: list[Problem] = []
        self._garbled: set[tuple[Path, int | None]] = set()

    def read(self, path: Path) -> Node:
        """A YAML file, past any slips in its syntax. Nothing more is said of a line that holds one."""
        root, slips = draft(read_text(path), path)
        for slip in slips:
            self.add(slip)
        self._garbled.update((slip.path, slip.line) for slip in slips)
        return root

    def add(self, problem: Problem) -> None:
        """Raises `FileError` once there are too many to be worth looking for more."""
        if problem not in self._problems and (problem.path, problem.line) not in self._garbled:
            self._problems.append(problem)
        if len(self._problems) > MOST_PROBLEMS:
            raise self.error

    def add_flaws(self, node: Node, flaws: Iterable[Flaw]) -> None:
        for flaw in flaws:
            self.add(node.at(*flaw.route).problem(flaw.cause, flaw.remedy))

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Note the problems of a `FileError` raised in the block, and carry on after it."""
        try:
            yield
        except FileError as error:
            for problem in error.problems:
                self.add(problem)

    def refers(self, node: Node, name: str, known: Collection[str], what: Text) -> bool:
        """Whether `name` is known. `what` says what it should have been, as in "a profile"."""
        if name not in known:
            remedy = suggestion(name, known) if known else msg("Add one first.")
            self.add(node.problem(msg("“{name}” is not {what}.", name=shown(name), what=what), remedy))
        return name in known

    @property
    def error(self) -> FileError:
        """The problems so far, file by file and line by line."""
        by_line = refusal(self._problems).problems
        return FileError(*sorted(by_line, key=lambda problem: (problem.line is None, problem.path)))

    def raise_if_any(self) -> None:
        if self._problems:
            raise self.error


def file_named(node: Node, name: str, *bundled: Path) -> Path:
    """A file beside the one that names it, or failing that one of the game's own."""
    relative = name.replace("\\", "/")
    for folder in (node.path.parent, *bundled):
        try:
            if (folder / relative).is_file():
                return (folder / relative).resolve()
        except OSError:
            continue
    cause = msg("There is no file “{name}”.", name=shown(name))
    raise FileError(node.problem(cause, msg("Write its path from the folder of this file.")))
