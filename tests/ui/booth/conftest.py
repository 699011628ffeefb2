import pytest

from game.ui.booth.choice import OfferScene


@pytest.fixture(autouse=True)
def cards_with_no_pictures(monkeypatch):
    """Painting a map takes longer than most of these tests."""
    monkeypatch.setattr(OfferScene, "paint_a_picture", lambda page: False)
