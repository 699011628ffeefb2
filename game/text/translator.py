"""Turns messages into English or French, from the `.po` catalogues."""

import gettext
import re
from collections.abc import Iterator
from functools import cache
from string import Formatter
from typing import NamedTuple

import polib

from game.core.words import Words
from game.paths import ASSETS, bundled
from game.view.message import Joined, Message, Percent, Text, Tone, Toned, Value, msg

LANGUAGES = {"en": "English", "fr": "Français"}
CATALOGUES = ASSETS / "locale"


class Span(NamedTuple):
    text: str
    tone: Tone


class Translator:
    """Values are never read as templates, so braces and `%` in a user's text stay as typed."""

    def __init__(self, language: str) -> None:
        self.language = language
        paths = (folder / f"{language}.po" for folder in bundled(CATALOGUES))
        catalogue, *added = (polib.pofile(str(path)) for path in paths if path.is_file())
        self._forms: dict[tuple[str | None, str], list[str]] = {
            (entry.msgctxt, entry.msgid): [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
            for source in (*added, catalogue)
            for entry in source.translated_entries()
        }
        rule = re.split(r"\bplural=", catalogue.metadata["Plural-Forms"])[1].rstrip("; ")
        self._plural_form = gettext.c2py(rule)

    def __call__(self, text: Text) -> str:
        return "".join(span.text for span in self.spans(text))

    def spans(self, text: Value, tone: Tone = Tone.PLAIN) -> Iterator[Span]:
        """The translation, cut wherever its tone changes."""
        match text:
            case Message():
                yield from self._fill(text, tone)
            case Toned():
                yield from self.spans(text.text, text.tone)
            case Joined():
                for index, part in enumerate(text.parts):
                    if index:
                        yield Span(text.separator, tone)
                    yield from self.spans(part, tone)
            case Words():
                yield Span(text.in_language(self.language), tone)
            case Percent():
                yield from self.spans(msg("{number}%", number=_percentage(text.chance)), tone)
            case float():
                whole, tenths = f"{text:.1f}".split(".")
                yield from self.spans(msg("{whole}.{tenths}", whole=whole, tenths=tenths), tone)
            case _:
                yield Span(str(text), tone)

    def _fill(self, message: Message, tone: Tone) -> Iterator[Span]:
        values = dict(message.values)
        english = [message.id, message.plural_id] if message.plural_id else [message.id]
        forms = self._forms.get((message.context, message.id), english)
        count = values.get("n")
        form = forms[self._plural_form(count)] if message.plural_id and isinstance(count, int) else forms[0]
        for literal, field, _, _ in Formatter().parse(form):
            if literal:
                yield Span(literal, tone)
            if field:
                yield from self.spans(values[field], tone)


@cache
def translator(language: str) -> Translator:
    return Translator(language)


def _percentage(chance: float) -> str:
    rounded = round(chance * 100)
    if rounded == 0 and chance > 1e-12:
        return "<1"
    if rounded == 100 and chance < 1 - 1e-12:
        return ">99"
    return str(rounded)
