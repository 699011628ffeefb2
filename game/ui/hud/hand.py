"""Bottom centre, in a game of cards: the slots that are cards, fanned beside a short bar of the others."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from game.ui.cards import CARD_SIZE
from game.ui.hud.bar import HOTKEYS, action_bar, hotkey, tip_of
from game.ui.hud.fan import PITCH, Pose, aura, fanned, posed, turning
from game.ui.hud.regions import GAP, HAND_HEIGHT, foot, over_strip
from game.ui.input import Pixel
from game.ui.motion import Motion
from game.ui.theme import BLACK, IVORY, TONES, Colour
from game.ui.tokens import token
from game.ui.widgets import Box, Hotspot, State, Style, Tip, Widget
from game.view.cards import CardFace
from game.view.message import Joined, Tone, Toned
from game.view.panels import Slot

_HEADROOM = 6
"""Into which a card rises. At its foot, the hand reaches into the screen's margin."""
_AGILITY = 15
_DEAL_SECONDS = 0.07
_PORTRAIT = 34
_USUAL_HAND = 4
_ZOOM_STEPS = 25
"""Angles and zooms are coarse, so that a card that has nearly arrived is not turned afresh on every frame."""


@dataclass(eq=False)
class CardButton(Widget):
    """Where a card takes the pointer and the focus. The hand draws it, since it moves."""

    on_press: Callable[[], object]

    pressable = True

    def press(self, pixel: Pixel | None) -> None:
        self.on_press()

    def draw(self, surface: pygame.Surface, state: State) -> None:
        pass


@dataclass(slots=True)
class _Held:
    slot: Slot
    face: CardFace
    hotkey: int
    rest: Pose
    pose: Pose
    wait: float = 0.0


