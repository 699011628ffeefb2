import wave

import numpy as np
import pygame
import pytest

from game.paths import ASSETS
from game.ui.sound import Ambience, Sounds

FIRST_EFFECT = len(Ambience)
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
    sounds.set_volumes(0.25, 1)
    sounds.play("defeat", 7)
    assert [pygame.mixer.Channel(FIRST_EFFECT + index).get_volume() for index in (0, 1)] == [0.5, 0.25]


def test_a_sound_starts_once_a_frame():
    sounds = Sounds()
    sounds.play("bell")
    sounds.play("bell")
    assert not pygame.mixer.Channel(FIRST_EFFECT + 1).get_busy()


@pytest.mark.parametrize("ambience", Ambience)
def test_an_ambience_is_quiet_and_has_no_seam_as_the_mixer_plays_it(ambience):
    Sounds().update(1, ambience)
    loop = pygame.mixer.Channel(list(Ambience).index(ambience)).get_sound()
    samples = pygame.sndarray.array(loop)[:, 0] / 32768
    seam = np.concatenate([samples[-40:], samples[:40]])
    assert 0.05 < np.abs(samples).max() < 0.25
    assert np.abs(np.diff(seam)).max() <= np.percentile(np.abs(np.diff(samples)), 90)


def test_ambiences_cross_fade_and_stop():
    sounds = Sounds()
    channels = [pygame.mixer.Channel(index) for index in range(len(Ambience))]
    for seconds, wanted, heard in (
        (2, Ambience.INFILTRATION, [True, False]),
        (0.5, Ambience.COMBAT, [True, True]),
        (1, Ambience.COMBAT, [False, True]),
        (2, None, [False, False]),
    ):
        sounds.update(seconds, wanted)
        assert [channel.get_busy() for channel in channels] == heard


def test_muting_ends_what_is_sounding_and_starts_nothing():
    sounds = Sounds()
    sounds.play("bell")
    assert pygame.mixer.get_busy()
    sounds.set_volumes(0, 0)
    sounds.update(1, Ambience.COMBAT)
    sounds.play("bell")
    assert not pygame.mixer.get_busy()


def test_an_unknown_name_is_silent():
    Sounds().play("trumpet")
    assert not pygame.mixer.get_busy()


def test_more_sounds_than_channels_leave_the_bell_ringing():
    sounds = Sounds()
    sounds.play("bell")
    bell = pygame.mixer.Channel(FIRST_EFFECT).get_sound()
    for _ in range(40):
        sounds.update(0, None)
        sounds.play("defeat")
    assert pygame.mixer.Channel(FIRST_EFFECT).get_sound() is bell


def test_it_runs_with_no_audio_device(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    sounds = Sounds()
    sounds.play("bell")
    sounds.set_volumes(0, 0)
    sounds.update(1, Ambience.COMBAT)
    assert pygame.mixer.get_init() is None
