import pygame
import pytest

from game.ui.tokens import LIVERIES, token
from game.view.stage import Portrait


def content(surface):
    return pygame.image.tobytes(surface, "RGBA")


@pytest.mark.parametrize("diameter", [1, 2, 37, 64])
def test_a_token_has_the_size_asked_for(diameter):
    assert token(Portrait("hood", 0), diameter).size == (diameter, diameter)


def test_sides_differ_in_outline_as_well_as_in_colour():
    tokens = [token(Portrait("hood", team), 48) for team in range(len(LIVERIES))]
    assert len({tuple(pygame.mask.from_surface(each).outline()) for each in tokens}) == len(LIVERIES)


def test_a_picture_is_cropped_into_the_disc(tmp_path):
    picture = pygame.Surface((90, 30))
    picture.fill("green")
    pygame.image.save(picture, tmp_path / "face.png")
    face = token(Portrait("hood", 0, image=str(tmp_path / "face.png")), 48)
    assert face.get_at((24, 24)).g > 240
    assert face.get_at((2, 2)).a == 0


def test_an_unreadable_picture_gives_way_to_the_icon(tmp_path):
    (tmp_path / "face.png").write_text("not a picture")
    broken = token(Portrait("hood", 0, image=str(tmp_path / "face.png")), 48)
    assert content(broken) == content(token(Portrait("hood", 0), 48))
