"""A study for other programs: a JSON document, and a CSV file with a row for each game."""

import csv
import io
from collections.abc import Iterator
from dataclasses import asdict

from game.sim.games import GameReport
from game.sim.study import Batch, Study

_FORMULA_STARTS = tuple("=+-@＝＋－＠")  # noqa: RUF001 (some spreadsheets take the full-width forms too)


def as_document(study: Study) -> dict[str, object]:
    document = _summary(study.batch)
    if study.unchanged:
        shifts = [asdict(shift) | {"beyond_chance": shift.beyond_chance} for shift in study.shifts]
        document["comparison"] = {"test": "mcnemar_exact", "sides": shifts, "unchanged": _summary(study.unchanged)}
    return document


def as_csv(study: Study) -> str:
    names = list(dict.fromkeys(name for batch in study.batches for name in batch.scenario.start.figures))
    columns = ["seed", "version", "winner", "rounds", "alarm_round", "alarm_cause"]
    columns += (_inert(f"{count}:{name}") for name in names for count in ("dealt", "suffered", "survived"))
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    for batch in study.batches:
        version = "changed" if batch.scenario.overrides else "unchanged"
        for seed, game in enumerate(batch.games, study.first_seed):
            cause = game.alarm_cause and game.alarm_cause.value
            outcome = _inert(game.winner or ""), game.rounds, game.alarm_round, cause
            writer.writerow([seed, version, *outcome, *_fortunes(batch, game, names)])
    return text.getvalue()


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


def _inert(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula. Some also cut cells at a semicolon or a tab."""
    plain = "".join(letter if letter.isprintable() else " " for letter in text)
    return ";".join(f"'{part}" if part.lstrip(' "').startswith(_FORMULA_STARTS) else part for part in plain.split(";"))
