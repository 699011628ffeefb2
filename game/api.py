"""The public Python API. Every other module is internal, and may change.

Each function runs the command of the same name, and returns what that prints with `--json`.
"""

import json
from collections.abc import Mapping
from os import PathLike
from typing import Any, TypeAlias

from game.cli.console import Console
from game.cli.dispatch import run_command
from game.cli.errors import CommandError
from game.storage.problems import FileError
from game.view.message import Text

__all__ = ["TocsinError", "check", "odds", "scenarios", "simulate"]

Name: TypeAlias = str | PathLike[str]


class TocsinError(Exception):
    """A file or an argument is wrong. The message gives each problem on a line, with its remedy."""


def scenarios() -> list[dict[str, Any]]:
    """The bundled scenarios, the user's, and the lessons."""
    return list(_result_of("list"))


def check(*files: Name) -> dict[str, Any]:
    """The problems of maps, scenarios, libraries, duels and saves. They are the result, and raise nothing."""
    return dict(_result_of("check", "--", *map(str, files)))


def odds(duel: Name) -> dict[str, Any]:
    """The damage distribution of the attack in a duel file."""
    return dict(_result_of("odds", "--", str(duel)))


def simulate(
    scenario: Name,
    *,
    games: int = 100,
    seed: int = 0,
    difficulty: str = "normal",
    seats: Mapping[str, str] | None = None,
    changes: Mapping[str, object] | None = None,
    jobs: int = 1,
) -> dict[str, Any]:
    """What bots make of so many games. `changes` holds values by their dotted paths in the scenario."""
    flags = [f"--games={games}", f"--seed={seed}", f"--difficulty={difficulty}", f"--jobs={jobs}"]
    flags += [f"--seat={side}={player}" for side, player in (seats or {}).items()]
    flags += [f"--set={key}={_as_typed(value)}" for key, value in (changes or {}).items()]
    return dict(_result_of("simulate", *flags, "--", str(scenario)))


class _Recorder(Console):
    document: Any = None

    def json(self, document: object) -> None:
        self.document = json.loads(json.dumps(document))

    def note(self, text: Text) -> None:
        """A library prints nothing."""


def _result_of(command: str, *words: str) -> Any:
    console = _Recorder("en")
    try:
        run_command(command, ["--json", *words], console)
    except FileError as error:
        if console.document is None:
            raise TocsinError("\n".join(console.translate(problem.text) for problem in error.problems)) from None
    except CommandError as error:
        raise TocsinError(console.translate(error.text)) from None
    return console.document


def _as_typed(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
