"""The games played at a booth, one file a day. Nothing in them tells who played."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from pathlib import Path
from statistics import fmean, median
from typing import Annotated

from pydantic import Field

from game.paths import user_folder
from game.storage.files import write_bytes
from game.storage.kept import Document, Entry, KeptFile
from game.storage.problems import Problem
from game.storage.spreadsheets import csv_text

BEST_RATING = 5
_FOLDER = "fair"


class Close(StrEnum):
    INTERRUPTED = auto()
    """By an error or by the host. A game is written down so from its start, in case of a crash."""
    FINISHED = auto()
    LEFT = auto()
    """Through the menu."""
    IDLE = auto()


class Played(Entry):
    hour: int = 0
    scenario: str = ""
    language: str = ""
    close: Close = Close.INTERRUPTED
    seconds: int = 0
    phase: str = ""
    round: int = 0
    winner: str = ""
    visitor_won: bool = False
    rating: Annotated[int, Field(ge=1, le=BEST_RATING)] | None = None
    presented: bool = False
    """Whether the host had a hand in it."""


class _Day(Document):
    games: dict[str, Played] = Field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Summary:
    started: int
    finished: int
    won: int
    seconds: float | None
    """The median length of those finished."""
    rating: float | None
    ratings: int
    given_up: tuple[str, int, int] | None
    """The phase and the round in which the most were given up, and how many were."""


def note_game(day: date, key: str, game: Played) -> Problem | None:
    """Add the game, or replace the one that has this key."""
    return _file(day).amend(lambda document: document.games.update({key: game}))


def games_of(day: date) -> list[Played]:
    return list(_file(day).read().games.values())


def days() -> list[date]:
    """Those that have a file, the earliest first."""
    found = []
    for path in (user_folder() / _FOLDER).glob("????-??-??.json"):
        with suppress(ValueError):
            found.append(date.fromisoformat(path.stem))
    return sorted(found)


def summary_of(games: Sequence[Played]) -> Summary:
    finished = [game for game in games if game.close is Close.FINISHED]
    ratings = [game.rating for game in games if game.rating]
    places = Counter((game.phase, game.round) for game in games if game.close in (Close.LEFT, Close.IDLE))
    return Summary(
        len(games),
        len(finished),
        sum(game.visitor_won for game in finished),
        median(game.seconds for game in finished) if finished else None,
        fmean(ratings) if ratings else None,
        len(ratings),
        next(((*place, count) for place, count in places.most_common(1)), None),
    )


def export_figures() -> Path:
    """Write every game of every day as CSV. Raises `FileError`."""
    path, columns = user_folder() / _FOLDER / "figures.csv", tuple(Played.model_fields)
    rows = ((day, *(getattr(game, name) for name in columns)) for day in days() for game in games_of(day))
    write_bytes(path, csv_text([("day", *columns), *rows]).encode("utf-8-sig", errors="replace"))
    return path


def _file(day: date) -> KeptFile[_Day]:
    return KeptFile(f"{_FOLDER}/{day.isoformat()}.json", _Day)
