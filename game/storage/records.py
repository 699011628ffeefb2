"""The best that people have done in each scenario."""

from pydantic import Field

from game.match.medals import Medal
from game.paths import SCENARIOS, bundled
from game.storage.kept import Document, Entry, KeptFile
from game.storage.problems import Problem
from game.storage.scenario import Scenario


class Record(Entry):
    medals: list[str] = Field(default_factory=list)
    """Names, so that a medal of a later version is kept."""
    fewest_rounds: int | None = None

    @property
    def won(self) -> frozenset[Medal]:
        return frozenset(medal for medal in Medal if medal.value in self.medals)


class Records(Document):
    scenarios: dict[str, Record] = Field(default_factory=dict)

    def of(self, scenario: Scenario) -> Record:
        return self.scenarios.get(kept_name(scenario), Record())


_FILE = KeptFile("records.json", Records)


def load_records() -> Records:
    return _FILE.read()


def record_win(scenario: Scenario, medals: frozenset[Medal], rounds: int) -> Problem | None:
    """Add to every medal ever won there, and keep the fewest rounds."""

    def improve(records: Records) -> None:
        record = records.scenarios.setdefault(kept_name(scenario), Record())
        record.medals = sorted({*record.medals, *(medal.value for medal in medals)})
        record.fewest_rounds = rounds if record.fewest_rounds is None else min(rounds, record.fewest_rounds)

    return _FILE.amend(improve)


def kept_name(scenario: Scenario) -> str:
    """An edited copy of a bundled scenario shares neither medals nor lists with the original."""
    return scenario.id if scenario.path.resolve().parent in bundled(SCENARIOS) else f"own/{scenario.id}"
