"""`tocsin check`: every problem of some files."""

from argparse import Namespace
from pathlib import Path

from game.cli.arguments import Argument
from game.cli.console import Console
from game.cli.flags import JSON
from game.storage.inspection import Verdict, inspect
from game.storage.kinds import SCENARIO
from game.storage.problems import FileError, Problem
from game.storage.shelf import path_of
from game.storage.tiled import TiledMap
from game.ui.board.tile_art import load_image
from game.ui.board.tiles import MapPainter
from game.view.message import msg

FILES = Argument("files", msg("Name files of any kind, or scenarios by their id."), "FILE", required=True, repeats=True)
ARGUMENTS = (FILES, JSON)


def run(options: Namespace, console: Console) -> None:
    verdicts = [_verdict(name) for name in options.files]
    problems = dict.fromkeys(problem for verdict in verdicts for problem in verdict.problems)
    if options.json:
        console.json({"ok": not problems, "files": [_record(verdict, console) for verdict in verdicts]})
    else:
        for verdict in verdicts:
            if not verdict.problems:
                console.say(msg("{file} is {kind}, with no problem.", file=str(verdict.path), kind=verdict.kind.name))
    if problems:
        raise FileError(*problems)


def _verdict(name: str) -> Verdict:
    try:
        return inspect(path_of(name), _decode)
    except FileError as error:
        return Verdict(error.problems[0].path, SCENARIO, error.problems)


def _decode(art: Path | TiledMap) -> object:
    return load_image(art) if isinstance(art, Path) else MapPainter(art)


def _record(verdict: Verdict, console: Console) -> dict[str, object]:
    problems = [_problem(problem, console) for problem in verdict.problems]
    return {"path": str(verdict.path), "kind": verdict.kind.id, "problems": problems}


def _problem(problem: Problem, console: Console) -> dict[str, object]:
    cause, remedy = console.translate(problem.cause), console.translate(problem.remedy)
    return {"path": str(problem.path), "line": problem.line, "cause": cause, "remedy": remedy}
