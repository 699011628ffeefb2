"""Between a game at the screen and its save."""

from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pygame

from game.match.match import Match
from game.storage.lessons import with_its_lesson
from game.storage.problems import FileError
from game.storage.saves import SavedGame, Seats, write_save
from game.storage.saves.scenarios import stand_in
from game.storage.scenario import Scenario
from game.storage.tiled.images import image_size
from game.ui.board.tiles import MapPainter
from game.ui.png import encoded
from game.ui.session import Seating, Session

THUMBNAIL_SIZE = (400, 225)


def seats_of(session: Session) -> Seats:
    seating = session.seating
    return Seats(dict(seating.players), seating.people, seating.reverse, session.in_place)


def session_with(scenario: Scenario, seats: Seats, match: Match) -> Session:
    session = Session(scenario, Seating(seats.players, seats.people, seats.reverse), match.seed, seats.in_place)
    session.match = match
    return session


def resumed(saved: SavedGame, match: Match) -> Session:
    """`match` is the save's. A map whose images turn out to be damaged gives way to plain tiles."""
    scenario = with_its_lesson(saved.scenario)
    try:
        MapPainter(scenario.tiled_map)
    except FileError:
        scenario = replace(scenario, tiled_map=stand_in(scenario.tiled_map, scenario.start.setup.board))
    return session_with(scenario, saved.seats, match)


def save_session(path: Path, session: Session, name: str = "") -> None:
    """Raises `FileError`."""
    write_save(path, session.scenario, seats_of(session), session.match, name=name, thumbnail=session.thumbnail)


def thumbnail_of(canvas: pygame.Surface, area: pygame.Rect) -> bytes:
    """The middle of the area, as a small JPEG picture."""
    middle = pygame.Rect((0, 0), THUMBNAIL_SIZE).fit(area).clip(canvas.get_rect())
    # Smoothing every pixel of the screen would take half a frame.
    rough = pygame.transform.scale(canvas.subsurface(middle), [2 * side for side in THUMBNAIL_SIZE])
    return encoded(pygame.transform.smoothscale(rough, THUMBNAIL_SIZE), "jpg")


def picture_of(thumbnail: bytes) -> pygame.Surface | None:
    try:
        if max(image_size(Path(), thumbnail)) <= max(THUMBNAIL_SIZE):
            return pygame.image.load(BytesIO(thumbnail)).convert(pygame.Surface((1, 1), depth=32))
    except (FileError, pygame.error):
        pass
    return None
