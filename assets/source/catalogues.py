"""Brings the `.po` catalogues in line with the messages in the code: `python -m assets.source.catalogues`.

A new message gets its English from the code and an empty French entry, which the tests then ask to be filled.
"""

from collections.abc import Iterator
from typing import Any

import polib
from babel.messages.extract import extract_from_dir

from game.paths import ASSETS, bundled

KEYWORDS: dict[str, Any] = {"msg": None, "nmsg": (1, 2), "pmsg": ((1, "c"), 2)}


def messages_in_code() -> Iterator[polib.POEntry]:
    """Except those that a rule system translates in a catalogue of its own."""
    own = (polib.pofile(str(path)) for folder in bundled(ASSETS / "locale")[1:] for path in folder.glob("*.po"))
    seen: set[tuple[str | None, str]] = {(entry.msgctxt, entry.msgid) for catalogue in own for entry in catalogue}
    found = extract_from_dir(ASSETS.parent / "game", keywords=KEYWORDS)
    for file, _, text, _, context in sorted(found, key=lambda message: message[:2]):
        singular, plural = (text, "") if isinstance(text, str) else text
        if (context, singular) not in seen:
            seen.add((context, singular))
            yield polib.POEntry(
                msgid=singular, msgid_plural=plural, msgctxt=context, occurrences=[(f"game/{file}", "")]
            )


def update(language: str) -> None:
    path = ASSETS / "locale" / f"{language}.po"
    catalogue = polib.pofile(str(path), wrapwidth=0)
    known = {(entry.msgctxt, entry.msgid): entry for entry in catalogue}
    catalogue.clear()
    for entry in messages_in_code():
        singular, plural = (entry.msgid, entry.msgid_plural) if language == "en" else ("", "")
        old = known.get((entry.msgctxt, entry.msgid), polib.POEntry())
        if entry.msgid_plural:
            entry.msgstr_plural = old.msgstr_plural or {0: singular, 1: plural}
        else:
            entry.msgstr = old.msgstr or singular
        catalogue.append(entry)
    catalogue.save()


if __name__ == "__main__":
    for code in ("en", "fr"):
        update(code)
