"""`tocsin simulate`: bots play many games, and the results are counted."""

import os
import shlex
from argparse import Namespace
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryFile

from game.bots.players import Player
from game.cli.arguments import Argument, BadValueError, whole_number
from game.cli.balance import print_study
from game.cli.console import Console
from game.cli.errors import UsageError
from game.cli.flags import DIFFICULTY, JSON, SCENARIO, SEED, seed_of
from game.cli.progress import progress
from game.cli.seats import SEAT, bots_of
from game.core.difficulty import Difficulty
from game.sim.batch import play_versions
from game.sim.games import GameReport
from game.sim.interrupts import ctrl_c_postponed
from game.sim.report import wording
from game.sim.report.data import as_csv, as_document
from game.sim.study import Batch, Study
from game.sim.tally import tally_of
from game.storage.files import unwritable, write_bytes
from game.storage.problems import FileError
from game.storage.scenario import Override, Scenario
from game.storage.shelf import find_scenario
from game.view.message import msg

_MOST_GAMES = 1_000_000
_MOST_JOBS = 60


def _read_override(word: str) -> Override:
    key, equals, value = word.partition("=")
    if not (key.strip() and equals):
        raise BadValueError(msg("Write a key and its value, as in “profiles.guard.life=3”."))
    return Override(key, value)


def _read_report(word: str) -> Path:
    if Path(word).suffix.lower() not in (".html", ".htm"):
        raise BadValueError(msg("Write a name that ends in “.html”."))
    return Path(word)


ARGUMENTS = (
    SCENARIO,
    Argument(
        "--games", msg("Play this many games, and not {usual}.", usual=100), "N", whole_number(1, _MOST_GAMES), 100
    ),
    Argument("--jobs", msg("Use this many processes, and not one for each core."), "N", whole_number(1, _MOST_JOBS)),
    Argument(
        "--set",
        msg("Change one value of the scenario, as in “profiles.guard.life=3”. May be repeated."),
        "KEY=VALUE",
        _read_override,
        repeats=True,
    ),
    Argument("--compare", msg("Also play the same seeds without the changes, and test the difference.")),
    Argument("--report", msg("Write a page with charts and heat maps."), "FILE.html", _read_report),
    Argument("--csv", msg("Write a table with a row for each game."), "FILE", Path),
    SEED,
    SEAT,
    DIFFICULTY,
    JSON,
)


def run(options: Namespace, console: Console) -> None:
    versions = _versions(options)
    scenario = versions[-1]
    bots = bots_of(scenario, options.seat, console)
    # Whatever could keep the results from being written is found before the games, and not an hour later.
    for path in filter(None, (options.report, options.csv)):
        _check_writable(path)
    pictures = _pictures(versions) if options.report else []
    seed = seed_of(options, console)
    played = _play(versions, bots, range(seed, seed + options.games), options.jobs or _cores(), console)
    with ctrl_c_postponed():
        facts = {"scenario": scenario.id, "seed": seed, "interrupted": len(played) < options.games}
        if played:
            *unchanged, batch = map(Batch, versions, zip(*played, strict=True))
            study = Study(batch, next(iter(unchanged), None), seed, options.games)
            _write_files(study, pictures, options, console)
            _tell(study, facts, options, console)
        else:
            console.note(msg("The run was stopped before any game was finished."))
            if options.json:
                console.json(facts | asdict(tally_of([], scenario.seats)))
    if facts["interrupted"]:
        raise KeyboardInterrupt


def _versions(options: Namespace) -> list[Scenario]:
    """The one without the changes comes first, if it is wanted."""
    if options.compare and not options.set:
        raise UsageError(msg("There is no change to compare."), msg("Add “--set KEY=VALUE”."))
    unchanged = [find_scenario(options.scenario, (), options.difficulty)] if options.compare else []
    return [*unchanged, _changed_scenario(options.scenario, options.set, options.difficulty)]


def _changed_scenario(name: str, overrides: Sequence[Override], difficulty: Difficulty) -> Scenario:
    """A mistake in `--set` is one of usage, and has no file or line."""
    try:
        return find_scenario(name, overrides, difficulty)
    except FileError as error:
        origins = {override.origin: override for override in overrides}
        for problem in error.problems:
            if override := origins.get(problem.path):
                cause = msg("{place}: {cause}", place="--set " + override.key, cause=problem.cause)
                raise UsageError(cause, problem.remedy) from None
        raise


def _check_writable(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab") if path.is_dir() else TemporaryFile(dir=path.parent):
            pass
    except OSError as error:
        raise FileError(unwritable(path, error)) from error


def _pictures(versions: Sequence[Scenario]) -> list[bytes]:
    from game.ui.board.overview import overview_of  # Imported late: only the page needs the interface.

    return [overview_of(scenario.tiled_map) for scenario in versions]


def _cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, _MOST_JOBS)


def _play(
    versions: Sequence[Scenario], bots: Mapping[str, Player], seeds: range, jobs: int, console: Console
) -> list[list[GameReport]]:
    """For each seed, the game of each version. Ctrl-C only cuts the list short."""
    played: list[list[GameReport]] = []
    batch = play_versions([scenario.start for scenario in versions], bots, seeds, jobs)
    with suppress(KeyboardInterrupt), closing(batch), progress(len(seeds), console) as show:
        for games in batch:
            played.append(games)
            show(len(played))
    return played


def _write_files(study: Study, pictures: Sequence[bytes], options: Namespace, console: Console) -> None:
    if options.csv:
        write_bytes(options.csv, as_csv(study).encode(errors="replace"))
        console.note(msg("The games are listed in {file}.", file=str(options.csv)))
    if options.report:
        from game.sim.report.page import as_page  # Imported late, and Jinja2 with it.

        page = as_page(study, pictures, _command(study, options), console.translate)
        write_bytes(options.report, page.encode(errors="replace"))
        console.note(msg("The report is saved as {file}.", file=str(options.report)))


def _command(study: Study, options: Namespace) -> str:
    """A report may be passed on, so it names the scenario's file but not its folder."""
    words = ["tocsin", "simulate", Path(options.scenario).name]
    words += "--games", str(len(study.batch.games)), "--seed", str(study.first_seed)
    words += "--difficulty", options.difficulty.value
    words += (word for side, player in options.seat for word in ("--seat", f"{side}={player.value}"))
    words += (word for change in options.set for word in ("--set", f"{change.key}={change.value}"))
    return shlex.join(words + ["--compare"] * options.compare)


def _tell(study: Study, facts: Mapping[str, object], options: Namespace, console: Console) -> None:
    if options.json:
        console.json({**facts, **as_document(study)})
    else:
        print_study(study, console)
    if study.interrupted:
        console.note(wording.shortfall(study))
