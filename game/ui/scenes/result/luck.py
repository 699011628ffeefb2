"""Each side's luck, as a table: what its dice gave, beside what they give on average."""

from collections.abc import Iterator, Mapping, Sequence

from game.core.state import State
from game.match.luck import fortune
from game.ui.icons import gilded
from game.ui.scenes.parts.page import band, caption, placed, rows
from game.ui.theme import GOLD, IVORY, NIGHT, TONES, Typeface
from game.ui.widgets import Box, Hotspot, Paragraph, Style, Tip, Widget
from game.ui.widgets.shapes import rounded
from game.ui.widgets.style import LEFT, RIGHT
from game.view.cast import tone_of
from game.view.luck import Tally
from game.view.message import Text, Tone, msg, pmsg

_MOST_ROWS = 11
_NOTABLE, _STRIKING = 0.8, 1.8
"""In standard deviations. About one game in five is luckier than the first, and one in thirty than the second."""
_ROLLED, _EXPECTED = 68, 0
"""Where each column ends, from the right."""


def verdict(deviations: float) -> tuple[Text, Tone]:
    if abs(deviations) < _NOTABLE:
        return msg("Fair dice"), Tone.MUTED
    if deviations > 0:
        return msg("Very lucky dice") if deviations >= _STRIKING else msg("Lucky dice"), Tone.GOOD
    return msg("Very unlucky dice") if deviations <= -_STRIKING else msg("Unlucky dice"), Tone.FOE


def luck_table(style: Style, box: Box, state: State, luck: Mapping[str, Sequence[Tally]]) -> Iterator[Widget]:
    """When the measures are too many to list, they are left to each side's tooltip."""
    inner, muted = box.inflate(-24, -12), TONES[Tone.MUTED]
    head = band(inner, 0, 24)
    yield placed(style, rounded(style.rect(box).size, style.px(5), NIGHT, (70, 58, 40)), box.center)
    yield placed(style, gilded("clover", style.px(18), GOLD), head.midleft, LEFT)
    yield caption(style, head.move(24, 0), msg("Luck"), 16)
    if not luck:
        yield Paragraph(style, band(inner, 100, 50), msg("No dice were rolled."), 17, colour=muted, centred=True)
        return
    for title, inset in ((pmsg("dice", "rolled"), _ROLLED), (pmsg("dice", "expected"), _EXPECTED)):
        yield placed(style, style.label(title, Typeface.TEXT, 14, muted), (head.right - inset, head.centery), RIGHT)
    count = sum(1 + len(tallies) for tallies in luck.values())
    detailed = count <= _MOST_ROWS
    places = iter(rows(band(inner, 24, inner.height - 24), count if detailed else len(luck), tallest=27))
    for side, tallies in luck.items():
        yield from _side(style, next(places), state, side, tallies)
        for tally in tallies if detailed else ():
            yield from _measure(style, next(places), tally)


def _side(style: Style, row: Box, state: State, side: str, tallies: Sequence[Tally]) -> Iterator[Widget]:
    name, (text, tone) = state.setup.sides[side].name, verdict(fortune(tallies))
    judged = placed(style, style.label(text, Typeface.BOLD, 15, TONES[tone]), row.midright, RIGHT)
    words = style.label(name, Typeface.BOLD, 16, TONES[tone_of(state, side)], row.width - judged.box.width - 8)
    sums = (
        msg(
            "{what}: {rolled} rolled, {expected} expected.",
            what=it.measure.name,
            rolled=round(it.rolled),
            expected=it.expected,
        )
        for it in tallies
    )
    meaning = msg("Expected is what the same dice give on average. Choices play no part in it.")
    yield from (placed(style, words, row.midleft, LEFT), judged)
    yield Hotspot(style, row, key=f"luck:{side}", tip=Tip(name, (*sums, meaning)))


def _measure(style: Style, row: Box, tally: Tally) -> Iterator[Widget]:
    tone = verdict(tally.fortune)[1]
    name = style.label(tally.measure.name, Typeface.TEXT, 15, IVORY, row.width - _ROLLED - 64)
    rolled = style.label(str(round(tally.rolled)), Typeface.NUMBER, 17, IVORY if tone is Tone.MUTED else TONES[tone])
    expected = style.label(_tenths(tally.expected), Typeface.NUMBER, 17, TONES[Tone.MUTED])
    yield placed(style, gilded(tally.measure.icon, style.px(15), GOLD), (row.x + 16, row.centery))
    yield placed(style, name, (row.x + 30, row.centery), LEFT)
    yield placed(style, rolled, (row.right - _ROLLED, row.centery), RIGHT)
    yield placed(style, expected, (row.right - _EXPECTED, row.centery), RIGHT)


def _tenths(number: float) -> Text:
    whole, tenths = f"{number:.1f}".split(".")
    return msg("{whole}.{tenths}", whole=whole, tenths=tenths)
