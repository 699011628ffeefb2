"""Prints a card's illustration and words on its stock."""

from functools import lru_cache

import pygame

from game.text.translator import Translator
from game.ui.cards import stock
from game.ui.cards.stock import CARD_SIZE, TEXT_BOX, WINDOW, pixels
from game.ui.icons import gilded, icon
from game.ui.lettering import Run, fit, lettering, passage, shadowed, text_width, wrap
from game.ui.photographs import photograph
from game.ui.theme import BLACK, GOLD, INK, IVORY, NIGHT, WHITE, Colour, Typeface, mix
from game.ui.widgets.materials import INKS
from game.ui.widgets.shapes import rounded
from game.view.cards import CardFace, Perk

_TITLE_WIDTH = 98
_TITLE_MIDDLE = 14
_ART = 64
_TEXT_SIZE = 13
_PERK_HEIGHT = 18
_MOST_PERKS = 3


@lru_cache(maxsize=48)
def card_picture(card: CardFace, width: int, translate: Translator) -> pygame.Surface:
    """The card, `width` pixels wide and in the proportions of `CARD_SIZE`. The surface is shared."""
    scale, chosen = width / CARD_SIZE[0], pygame.Color(card.colour)
    colour = chosen.r, chosen.g, chosen.b
    blank = (stock.blank if card.face_up else stock.back)(colour, scale)
    picture = pygame.Surface(blank.size, pygame.SRCALPHA)
    picture.blit(blank)
    if not card.face_up:
        _centre(picture, gilded(card.icon, round(46 * scale), mix(GOLD, WHITE, 0.3)), picture.get_rect().center)
        return picture
    _illustrate(picture, card, colour, scale)
    picture.blit(stock.trim(colour, scale))
    _centre(picture, _title(translate(card.title), scale), (width / 2, _TITLE_MIDDLE * scale))
    _centre(picture, _text(card, scale, translate), pixels(TEXT_BOX, scale).center)
    for row, perk in enumerate(card.perks[:_MOST_PERKS]):
        pill = _perk(perk, scale, translate)
        picture.blit(pill, (3 * scale, (WINDOW.bottom - 3 - (row + 1) * (_PERK_HEIGHT + 1)) * scale))
    return picture


def _centre(picture: pygame.Surface, part: pygame.Surface, at: tuple[float, float]) -> None:
    picture.blit(part, part.get_rect(center=at))


def _illustrate(picture: pygame.Surface, card: CardFace, colour: Colour, scale: float) -> None:
    window = pixels(WINDOW, scale)
    if card.image and (own := photograph(card.image, window.size)):
        picture.blit(own, window)
        return
    side, (x, y) = round(_ART * scale), window.move(6 * scale * bool(card.perks), scale).center
    outline = icon(card.icon, side, mix(colour, BLACK, 0.8))
    for dx, dy in (-1, 0), (1, 0), (0, -1), (1, 2):
        _centre(picture, outline, (x + dx * scale, y + dy * scale))
    _centre(picture, gilded(card.icon, side), (x, y))


def _title(title: str, scale: float) -> pygame.Surface:
    """In capitals, unless it is too long for them."""
    room, size = round(_TITLE_WIDTH * scale), max(1, round(_TEXT_SIZE * scale))
    if text_width(title, Typeface.TITLE, size) <= room:
        return shadowed(title, Typeface.TITLE, size, IVORY)
    words, size = fit(title, Typeface.BOLD, max(1, round(15 * scale)), room, size)
    return shadowed(words, Typeface.BOLD, size, IVORY)


def _text(card: CardFace, scale: float, translate: Translator) -> pygame.Surface:
    size = max(1, round(_TEXT_SIZE * scale))
    runs = tuple(Run(span.text, INKS.get(span.tone, INK)) for span in translate.spans(card.text))
    lines = wrap(runs, Typeface.TEXT, size, round((TEXT_BOX.width - 4) * scale), 3)
    return passage(lines, Typeface.TEXT, size, centred=True, leading=1)


def _perk(perk: Perk, scale: float, translate: Translator) -> pygame.Surface:
    value = lettering(translate(perk.value), Typeface.NUMBER, max(1, round(14 * scale)), IVORY)
    sign, height = icon(perk.icon, max(1, round(12 * scale)), mix(GOLD, WHITE, 0.3)), round(_PERK_HEIGHT * scale)
    width = sign.width + value.width + round(10 * scale) if perk.value else height + round(2 * scale)
    pill = rounded((width, height), height / 2, NIGHT, GOLD, scale).copy()
    pill.blit(sign, sign.get_rect(midleft=(4 * scale, height / 2)))
    pill.blit(value, value.get_rect(midright=(pill.width - 4.5 * scale, height / 2)))
    return pill
