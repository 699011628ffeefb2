"""The picture of a playing card."""

import pygame
import pytest

from game.text.translator import translator
from game.ui.cards import CARD_SIZE, card_picture
from game.view.cards import CardFace, Perk


def pixels(card, width=112):
    return pygame.image.tobytes(card_picture(card, width, translator("en")), "RGBA")


@pytest.mark.parametrize("width", [8, 112, 224])
def test_any_words_fit_a_card_of_any_size(width):
    card = CardFace("{x}" * 99, "\0 word" * 99, perks=(Perk("hearts", "+1", ""),) * 9)
    assert card_picture(card, width, translator("en")).size == (width, round(width * CARD_SIZE[1] / CARD_SIZE[0]))


def test_a_back_tells_nothing_of_the_words():
    assert pixels(CardFace("Ace", "Wins.", face_up=False)) == pixels(CardFace("Two", face_up=False))


@pytest.mark.parametrize("size", [(1, 300), (300, 1), (64, 64)])
def test_a_designers_picture_fills_the_window(tmp_path, size):
    picture = pygame.Surface(size)
    picture.fill("magenta")
    pygame.image.save(picture, path := tmp_path / "art.png")
    red, green, blue, _ = card_picture(CardFace("Art", image=str(path)), 112, translator("en")).get_at((56, 60))
    assert min(red, blue) > 240 > 10 > green


def test_a_picture_that_cannot_be_read_leaves_the_icon(tmp_path):
    assert pixels(CardFace("Art", image=str(tmp_path / "missing.png"))) == pixels(CardFace("Art"))
