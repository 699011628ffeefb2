"""`tocsin simulate`: bots play many games, and the results are counted."""

from argparse import Namespace
from collections.abc import Iterable, Sequence
from dataclasses import asdict

from game.cli.arguments import Argument, BadValueError, whole_number
from game.cli.console import Console
from game.cli.errors import UsageError
from game.cli.flags import DIFFICULTY, JSON, SCENARIO, SEED, seed_of
from game.cli.seats import SEAT, bots_of
from game.core.difficulty import Difficulty
from game.core.setup import Phase
from game.sim.batch import play_games
from game.sim.games import GameReport
from game.sim.tally import Tally, tally_of
from game.storage.problems import FileError
from game.storage.scenario import Override, Scenario
from game.storage.shelf import find_scenario
from game.view.message import Percent, Text, msg, nmsg, pmsg

_MOST_GAMES = 1_000_000
_MOST_JOBS = 60
_PROGRESS_STEPS = 20


def _read_override(word: str) -> Override:
    key, equals, value = word.partition("=")
    if not (key.strip() and equals):
        raise BadValueError(msg("Write a key and its value, as in “profiles.guard.life=3”."))
    return Override(key, value)


ARGUMENTS = (
    SCENARIO,
    Argument(
        "--games", msg("Play this many games, and not {usual}.", usual=100), "N", whole_number(1, _MOST_GAMES), 100
    ),
    Argument("--jobs", msg("Share the games between this many processes."), "N", whole_number(1, _MOST_JOBS), 1),
    Argument(
        "--set",
        msg("Change one value of the scenario, as in “profiles.guard.life=3”. May be repeated."),
        "KEY=VALUE",
        _read_override,
        repeats=True,
    ),
    SEED,
    SEAT,
    DIFFICULTY,
    JSON,
)


def run(options: Namespace, console: Console) -> None:
    scenario = _changed_scenario(options.scenario, options.set, options.difficulty)
    bots = bots_of(scenario, options.seat, console)
    seed = seed_of(options, console)
    games = play_games(scenario.start, bots, range(seed, seed + options.games), options.jobs)
    tally = tally_of(_gathered(games, options.games, console), scenario.seats)
    if options.json:
        console.json({"scenario": scenario.id, "seed": seed} | asdict(tally))
    else:
        _print_table(scenario, tally, console)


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


def _gathered(games: Iterable[GameReport], total: int, console: Console) -> list[GameReport]:
    reports: list[GameReport] = []
    for done, game in enumerate(games, start=1):
        reports.append(game)
        if done * _PROGRESS_STEPS // total > (done - 1) * _PROGRESS_STEPS // total:
            console.status(msg("Games played: {done} of {total}.", done=done, total=total))
    return reports


def _print_table(scenario: Scenario, tally: Tally, console: Console) -> None:
    setup = scenario.start.setup
    counts: list[tuple[Text, int]] = [
        (msg("Won by {side}", side=setup.sides[side].name), wins) for side, wins in tally.wins.items()
    ]
    counts.append((pmsg("games", "Drawn"), tally.draws))
    if setup.starts_in is Phase.INFILTRATION:
        counts.append((pmsg("games", "With an alarm"), tally.alarms))
    console.say(nmsg("{title}: {n} game", "{title}: {n} games", tally.games, title=scenario.title))
    console.table([(label, str(count), Percent(count / tally.games)) for label, count in counts], numbers=(1, 2))
    console.say(msg("Rounds in a game, on average: {rounds}.", rounds=tally.mean_rounds))
