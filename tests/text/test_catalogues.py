import re
from string import Formatter

import polib
import pytest

from assets.source.catalogues import messages_in_code
from game.text.translator import CATALOGUES, LANGUAGES


def entries(language):
    return polib.pofile(str(CATALOGUES / f"{language}.po"))


def forms(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def fields(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_catalogue_translates_exactly_the_messages_of_the_code(language):
    translated = {(entry.msgctxt, entry.msgid) for entry in entries(language).translated_entries()}
    assert translated == {(entry.msgctxt, entry.msgid) for entry in messages_in_code()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_has_the_fields_of_its_message(language):
    def keeps_fields(entry, form):
        count = {"n"} if entry.msgid_plural else set()
        return fields(form) | count == fields(entry.msgid) | count

    assert [form for entry in entries(language) for form in forms(entry) if not keeps_fields(entry, form)] == []


def test_french_punctuation_never_starts_a_line():
    breakable = re.compile(r" [;!?%»:](?!\S)|« |\w'\w")
    assert [form for entry in entries("fr") for form in forms(entry) if breakable.search(form)] == []
