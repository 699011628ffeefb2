"""Labels in pills above squares. They keep their size at any zoom, and make way for one another."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

import pygame
from pygame import Rect, Surface, Vector2

from game.text.translator import Span, Translator
from game.ui.board.camera import Viewport
from game.ui.board.sprites import blank, paler
from game.ui.icons import icon
from game.ui.lettering import fitted
from game.ui.theme import GOLD, IVORY, TONES, Typeface
from game.ui.widgets.shapes import rgb, svg
from game.view.message import Text, Tone
from game.view.stage import Tag

# In design units.
HEIGHT = 22
TEXT_SIZE = 15
ICON_SIZE = 15
PADDING = 8
WIDEST_TEXT = 340
SMALL_HEIGHT = 18
SMALL_TEXT_SIZE = 13

_ARROW = 10
"""How far the wedge of a signpost stands out."""
_GROUND = (16, 14, 20, 236)
_DETOURS = sorted(
    ((across / 2, up) for across in range(-2, 3) for up in range(-5, 6)),
    key=lambda detour: 2.4 * abs(detour[0]) + abs(detour[1]) + 2.5 * (detour[1] > 0),
)
"""Where else a pill may go, in its own widths and heights. Downwards comes late, as it covers the square."""


def lay_out(
    tags: Iterable[Tag],
    view: Viewport,
    translate: Translator,
    obstacles: Iterable[Rect] = (),
    bases: Iterable[Rect] = (),
) -> Iterator[tuple[Surface, Rect]]:
    """The pills and their places, inside the focus and apart. Of the squares out of view, only signposts get one."""
    taken = list(obstacles)
    huddle = [base.inflate(-2, -2) for base in bases]
    for tag in tags:
        square = view.rect(tag.square, tag.size)
        is_in_view = square.colliderect(view.focus)
        if not (is_in_view or tag.signpost):
            continue
        margin = 0 if is_in_view else 2 * _ARROW * view.scale
        room = view.focus.inflate(-margin, -margin)
        label = pill(tag.text, tag.tone, tag.icon, translate, view.scale)
        wanted = label.get_rect(midbottom=square.midtop).clamp(room)
        places = (wanted.move(x * (label.width + 2), y * (label.height + 2)).clamp(room) for x, y in _DETOURS)
        avoided = taken + huddle if tag.callout else taken
        tried = chain(_round(square, wanted, view.focus), places) if tag.callout else places
        if place := next((place for place in tried if place.inflate(margin, margin).collidelist(avoided) < 0), None):
            taken.append(place)
            if tag.callout or not is_in_view:
                yield _pointer(place, square, tag.tone, view.scale, is_in_view=is_in_view)
            yield label, place


def _round(square: Rect, above: Rect, focus: Rect) -> Iterator[Rect]:
    """The places that touch the square, the one above it first."""
    yield above
    for side in {"midright": square.midleft}, {"midleft": square.midright}, {"midtop": square.midbottom}:
        if focus.contains(place := above.move_to(**side)):
            yield place


def _pointer(place: Rect, square: Rect, tone: Tone, scale: float, *, is_in_view: bool) -> tuple[Surface, Rect]:
    """A wedge from under the pill to the base, or a short one towards a base that is out of view."""
    inner = place.inflate(-place.height, -place.height // 2)
    root = Vector2(Rect(square.center, (0, 0)).clamp(inner).topleft)
    tip = Vector2(square.center).move_towards(root, 0.3 * square.width)
    if not is_in_view:
        tip = root.move_towards(tip, place.height / 2 + _ARROW * scale)
    wedge = _wedge(round(tip.x - root.x), round(tip.y - root.y), tone, scale)
    return wedge, wedge.get_rect(center=root.lerp(tip, 0.5))


@lru_cache(maxsize=32)
def _wedge(dx: int, dy: int, tone: Tone, scale: float) -> Surface:
    half = Vector2(dx, dy) / 2
    across = half.rotate(90) * 6 * scale / max(1, half.length())
    size = abs(dx) + round(16 * scale), abs(dy) + round(16 * scale)
    corners = (corner + Vector2(size) / 2 for corner in (half, across - half, -across - half))
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
    return svg(size, f'<polygon points="{points}" fill="{rgb(TONES[tone])}" stroke="#100e14" stroke-width="{scale}"/>')


def pill(text: Text, tone: Tone, icon_name: str | None, translate: Translator, scale: float) -> Surface:
    return _pill(tuple(translate.spans(text, tone)), tone, icon_name, scale)


@lru_cache(maxsize=32)
def small_pill(number: str, tone: Tone, scale: float) -> Surface:
    """A tight one, for a number that sits among the pieces."""
    figures = fitted(number, Typeface.NUMBER, round(SMALL_TEXT_SIZE * scale), IVORY, round(WIDEST_TEXT * scale))
    picture = _capsule(figures.width + round(PADDING * scale), round(SMALL_HEIGHT * scale), tone)
    picture.blit(figures, figures.get_rect(center=picture.get_rect().center))
    return picture


@lru_cache(maxsize=128)
def _pill(spans: tuple[Span, ...], tone: Tone, icon_name: str | None, scale: float) -> Surface:
    parts = [icon(icon_name, round(ICON_SIZE * scale), paler(TONES[tone]))] if icon_name else []
    if parts and any(span.text for span in spans):
        parts.append(blank(round(4 * scale), 1))
    room = round(WIDEST_TEXT * scale)
    for span in spans:
        if room > 0:
            parts.append(fitted(span.text, Typeface.NUMBER, round(TEXT_SIZE * scale), paler(TONES[span.tone]), room))
            room -= parts[-1].width
    x = round(PADDING * scale)
    picture = _capsule(sum(part.width for part in parts) + 2 * x, round(HEIGHT * scale), tone)
    for part in parts:
        picture.blit(part, (x, (picture.height - part.height) // 2))
        x += part.width
    return picture


def _capsule(width: int, height: int, tone: Tone) -> Surface:
    large = blank(3 * width, 3 * height)
    rim = max(3, height // 6)
    for depth, colour in enumerate([(0, 0, 0, 130), GOLD if tone is Tone.PLAIN else TONES[tone], _GROUND]):
        shape = large.get_rect().inflate(-2 * depth * rim, -2 * depth * rim)
        pygame.draw.rect(large, colour, shape, border_radius=large.height)
    return pygame.transform.smoothscale(large, (width, height))