class HandPanel:
    """It follows each card by its slot's key: a new one is dealt, and a missing one leaves."""

    def __init__(self, on_press: Callable[[str], object]) -> None:
        self._on_press = on_press
        self._held: dict[str, _Held] = {}
        self._leaving: list[_Held] = []
        self._pointed: str | None = None
        self.chosen: str | None = None
        """The key of the card that is in hand, or about to be spent."""
        self.source: tuple[str, Pose, CardFace] | None = None
        """The key of a card that comes from a deck on show, where that lies, and its back."""

    def build(
        self, style: Style, room: Box, slots: Sequence[Slot], selected: str | None, numbered: bool
    ) -> list[Widget]:
        """With no cards among the slots, this is the plain bar. The first widget marks the top."""
        cards = [(index, slot, slot.card) for index, slot in enumerate(slots) if slot.card]
        if not cards:
            self._hold([])
            return action_bar(style, room, slots, selected, self._on_press, numbered)
        width = min(room.width, PITCH * (_USUAL_HAND if len(slots) > len(cards) else len(cards)) + GAP)
        spread = foot(room, HAND_HEIGHT, width).move_to(height=CARD_SIZE[1] + 2 * _HEADROOM)
        bar = action_bar(style, room.move_to(width=room.width - width - GAP), slots, selected, self._on_press, numbered)
        if bar:
            shift = (room.width - width - GAP - bar[0].box.width) / 2
            spread.right = room.right - shift
        places = fanned(spread.inflate(-GAP, 0), len(cards))
        self._hold(
            [
                _Held(slot, face, index if numbered else HOTKEYS, place, place)
                for (index, slot, face), place in zip(cards, places, strict=True)
            ]
        )
        for widget in bar:
            widget.tip_floor = over_strip(spread)
        return [
            Hotspot(style, spread),  # A click that misses a card, as the hand closes up, must not reach the board.
            *bar,
            *(self._button(style, it, spread) for it in self._held.values()),
        ]

    def update(self, seconds: float, motion: Motion, pointed: str | None) -> None:
        self._pointed, seconds = pointed, seconds * max(1, motion.pace)
        share = 1 if motion.reduced else 1 - math.exp(-_AGILITY * seconds)
        for held in (*self._held.values(), *self._leaving):
            held.wait = 0 if motion.reduced else held.wait - seconds
            if held.wait <= 0:
                held.pose = held.pose.towards(self._goal(held), share)
        self._leaving = [held for held in self._leaving if held.pose.opacity > 0.05]

    def paint_ahead(self, style: Style) -> None:
        """The cards as they will lie, and their back."""
        for held in self._held.values():
            for face in self._back(held), held.face:
                posed(style, face, round(held.rest.angle), 1, dim=held.slot.refusal is not None)

    def draw(self, surface: pygame.Surface, style: Style) -> None:
        in_order = sorted(self._held.values(), key=lambda held: held.pose.zoom * (held.pose.zoom > 1))
        for held in (*self._leaving, *in_order):
            if held.wait <= 0:
                self._draw_card(surface, style, held)

    def _button(self, style: Style, held: _Held, spread: Box) -> Widget:
        slot, box = held.slot, Box((0, 0), CARD_SIZE).move_to(center=(held.rest.x, spread.centery))
        perks = (Joined((Toned(it.value, Tone.ACCENT), it.label), " · " if it.value else "") for it in held.face.perks)
        tip = Tip(slot.label, (*tip_of(slot).lines, *perks))
        press = partial(self._on_press, slot.key)
        return CardButton(style, box, press, key=slot.key, tip=tip, tip_floor=over_strip(spread), refusal=slot.refusal)

    def _hold(self, cards: list[_Held]) -> None:
        """One card that goes by itself has been played, and rises. Several are put away, and sink."""
        before, self._held = self._held, {held.slot.key: held for held in cards}
        gone = [held for key, held in before.items() if key not in self._held]
        for held in gone:
            held.rest = held.rest._replace(y=held.rest.y + (-110 if len(gone) == 1 else 150), opacity=0)
        self._leaving += gone
        dealt = 0
        for key, held in self._held.items():
            if key in before:
                held.pose, held.wait = before[key].pose, before[key].wait
            elif self.source and self.source[0] == key:
                held.pose = self.source[1]
            else:
                held.pose = Pose(held.rest.x + 50, held.rest.y + 170, -14, turn=0)
                held.wait, dealt = dealt * _DEAL_SECONDS, dealt + 1

    def _goal(self, held: _Held) -> Pose:
        if held.rest.opacity and held.slot.key == self.chosen:
            return held.rest.raised(7, 1.04)
        if held.rest.opacity and held.slot.key == self._pointed:
            return held.rest.raised(9, 1.15)
        return held.rest

    def _draw_card(self, surface: pygame.Surface, style: Style, held: _Held) -> None:
        pose, slot = held.pose, held.slot
        centre = pygame.Vector2(pose.x, pose.y) * style.scale
        angle, zoom = round(pose.angle), round(pose.zoom * _ZOOM_STEPS) / _ZOOM_STEPS
        face = held.face if pose.turn > 0.5 else self._back(held)
        picture = turning(posed(style, face, angle, zoom, dim=slot.refusal is not None), pose)
        is_flat = pose.turn > 0.9 and pose.opacity == 1
        for layer in (aura(style.scale, self._light(slot), angle, zoom), picture) if is_flat else (picture,):
            surface.blit(layer, layer.get_rect(center=centre))
        if is_flat and (slot.portrait or held.hotkey < HOTKEYS):
            sign = token(slot.portrait, style.px(_PORTRAIT)) if slot.portrait else hotkey(style, held.hotkey)
            corner = pygame.Vector2((41, 8) if slot.portrait else (45, 12)).rotate(-angle) * zoom * style.scale
            surface.blit(sign, sign.get_rect(center=centre + corner))

    def _back(self, held: _Held) -> CardFace:
        if self.source and self.source[0] == held.slot.key:
            return self.source[2]
        return CardFace("", face_up=False)

    def _light(self, slot: Slot) -> Colour:
        return TONES[Tone.ACCENT] if slot.key == self.chosen else IVORY if slot.key == self._pointed else BLACK
