"""What is wrong with a file, in words that its author can act on."""

from dataclasses import dataclass
from pathlib import Path

from game.view.message import Text, msg


@dataclass(frozen=True, slots=True)
class Problem:
    path: Path
    line: int | None
    cause: Text
    remedy: Text

    @property
    def text(self) -> Text:
        place: Text = str(self.path)
        if self.line is not None:
            place = msg("{file}, line {line}", file=place, line=self.line)
        return msg("{place}: {cause} {remedy}", place=place, cause=self.cause, remedy=self.remedy)


class FileError(Exception):
    """Carries every problem found, so that the author can mend them all at once."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems
