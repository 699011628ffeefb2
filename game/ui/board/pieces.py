"""Draws a piece: its shadow, facing and token, then the signs that it wears."""

import math

from pygame import Rect, Surface, Vector2

from game.ui.board import piece_art
from game.ui.board.actors import Actor
from game.ui.board.camera import Viewport
from game.ui.board.sprites import reduced, sketch
from game.view.message import Tone

# In squares.
STANDING = Vector2(0, -0.04)
LYING = Vector2(-0.36, 0.2)
"""A body lies off centre, so that it shows under a piece that stands over it."""
SHADOW = Vector2(0.04, 0.1)
BUBBLE_SIDE = 0.48

_FALL_FRAMES = 6
_BADGE_DEGREES = (222, 172, 272, 10)


def draw_body(surface: Surface, view: Viewport, actor: Actor, nudge: Vector2) -> None:
    piece = actor.piece
    if actor.fall:
        fall = round(actor.fall * _FALL_FRAMES) / _FALL_FRAMES
        lying = reduced(piece_art.toppled(piece.portrait, piece.size, fall), view.side)
        lying.stamp(surface, view.pixel(actor.position + nudge + LYING * actor.fall), actor.opacity)
        return
    shadow = reduced(piece_art.shadow(piece.size), view.side)
    shadow.stamp(surface, view.pixel(actor.position + nudge + SHADOW), actor.opacity)
    at = view.pixel(face_centre(actor) + nudge)
    body = reduced(piece_art.body(piece.portrait, piece.size, hiding=piece.hiding), view.side)
    if piece.facing:
        degrees = 15 * round(actor.heading / 15) % 360
        wedge = sketch(piece_art.wedge(piece.size), view.side, degrees, piece.size / 2 + 0.22)
        wedge.stamp(surface, at, actor.opacity)
    body.stamp(surface, at, actor.opacity)


def draw_signs(surface: Surface, view: Viewport, actor: Actor, nudge: Vector2, clock: float) -> None:
    """Life, badges and alert, which no neighbouring piece may cover."""
    piece, centre = actor.piece, face_centre(actor) + nudge
    if piece.fallen:
        return
    signs = []
    if piece.life:
        signs.append((piece_art.life_bar(*piece.life, piece.portrait.team), centre + Vector2(0, piece.size / 2)))
    badges = [piece_art.badge(piece_art.HIDING_ICON, piece_art.HIDING_COLOUR)] if piece.hiding else []
    badges += [piece_art.badge(name) for name in piece.badges]
    for badge, degrees in zip(badges, _BADGE_DEGREES, strict=False):
        signs.append((badge, centre + Vector2(piece.size / 2 - 0.06, 0).rotate(degrees)))
    if piece.alert:
        bob = 0.03 * math.sin(clock * (10 if piece.alert is Tone.DANGER else 4))
        signs.append((piece_art.bubble(piece.alert), _bubble_centre(actor) + nudge + Vector2(0, bob)))
    for sign, point in signs:
        reduced(sign, view.side).stamp(surface, view.pixel(point), actor.opacity)


def face_centre(actor: Actor) -> Vector2:
    return actor.position + STANDING - Vector2(0, actor.lift)


def bubble_rect(view: Viewport, actor: Actor) -> Rect:
    side = BUBBLE_SIDE * view.side
    return Rect(0, 0, side, side).move_to(center=view.pixel(_bubble_centre(actor)))


def _bubble_centre(actor: Actor) -> Vector2:
    return face_centre(actor) + Vector2(1, -1) * (0.35 * actor.piece.size + 0.1)
