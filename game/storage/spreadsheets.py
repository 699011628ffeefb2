"""CSV that is safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable

_FORMULA_STARTS = tuple("=+-@＝＋－＠")  # noqa: RUF001 (some spreadsheets take the full-width forms too)


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """No string can run as a formula, and numbers stay numbers."""
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue()


def _inert(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula. Some also cut cells at a semicolon or a tab."""
    plain = "".join(letter if letter.isprintable() else " " for letter in text)
    return ";".join(f"'{part}" if part.lstrip(' "').startswith(_FORMULA_STARTS) else part for part in plain.split(";"))
