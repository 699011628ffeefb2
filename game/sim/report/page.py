"""A study as one HTML page that needs no other file and no network."""

import base64
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

import jinja2

from game import __version__
from game.core.geometry import Square
from game.paths import ASSETS
from game.sim.report import charts, wording
from game.sim.statistics import Rate
from game.sim.study import Batch, FigureTally, Study
from game.text.translator import Translator
from game.view.message import Percent, Text, msg, nmsg, pmsg

K = TypeVar("K")
V = TypeVar("V")

_FONTS = {
    "title": "cinzel-latin-700-normal",
    "text": "alegreya-sans-latin-500-normal",
    "bold": "alegreya-sans-latin-700-normal",
}
_WORDS = {
    "report": msg("Balance report"),
    "changes": pmsg("report", "Changes"),
    "verdict": msg("Does the change matter?"),
    "wins": msg("Who wins"),
    "wins_note": msg("A bar is the share of games. Its whiskers are Wilson’s 95% confidence interval."),
    "games": pmsg("report", "Games"),
    "share": pmsg("report", "Share"),
    "length": msg("How long a game lasts"),
    "by_round": msg("Games, by round"),
    "alarm": msg("When and why the alarm rings"),
    "figures": msg("How each figure fares"),
    "again": msg("To play the same games again:"),
}


class Heat(NamedTuple):
    title: Text
    note: Text
    maps: list[list[charts.Spot]]
    """One for each version, on the same scale."""


def as_page(study: Study, pictures: Sequence[bytes], command: str, translate: Translator) -> str:
    """`pictures` holds a JPEG of each version's map, and `command` is the line that plays these games."""
    batches = study.batches
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(ASSETS / "report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "said": lambda text: "".join(span.text for span in translate.spans(text)),
        "percent": lambda share: translate(Percent(share)),
        "base64": lambda content: base64.b64encode(content).decode(),
    }
    figures: dict[str, list[tuple[Batch, FigureTally]]]
    figures = _side_by_side(batches, lambda batch: ((figure.id, figure) for figure in batch.figures))
    outcomes: dict[Text, list[tuple[Batch, Rate]]] = _side_by_side(batches, wording.outcomes)
    return environment.get_template("page.html").render(
        language=translate.language,
        version=__version__,
        fonts={role: (ASSETS / "fonts" / f"{name}.woff").read_bytes() for role, name in _FONTS.items()},
        words=_WORDS,
        wording=wording,
        study=study,
        sample=_sample(study),
        command=command,
        outcomes=outcomes,
        lengths=charts.histograms([batch.lengths for batch in batches]),
        alarms=charts.histograms([batch.alarm_rounds for batch in batches]),
        figures=figures,
        most_damage=max(max(it.dealt, it.suffered) for batch in batches for it in batch.figures) or 1,
        pictures=pictures,
        heats=_heats(batches),
        place=_place,
    )


def _sample(study: Study) -> Text:
    games, first = len(study.batch.games), study.first_seed
    if study.unchanged:
        return nmsg(
            "{n} game of each version, from seed {seed}",
            "{n} games of each version, from seed {seed}",
            games,
            seed=first,
        )
    return nmsg("{n} game, from seed {seed}", "{n} games, from seed {seed}", games, seed=first)


def _side_by_side(
    batches: Sequence[Batch], rows_of: Callable[[Batch], Iterable[tuple[K, V]]]
) -> dict[K, list[tuple[Batch, V]]]:
    rows: dict[K, list[tuple[Batch, V]]] = {}
    for batch in batches:
        for key, row in rows_of(batch):
            rows.setdefault(key, []).append((batch, row))
    return rows


def _heats(batches: Sequence[Batch]) -> list[Heat]:
    """A map with nothing on it is left out."""
    falls = msg("A larger, darker disc is a square on which more figures fell.")
    sightings = msg("A larger, darker disc is a square on which guards noticed an intruder or a body in more games.")
    heats = (
        Heat(msg("Where figures fall"), falls, _maps(batches, [batch.falls for batch in batches])),
        Heat(msg("Where intruders are detected"), sightings, _maps(batches, [batch.detections for batch in batches])),
    )
    return [heat for heat in heats if any(heat.maps)]


def _maps(batches: Sequence[Batch], counts: Sequence[Counter[Square]]) -> list[list[charts.Spot]]:
    hottest = max((count for each in counts for count in each.values()), default=1)
    return [charts.spots(each, hottest, batch.scenario.tiled_map) for batch, each in zip(batches, counts, strict=True)]


def _place(spot: charts.Spot) -> Text:
    return msg("Column {x}, row {y}: {count}", x=spot.as_in_tiled.x, y=spot.as_in_tiled.y, count=spot.count)
