import pytest

from game.ui.lettering import ELLIPSIS, Run, fit, lettering, passage, text_width, wrap, wrap_evenly
from game.ui.theme import GOLD, IVORY, Typeface

AWKWARD = ["", " ", "\0", "a\0b\x1b", "\u200b", "\u0301", "\ud800", "🐉 竜", "\n\n", "W" * 100_000, "a " * 50_000]


def words(lines):
    return ["".join(run.text for run in line) for line in lines]


@pytest.mark.parametrize("text", AWKWARD, ids=range(len(AWKWARD)))
def test_any_text_can_be_drawn_and_wrapped(text):
    assert lettering(text, Typeface.TITLE, 20, IVORY).width >= 1
    lines = wrap((Run(text, IVORY),), Typeface.TEXT, 16, 200, 3)
    assert len(lines) <= 3
    assert passage(lines, Typeface.TEXT, 16).width <= 200


def test_text_shrinks_a_little_before_it_is_cut():
    width = text_width("The forgotten crypt", Typeface.TITLE, 18)
    assert fit("The forgotten crypt", Typeface.TITLE, 20, width) == ("The forgotten crypt", 18)
    text, size = fit("The forgotten crypt", Typeface.TITLE, 20, width // 2)
    assert text.endswith(ELLIPSIS)
    assert text_width(text, Typeface.TITLE, size) <= width // 2


def test_a_line_breaks_neither_at_a_change_of_colour_nor_at_a_no_break_space():
    runs = (Run("Voici ", IVORY), Run("Maëlle", GOLD), Run("\u00a0!", IVORY))
    width = text_width("Voici Maëlle", Typeface.TEXT, 16) + 2
    assert words(wrap(runs, Typeface.TEXT, 16, width)) == ["Voici", "Maëlle\u00a0!"]


def test_lines_left_out_are_marked():
    assert words(wrap((Run("one\ntwo\nthree", IVORY),), Typeface.TEXT, 16, 200, 2)) == ["one", "two" + ELLIPSIS]


def broken_by(wrapper, text, fitting):
    width = text_width(fitting, Typeface.TEXT, 20) + 3
    return ["".join(run.text for run in line) for line in wrapper((Run(text, IVORY),), Typeface.TEXT, 20, width)]


@pytest.mark.parametrize("ending", ["cloche :", "cloche !", "« cloche »"])
def test_french_punctuation_stays_with_its_word_even_after_a_plain_space(ending):
    lines = broken_by(wrap, f"Sonnez la {ending}", "Sonnez la cloche")
    assert lines == ["Sonnez la", ending.replace(" ", "\u00a0")]


def test_even_lines_leave_no_word_alone_and_break_none():
    assert broken_by(wrap_evenly, "ring the bell ring the bell", "ring the bell ring the") == ["ring the bell"] * 2
    assert broken_by(wrap_evenly, "Constantinople is", "Constantinople") == ["Constantinople", "is"]
