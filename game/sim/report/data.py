"""A study for other programs: a JSON document, and a CSV file with a row for each game."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict

from game.sim.games import GameReport
from game.sim.study import Batch, Study
from game.storage.spreadsheets import csv_text


def as_document(study: Study) -> dict[str, object]:
    document = _summary(study.batch)
    if study.unchanged:
        shifts = [asdict(shift) | {"beyond_chance": shift.beyond_chance} for shift in study.shifts]
        document["comparison"] = {"test": "mcnemar_exact", "sides": shifts, "unchanged": _summary(study.unchanged)}
    return document


def as_csv(study: Study) -> str:
    names = list(dict.fromkeys(name for batch in study.batches for name in batch.scenario.start.figures))
    columns = ["seed", "version", "winner", "rounds", "alarm_round", "alarm_cause"]
    columns += (f"{count}:{name}" for name in names for count in ("dealt", "suffered", "survived"))
    rows: list[Iterable[object]] = [columns]
    for batch in study.batches:
        version = "changed" if batch.scenario.overrides else "unchanged"
        for seed, game in enumerate(batch.games, study.first_seed):
            cause = game.alarm_cause and game.alarm_cause.value
            outcome = game.winner, game.rounds, game.alarm_round, cause
            rows.append([seed, version, *outcome, *_fortunes(batch, game, names)])
    return csv_text(rows)


def _summary(batch: Batch) -> dict[str, object]:
    return asdict(batch.tally) | {
        "win_intervals": {side: batch.rate(wins).interval for side, wins in batch.tally.wins.items()},
        "rounds": dict(sorted(batch.lengths.items())),
        "alarm_rounds": dict(sorted(batch.alarm_rounds.items())),
        "alarm_causes": {cause.value: count for cause, count in batch.alarm_causes.most_common()},
        "figures": [{key: value for key, value in asdict(it).items() if key != "name"} for it in batch.figures],
    }


def _fortunes(batch: Batch, game: GameReport, names: list[str]) -> Iterator[float | None]:
    """Empty cells for a figure that only the other version has."""
    for name in names:
        if name in batch.scenario.start.figures:
            ledger = game.ledger
            yield from (round(ledger.dealt.get(name, 0), 3), ledger.suffered.get(name, 0), int(name not in game.fallen))
        else:
            yield from (None, None, None)
