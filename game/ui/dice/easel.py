"""Where everything goes in the tray's rectangle, and how each thing is painted there. Units are pixels."""

from dataclasses import dataclass

import pygame
from pygame import FRect, Rect, Vector2

from game.text.translator import Translator
from game.ui.dice import ledger
from game.ui.dice.felt import RIM, tray_picture
from game.ui.dice.marks import FLASH, chip_picture, lettering, stamp
from game.ui.dice.poses import Pose
from game.ui.dice.scatter import Flight, Pen
from game.ui.dice.sprites import die_picture, resting, silhouette
from game.ui.dice.tally import Chip, Tally
from game.ui.dice.tumble import REST
from game.ui.icons import icon
from game.ui.theme import GOLD, TONES, Typeface
from game.view.dice import DieLook, Verdict
from game.view.message import Tone

# In design units.
_TALLY_HEIGHT = 95
_ROW_HEIGHT = 30
_ROWS_HEIGHT = 62
_LEDGERS_HEIGHT = 2 * ledger.STRIP_HEIGHT
_LABEL_WIDTH = 66
_SMALLEST_CHIP = 19
_MARGIN = 4
_WAITING_DIE = 42
_WAITING_ROW = 6
"""A larger pool takes several rows, so that its dice stay legible."""

_EMBLEM = (2, 26, 20)
_SHADOW = (0, 6, 4)
_HALO = (255, 196, 70)
_DIMMED = (124, 130, 138)
_PEN_GROUND = (2, 14, 12, 110)


@dataclass(frozen=True, slots=True)
class Slot:
    """Where a chip is, and how wide."""

    centre: Vector2
    size: float

    def towards(self, other: "Slot", share: float) -> "Slot":
        return Slot(self.centre.lerp(other.centre, share), pygame.math.lerp(self.size, other.size, share))

    def swollen(self, factor: float) -> "Slot":
        return Slot(self.centre, self.size * factor)


