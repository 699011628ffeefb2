"""Writes `docs/rules/` from the English pages of the rulebook: `python -m assets.source.rulebook`."""

import re
from pathlib import Path

from game.storage.rulebook import HEADING, pages, read_chapter, source

DOCS = Path(__file__).resolve().parents[2] / "docs" / "rules"
_INDEX = "introduction"


def documents() -> dict[str, str]:
    """The text of each file, by its name."""
    texts = {path.stem: source(path) for path in pages("en")}
    written = {f"{name}.md": _document(name, text) for name, text in texts.items()}
    contents = "".join(f"- [{read_chapter(name, texts[name]).title}]({name}.md)\n" for name in texts if name != _INDEX)
    written["README.md"] = f"{written.pop(f'{_INDEX}.md', '')}\n## Pages\n\n{contents}"
    return written


def _document(name: str, text: str) -> str:
    notice = f"<!-- Generated from assets/rules/en/{name}.md by `python -m assets.source.rulebook`. -->"
    return f"{notice}\n\n{HEADING.sub(_heading, text)}"


def _heading(heading: re.Match[str]) -> str:
    words = " ".join(filter(None, heading.group("level", "number", "title")))
    return f"{words} ({', '.join(heading['marks'].split())})" if heading["marks"] else words


if __name__ == "__main__":
    for file, document in documents().items():
        (DOCS / file).write_text(document, encoding="utf-8", newline="\n")
