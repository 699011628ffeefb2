import pytest

from game.core.words import Words
from game.text.translator import Span, translator
from game.view.message import Joined, Percent, Tone, Toned, msg, nmsg

english, french = translator("en"), translator("fr")


def test_zero_is_plural_in_english_and_singular_in_french():
    none = nmsg("{n} point", "{n} points", 0)
    assert (english(none), french(none)) == ("0 points", "0 point")


def test_numbers_follow_the_language():
    assert english(msg("Round {number}", number=2.5)) == "Round 2.5"
    assert french(msg("Round {number}", number=2.5)) == "Tour 2,5"
    assert french(Percent(0.5)) == "50\u00a0%"


@pytest.mark.parametrize(("chance", "shown"), [(0, "0%"), (0.001, "<1%"), (0.999, ">99%"), (1, "100%")])
def test_only_a_certainty_shows_as_one(chance, shown):
    assert english(Percent(chance)) == shown


def test_a_name_is_never_read_as_a_template():
    name = "<b>[red]{x}%s"
    assert english(msg("{who} falls.", who=Words.of(name))) == f"{name} falls."


def test_a_designers_text_falls_back_on_english_then_on_anything():
    assert french(Words((("de", "Wache"), ("en", "Guard")))) == "Guard"
    assert french(Words((("de", "Wache"),))) == "Wache"


def test_tones_reach_the_spans():
    spans = english.spans(Joined((Toned("a", Tone.FOE), "b"), "-"))
    assert list(spans) == [Span("a", Tone.FOE), Span("-", Tone.PLAIN), Span("b", Tone.PLAIN)]