class Easel:
    def __init__(self, translate: Translator, size: tuple[int, int], scale: float) -> None:
        self._translate = translate
        self.scale = scale
        self.canvas = pygame.Surface(size, pygame.SRCALPHA)
        least = round(4 * RIM * scale)
        self._tray = Rect(0, 0, max(least, size[0]), max(least, size[1] - round(_TALLY_HEIGHT * scale)))
        self._picture = tray_picture(self._tray.size, scale)
        self.felt = FRect(self._tray).inflate(-2 * (RIM + 2) * scale, -2 * (RIM + 1) * scale)

    def slots(self, tally: Tally) -> dict[int, Slot]:
        """The place of each chip, by key."""
        rows, bands = tally.rows(), self._bands(tally)
        slots = self._row_slots(tally, {index: chips for index, chips in rows.items() if not tally.has_ledger(index)})
        for index in filter(tally.has_ledger, rows):
            for chip, column in zip(rows[index], self._columns(tally, index, bands[index]), strict=False):
                box = ledger.chip_box(column, above_entry=index in tally.tables)
                slots[chip.key] = Slot(Vector2(box.center), 0.96 * min(box.size))
        return slots

    def _row_slots(self, tally: Tally, rows: dict[int, list[Chip]]) -> dict[int, Slot]:
        """Crowded chips shrink, then overlap."""
        if not any(rows.values()):
            return {}
        bands = self._bands(tally)
        left = max(self._label(tally, index, band).width for index, band in bands.items()) + 3 * _MARGIN * self.scale
        room = self._tray.width - left - _MARGIN * self.scale
        longest = max(map(len, rows.values()))
        size = min(next(iter(bands.values())).height * 0.92, max(room / longest, _SMALLEST_CHIP * self.scale))
        pitches = {index: min(size * 1.04, (room - size) / max(1, len(chips) - 1)) for index, chips in rows.items()}
        return {
            chip.key: Slot(Vector2(left + size / 2 + column * pitches[index], bands[index].centery), size)
            for index, chips in rows.items()
            for column, chip in enumerate(chips)
        }

    def inside(self, slot: Slot) -> Slot:
        """The slot, moved if need be to leave room for sparks round it."""
        return Slot(Vector2(min(slot.centre.x, self._tray.right - 0.8 * slot.size), slot.centre.y), slot.size)

    def backdrop(self, tally: Tally) -> None:
        """Start afresh, with the bare tray and the labelled rows."""
        self.canvas.fill((0, 0, 0, 0))
        self.canvas.blit(self._picture, (0, 0))
        for index, band in self._bands(tally).items():
            pygame.draw.rect(self.canvas, (4, 4, 10, 150), band, border_radius=round(5 * self.scale))
            label = self._label(tally, index, band)
            self.canvas.blit(label, label.get_rect(midleft=(1.5 * _MARGIN * self.scale, band.centery)))

    def ledgers(self, before: Tally, after: Tally, share: float) -> None:
        """The numbers to meet and the tables. What is new in them fades in as `share` goes from 0 to 1."""
        bands = self._bands(after)
        for index, need in after.needs.items():
            ledger.draw_need(self.canvas, bands[index], need, self.scale, 1 if index in before.needs else share)
        for index, table in after.tables.items():
            old = before.tables.get(index)
            columns = self._columns(after, index, bands[index])
            for hits, (entry, column) in enumerate(zip(table.entries, columns, strict=False), 1):
                light = pygame.math.lerp(old is not None and old.hits == hits, table.hits == hits, share)
                text = self._translate(entry.text)
                ledger.draw_entry(self.canvas, column, text, entry.icon, 1 if old else share, light)

    def pen(self, pen: Pen, opacity: float) -> None:
        box, colour = Rect(pen.heading.union(pen.floor)), TONES[pen.group.tone]
        picture, corner = pygame.Surface(box.size, pygame.SRCALPHA), round(6 * self.scale)
        pygame.draw.rect(picture, _PEN_GROUND, picture.get_rect(), border_radius=corner)
        pygame.draw.rect(picture, (*colour, 190), picture.get_rect(), max(1, round(self.scale)), border_radius=corner)
        stamp(self.canvas, picture, Vector2(box.center), opacity)
        room = (max(1, round(0.92 * box.width)), round(pen.heading.height))
        label = lettering(self._translate(pen.group.label), Typeface.BOLD, round(15 * self.scale), colour, room)
        stamp(self.canvas, label, Vector2(pen.heading.center) + Vector2(0, self.scale), opacity)

    def waiting(self, pools: tuple[tuple[DieLook, ...], ...]) -> None:
        """Dice not thrown yet: in tidy rows and faint, so as not to be taken for a roll. With none, the bell."""
        rows = [pool[at : at + _WAITING_ROW] for pool in pools for at in range(0, len(pool), _WAITING_ROW)]
        if not rows:
            emblem = icon("ringing-bell", round(self.felt.height * 0.6), _EMBLEM).copy()
            emblem.set_alpha(70)
            self.canvas.blit(emblem, emblem.get_rect(center=self.felt.center))
        for row, pool in enumerate(rows):
            across, down = self.felt.width / max(map(len, rows)), self.felt.height / len(rows) / 1.25
            pitch = min(_WAITING_DIE * self.scale, across, down)
            for column, look in enumerate(pool):
                die = die_picture(look, round(pitch * 0.94)).copy()
                die.set_alpha(165)
                offset = Vector2(column - (len(pool) - 1) / 2, 1.25 * (row - (len(rows) - 1) / 2)) * pitch
                self.canvas.blit(die, die.get_rect(center=self.felt.center + offset))

    def dice(self, poses: list[Pose]) -> None:
        """All the shadows and haloes, then the lowest die first."""
        poses = sorted((pose for pose in poses if pose.opacity > 0), key=lambda pose: pose.lift)
        self.canvas.set_clip(self._tray.inflate(-self.scale * RIM, -self.scale * RIM))
        for pose in poses:
            offset = Vector2(0.08 + 0.3 * pose.lift, 0.13 + 0.25 * pose.lift) * pose.edge
            # In tenths, so that the cache holds them all.
            opacity = round(min(0.8 - 0.45 * pose.lift, pose.opacity), 1)
            stamp(self.canvas, silhouette(pose.die.tumble, pose.edge, _SHADOW, opacity), pose.ground + offset)
        for pose in poses:
            if pose.light > 0:
                stamp(self.canvas, silhouette(pose.die.tumble, pose.edge * 1.14, _HALO, 1), pose.ground, pose.light)
        self.canvas.set_clip(self._tray)
        for pose in poses:
            stamp(self.canvas, _picture(pose), pose.ground - Vector2(0, 0.2 * pose.lift * pose.edge), pose.opacity)
        self.canvas.set_clip(None)

    def glowing_die(self, flight: Flight, glow: float) -> None:
        stamp(self.canvas, silhouette(flight.die.tumble, flight.edge * 1.22, FLASH, 1), flight.end, glow)
        picture = resting(flight.die, flight.edge).copy()
        picture.fill([round(level * 0.3 * glow) for level in FLASH], special_flags=pygame.BLEND_RGB_ADD)
        stamp(self.canvas, picture, flight.end)

    def chip(self, chip: Chip, slot: Slot, opacity: float = 1.0) -> None:
        stamp(self.canvas, chip_picture(chip.symbol, chip.fate, max(1, round(slot.size))), slot.centre, opacity)

    def caption(self, tally: Tally, arrival: float) -> None:
        """The line beneath the rows, which rises into place as `arrival` goes from 0 to 1."""
        if tally.caption is None:
            return
        top = max((band.bottom for band in self._bands(tally).values()), default=self._tray.bottom)
        depth = min((self.canvas.height - top) / (len(tally.above) + 1), 50 * self.scale)
        for row, verdict in enumerate((*tally.above, tally.caption)):
            room = Rect(0, top + row * depth, self._tray.width, depth)
            self._verdict(verdict, room, arrival if row == len(tally.above) else 1)

    def _verdict(self, verdict: Verdict, room: Rect, arrival: float) -> None:
        text, tone = self._translate(verdict.text), verdict.tone
        size = round((16 if tone in (Tone.PLAIN, Tone.MUTED, Tone.ACCENT) else 19) * self.scale)
        picture = lettering(text, Typeface.BOLD, size, TONES[tone], room.size)
        stamp(self.canvas, picture, Vector2(room.center) + Vector2(0, 8 * self.scale * (1 - arrival) ** 2), arrival)

    def _bands(self, tally: Tally) -> dict[int, FRect]:
        """The strip of each handful that has a row."""
        rows = tally.rows()
        tall = any(map(tally.has_ledger, rows))
        each, together = (ledger.STRIP_HEIGHT, _LEDGERS_HEIGHT) if tall else (_ROW_HEIGHT, _ROWS_HEIGHT)
        depth = min(each, together / max(1, len(rows))) * self.scale
        top = self._tray.bottom + _MARGIN * self.scale
        return {index: FRect(0, top + row * depth, self._tray.width, depth * 0.94) for row, index in enumerate(rows)}

    def _columns(self, tally: Tally, handful: int, band: FRect) -> list[FRect]:
        entries = tally.tables[handful].entries if handful in tally.tables else ()
        return ledger.columns(band, max(len(entries), len(tally.rows()[handful])), self.scale)

    def _label(self, tally: Tally, handful: int, band: FRect) -> pygame.Surface:
        width = ledger.LABEL_WIDTH if tally.has_ledger(handful) else _LABEL_WIDTH
        room = (round(width * self.scale), round(band.height))
        text = self._translate(tally.handfuls[handful].label)
        return lettering(text, Typeface.BOLD, round(13 * self.scale), GOLD, room)


def _picture(pose: Pose) -> pygame.Surface:
    if pose.frame == REST and not pose.lift:
        picture = resting(pose.die, pose.edge)
    else:
        picture = pose.die.picture(pose.frame, pose.edge * (1 + 0.3 * pose.lift))
    if pose.light < 0:
        shade = pygame.Surface(picture.size, pygame.SRCALPHA)
        shade.fill(pygame.Color("white").lerp(_DIMMED, -pose.light))
        shade.blit(picture, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        return shade
    return picture
