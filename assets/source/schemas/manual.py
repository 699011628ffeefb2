"""What `docs/` says of the keys of one system's files."""

import re
from collections.abc import Iterable
from pathlib import Path

_DOCS = Path(__file__).resolve().parents[3] / "docs"
_TABLE = re.compile(r"(?:^\|.*\n)+", re.MULTILINE)
_CODE = re.compile(r"`([^`\n]+)`")
_LINK = re.compile(r"\[([^]]+)\]\([^)]+\)")


class Manual:
    """The system's own page of `docs/sheets/`, then the pages that all systems share."""

    def __init__(self, system: str) -> None:
        own = _DOCS.glob(f"sheets/{system.replace('_', '-')}.md")
        self._text = "\n".join(page.read_text(encoding="utf-8") for page in (*own, *sorted(_DOCS.glob("*.md"))))
        self._tables = [_rows(table) for table in _TABLE.findall(self._text)]

    def mentions(self, key: str) -> bool:
        return any(key in re.findall(r"\w+", code) for code in _CODE.findall(self._text))

    def describe(self, key: str, neighbours: Iterable[str]) -> str | None:
        """Many tables have a `name`, so it reads the one that has the most of the key's neighbours."""
        keys = set(neighbours)
        tables = [table for table in self._tables if key in table and 2 * len(keys & set(table)) >= len(table)]
        return max(tables, key=lambda table: len(keys & set(table)))[key] if tables else None


def _rows(table: str) -> dict[str, str]:
    """For each key in the first column, its other cells as sentences."""
    headings, _, *rows = ([cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]] for line in table.splitlines())
    described: dict[str, str] = {}
    for keys, *cells in rows:
        told = zip(headings[1:], cells, strict=False)
        text = ". ".join(
            f"{heading}: {cell}" if heading in ("Default", "For") else cell for heading, cell in told if cell
        )
        described |= dict.fromkeys(_CODE.findall(keys) if text else (), _LINK.sub(r"\1", text).replace("**", "") + ".")
    return described
