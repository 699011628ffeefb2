"""Every problem of one file."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

from game.core.difficulty import Difficulty
from game.storage.booth.loading import load_booth
from game.storage.inspection.goals import hopeless_goals
from game.storage.inspection.layout import misplaced_objects
from game.storage.kinds import BOOTH, MAP, SAVE, SCENARIO, FileKind, kind_of
from game.storage.lessons import lesson_problems
from game.storage.problems import FileError, Problem
from game.storage.saves import save_problems
from game.storage.scenario import load_scenario
from game.storage.tiled import TiledMap, read_map
from game.view.message import msg

Decoder: TypeAlias = Callable[[Path | TiledMap], object]
"""Decodes an image, or all those of a map, or raises `FileError`. The readers only look at their headers."""

_ONLY_ON = {Difficulty.EASY: msg("On easy"), Difficulty.HARD: msg("On hard")}


@dataclass(frozen=True, slots=True)
class Verdict:
    path: Path
    kind: FileKind
    problems: tuple[Problem, ...]


def inspect(path: Path, decode: Decoder) -> Verdict:
    kind = kind_of(path)
    problems: list[Problem] = []
    try:
        if kind is SCENARIO:
            problems += _at_every_difficulty(path, decode)
        elif kind is MAP:
            tiled_map = read_map(path)
            problems += [*misplaced_objects(tiled_map), *_damaged([tiled_map], decode)]
        elif kind is SAVE:
            problems += save_problems(path)
        elif kind is BOOTH:
            booth = load_booth(path)
            logos = map(Path, filter(None, [booth.setup.logo]))
            problems += [*booth.problems, *_damaged([*logos, *(it.tiled_map for it in booth.scenarios)], decode)]
        else:
            kind.read(path)
    except FileError as error:
        problems += error.problems
    return Verdict(path, kind, tuple(dict.fromkeys(problems)))


def _at_every_difficulty(path: Path, decode: Decoder) -> Iterator[Problem]:
    """A problem that the usual difficulty lacks says which one has it."""
    art: dict[Path, Path | TiledMap] = {}
    found = {}
    for difficulty in Difficulty:
        try:
            scenario = load_scenario(path, difficulty=difficulty)
        except FileError as error:
            found[difficulty] = error.problems
        else:
            found[difficulty] = (*hopeless_goals(scenario), *lesson_problems(scenario))
            art[scenario.tiled_map.path] = scenario.tiled_map
            art |= {Path(look.image): Path(look.image) for look in scenario.start.setup.looks.values() if look.image}
    yield from (usual := found[Difficulty.NORMAL])
    for difficulty, label in _ONLY_ON.items():
        for problem in found[difficulty]:
            if (problem.path, problem.line, problem.cause) not in ((it.path, it.line, it.cause) for it in usual):
                yield replace(problem, cause=msg("{difficulty}: {cause}", difficulty=label, cause=problem.cause))
    yield from _damaged(art.values(), decode)


def _damaged(art: Iterable[Path | TiledMap], decode: Decoder) -> Iterator[Problem]:
    for piece in art:
        try:
            decode(piece)
        except FileError as error:
            yield from error.problems
