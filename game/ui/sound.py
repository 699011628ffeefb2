"""Sound effects, which `assets/source/sounds.py` synthesises."""

import pygame

from game.paths import ASSETS

_CHANNELS = 16


class Sounds:
    """Plays the files of `assets/sounds` by name. With no audio device it is silent."""

    def __init__(self) -> None:
        self._muted = False
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        try:
            pygame.mixer.init()
        except (pygame.error, NotImplementedError):  # The latter, from a pygame built without its mixer.
            return
        pygame.mixer.set_num_channels(_CHANNELS)
        self._sounds = {path.stem: pygame.mixer.Sound(path) for path in (ASSETS / "sounds").glob("*.wav")}

    @property
    def muted(self) -> bool:
        """Muting also ends whatever is sounding."""
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        if muted and self._sounds:
            pygame.mixer.stop()

    def play(self, name: str, volume: float = 1.0) -> None:
        """`volume` goes from 0 to 1. An unknown name is silent, and so is a sound that finds every channel busy."""
        if self._muted or name not in self._sounds:
            return
        if channel := pygame.mixer.find_channel():
            channel.play(self._sounds[name])
            channel.set_volume(pygame.math.clamp(volume, 0, 1))
