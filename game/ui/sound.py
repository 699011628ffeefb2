"""Sound effects and ambiences, which `assets/source/sounds.py` synthesises."""

from enum import Enum

import pygame

from game.paths import ASSETS

_RATE = 22_050
"""That of the effects' files, so that they load without being resampled."""
_EFFECT_CHANNELS = 16
_FADE_SECONDS = 1.2


class Ambience(Enum):
    """A loop, by the name of its file."""

    INFILTRATION = "infiltration"
    COMBAT = "combat"


class Sounds:
    """Plays the files of `assets/sounds` by name. With no audio device it is silent."""

    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._effects_volume = self._ambience_volume = 1.0
        self._levels = dict.fromkeys(Ambience, 0.0)
        self._just_played: set[str] = set()
        try:
            pygame.mixer.init(_RATE)
        except (pygame.error, NotImplementedError):  # The latter, from a pygame built without its mixer.
            return
        pygame.mixer.set_num_channels(len(Ambience) + _EFFECT_CHANNELS)
        pygame.mixer.set_reserved(len(Ambience))
        self._sounds = {path.stem: pygame.mixer.Sound(path) for path in (ASSETS / "sounds").glob("*.wav")}

    def set_volumes(self, effects: float, ambience: float) -> None:
        """From 0 to 1. Silence for both also ends whatever is sounding."""
        self._effects_volume, self._ambience_volume = effects, ambience
        if self._sounds and not (effects or ambience):
            pygame.mixer.stop()

    def play(self, name: str, volume: float = 1.0) -> None:
        """`volume` goes from 0 to 1. An unknown name is silent, and so is a sound that finds every channel busy.

        A sound starts once a frame at most, or a walk played at once would add its steps up to a bang.
        """
        if name in self._sounds and self._effects_volume and name not in self._just_played:
            self._just_played.add(name)
            if channel := self._sounds[name].play():
                channel.set_volume(pygame.math.clamp(volume, 0, 1) * self._effects_volume)

    def update(self, seconds: float, wanted: Ambience | None) -> None:
        """Call on every frame. The `wanted` loop fades in while any other fades out."""
        self._just_played.clear()
        for number, ambience in enumerate(Ambience):
            step = seconds / _FADE_SECONDS * (1 if ambience is wanted else -1)
            level = self._levels[ambience] = pygame.math.clamp(self._levels[ambience] + step, 0, 1)
            if loop := self._sounds.get(ambience.value):
                # Square roots keep the loudness even in the middle of a cross-fade.
                _keep_looping(pygame.mixer.Channel(number), loop, level**0.5 * self._ambience_volume)


def _keep_looping(channel: pygame.mixer.Channel, loop: pygame.mixer.Sound, volume: float) -> None:
    loop.set_volume(volume)
    if not volume:
        channel.stop()
    elif not channel.get_busy():
        channel.play(loop, loops=-1)
