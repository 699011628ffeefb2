import wave

import numpy as np
import pygame
import pytest

from game.paths import ASSETS
from game.ui.sound import Sounds

NAMES = (
    *("bell", "dice", "step", "door", "blow", "block", "arrow", "pebble", "chest"),
    *("lever", "suspicion", "alert", "fall", "potion", "victory", "defeat", "click"),
    *("gunshot", "flame", "explosion"),
)


@pytest.fixture(autouse=True)
def closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_gentle_and_starts_and_ends_in_silence(name):
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        assert file.getnchannels() == 1
        samples = np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768
    assert 0.1 < np.abs(samples).max() < 0.7
    assert samples[0] == samples[-1] == 0
    assert abs(samples.mean()) < 0.005


def test_each_playing_has_its_own_volume():
    sounds = Sounds()
    sounds.play("bell", 0.5)
    sounds.play("bell", 7)
    assert [pygame.mixer.Channel(index).get_volume() for index in (0, 1)] == [0.5, 1]


def test_muting_ends_what_is_sounding_and_starts_nothing():
    sounds = Sounds()
    sounds.play("bell")
    assert pygame.mixer.get_busy()
    sounds.muted = True
    sounds.play("bell")
    assert not pygame.mixer.get_busy()


def test_an_unknown_name_is_silent():
    Sounds().play("trumpet")
    assert not pygame.mixer.get_busy()


def test_more_sounds_than_channels_leave_the_bell_ringing():
    sounds = Sounds()
    sounds.play("bell")
    bell = pygame.mixer.Channel(0).get_sound()
    for _ in range(40):
        sounds.play("defeat")
    assert pygame.mixer.Channel(0).get_sound() is bell


def test_it_runs_with_no_audio_device(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    sounds = Sounds()
    sounds.play("bell")
    sounds.muted = True
    assert pygame.mixer.get_init() is None
