import pytest

from tests.storage.tiled.fuzz import MAPS, SAMPLES, fuzz, use


@pytest.mark.parametrize("name", MAPS)
def test_the_samples_are_sound_before_any_damage(name):
    use(SAMPLES / name)


def test_damage_gives_no_traceback_and_no_hang():
    assert fuzz(range(150)) == {}
