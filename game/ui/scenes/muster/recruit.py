"""One profile's line on the muster screen."""

from collections.abc import Callable, Iterator
from functools import partial

from game.ui.hud.marks import dimmed
from game.ui.scenes.muster.draft import Draft
from game.ui.scenes.parts.page import placed
from game.ui.theme import ASH, BRONZE, GOLD, IVORY, NIGHT, SLATE, TONES, Typeface
from game.ui.tokens import token
from game.ui.widgets import Box, Button, Hotspot, Sheet, Style, Widget
from game.ui.widgets.shapes import rounded
from game.ui.widgets.style import LEFT, RIGHT
from game.view.message import Joined, Text, Tone, msg
from game.view.offers import points
from game.view.stage import Portrait

_BUTTON = 40
_COUNTER = 136
"""The width of the count between its two buttons."""
_PRICE = 96


class _SignButton(Button):
    def paint_face(self, sheet: Sheet) -> None:
        sheet.put(self.style.label(self.label, Typeface.NUMBER, 32, self.ink), sheet.box.center)


def recruit_line(
    style: Style,
    box: Box,
    draft: Draft,
    profile: str,
    portrait: Portrait,
    change: Callable[[Callable[[], object]], object],
    *,
    shown: bool,
) -> Iterator[Widget]:
    """`shown` says that its card is the one on screen. `change` runs what a button does to the draft."""
    entry, count, middle = draft.muster.profiles[profile].entry, draft.count(profile), box.centery
    plate = rounded(style.rect(box).size, style.px(5), SLATE if shown else NIGHT, GOLD if shown else BRONZE)
    face, ink = token(portrait, style.px(box.height - 6)), IVORY if count else ASH
    left, counter = box.x + box.height + 8, Box(box.right - _COUNTER - 8, middle - _BUTTON / 2, _COUNTER, _BUTTON)
    room = counter.x - _PRICE - left
    role: Text = entry.role
    name = Joined((entry.name, f"×{entry.count}"), " ") if entry.count > 1 else entry.name
    if profile in draft.muster.fixed:
        role = Joined((msg("Required"), *((role,) if role else ())), " · ")
    yield placed(style, plate, box.center)
    yield placed(style, face if count else dimmed(face), (box.x + 5, middle), LEFT)
    yield placed(style, style.label(name, Typeface.BOLD, 19, ink, room), (left, middle - 10), LEFT)
    yield placed(style, style.label(role, Typeface.TEXT, 15, TONES[Tone.MUTED], room), (left, middle + 12), LEFT)
    price = style.label(points(entry.points), Typeface.TEXT, 17, GOLD, _PRICE - 16)
    yield placed(style, price, (counter.x - 12, middle), RIGHT)
    yield placed(style, style.label(str(count), Typeface.NUMBER, 26, ink), counter.center)
    yield Hotspot(style, box.move_to(width=counter.x - box.x - 6), key=f"profile:{profile}")
    for verb, sign, x, act, refusal in (
        ("remove", "−", counter.x, draft.remove, draft.why_not_remove(profile)),
        ("add", "+", counter.right - _BUTTON, draft.add, draft.why_not_add(profile)),
    ):
        place, press = Box(x, counter.y, _BUTTON, _BUTTON), partial(change, partial(act, profile))
        yield _SignButton(style, place, sign, press, key=f"{verb}:{profile}", refusal=refusal)
