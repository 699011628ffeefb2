"""Top right: the frame round the dice tray, headed by what is rolled, by whom and against whom."""

import pygame

from game.ui.hud.regions import BILLING_HEIGHT, PADDING, TALLY_HEIGHT
from game.ui.icons import gilded
from game.ui.theme import GOLD, IVORY, TONES, Typeface
from game.ui.tokens import token
from game.ui.widgets import Box, Frame, Heading, Hotspot, Paragraph, Picture, Sheet, Style, Tip, Widget
from game.ui.widgets.style import LEFT, RIGHT, SMALLEST_TEXT
from game.view.message import Joined, Text, Tone, msg
from game.view.panels import Billing
from game.view.stage import Portrait

_TOKEN = 28
_SWORDS = 18


def roll_panel(style: Style, box: Box, billing: Billing | None) -> list[Widget]:
    invitation = [] if billing else [_invitation(style, box)]
    billing = billing or Billing(msg("Dice tray"))
    heading = Box(box.left + PADDING + 4, box.top + 8, box.width - 2 * PADDING - 8, 32)
    row = Box(box.left + PADDING, heading.bottom, box.width - 2 * PADDING, BILLING_HEIGHT - 42)
    sheet = Sheet(style, row.size, margin=2)
    if billing.actor and billing.target:
        room = row.width - _SWORDS
        left = _share(room, _least_room(style, billing.actor[1]), _least_room(style, billing.target[1]))
        _party(sheet, billing.actor, sheet.box.move_to(width=left), LEFT)
        _party(sheet, billing.target, sheet.box.move_to(width=room - left, right=row.width), RIGHT)
        sheet.put(gilded("crossed-swords", style.px(_SWORDS), GOLD), (left + _SWORDS / 2, sheet.box.centery))
    elif party := billing.actor or billing.target:
        width = min(row.width, style.measure(style.label(party[1], Typeface.TEXT, 15)).x + _TOKEN + 10)
        _party(sheet, party, sheet.box.inflate(width - row.width, 0), LEFT)
    else:
        heading.centery = box.top + BILLING_HEIGHT / 2 + 4
    hotspot = Hotspot(style, box.inflate(-PADDING, -PADDING), key="tray", tip=_tip(billing))
    title, parties = Heading(style, heading, billing.title, 17), Picture(style, row, sheet.surface)
    return [Frame(style, box), title, parties, *invitation, hotspot]


def _invitation(style: Style, box: Box) -> Widget:
    """It fills the foot of the tray until the first dice are thrown."""
    foot = Box(
        box.left + PADDING + 6, box.bottom - TALLY_HEIGHT + 8, box.width - 2 * PADDING - 12, TALLY_HEIGHT - 2 * PADDING
    )
    text = msg("Every roll lands here, and the log shows how it was counted.")
    return Paragraph(style, foot, text, 16, typeface=Typeface.ITALIC, colour=TONES[Tone.MUTED], centred=True)


def _tip(billing: Billing) -> Tip:
    parties = Joined(tuple(party[1] for party in (billing.actor, billing.target) if party), " – ")
    return Tip(billing.title, (parties, *billing.legend, msg("The log explains each roll: open one of its lines.")))


def _least_room(style: Style, name: Text) -> float:
    widths = (style.measure(style.label(word, Typeface.TEXT, SMALLEST_TEXT)).x for word in _words(style, name))
    return _TOKEN + 6 + max(widths, default=0)


def _share(room: float, left: float, right: float) -> float:
    """What the left side gets: half, unless one side needs more and the other can spare it."""
    return min(max(room / 2, left), room - right) if left + right <= room else room / 2


def _words(style: Style, name: Text) -> list[str]:
    return style.translate(name).split()


def _party(sheet: Sheet, party: tuple[Portrait, Text], box: Box, side: tuple[float, float]) -> None:
    """A token at one `side` of the box, with its name beside it."""
    style, (portrait, name) = sheet.style, party
    edge, inwards = (box.left, 1) if side == LEFT else (box.right, -1)
    room = box.width - _TOKEN - 4
    sheet.put(token(portrait, style.px(_TOKEN)), (edge, box.centery), side)
    sheet.put(_name(style, name, room), (edge + inwards * (_TOKEN + 4), box.centery), side)


def _name(style: Style, name: Text, room: float) -> pygame.Surface:
    """On two lines if it needs them, but cut short rather than broken inside a word."""
    words = _words(style, name)
    splits_a_word = any(len(style.lines(word, Typeface.TEXT, SMALLEST_TEXT, room)) > 1 for word in words)
    if splits_a_word or len(style.lines(name, Typeface.TEXT, 15, room)) == 1:
        return style.label(name, Typeface.TEXT, 15, IVORY, room)
    return style.paragraph(" ".join(words), Typeface.TEXT, SMALLEST_TEXT, room, IVORY, 2, centred=True, leading=0.96)
