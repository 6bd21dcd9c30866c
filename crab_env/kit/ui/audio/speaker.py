"""Plays a game's effects, if there is anything to play them on."""

import io
import time
import wave
from collections.abc import Mapping
from typing import Final

import numpy as np
import pygame

from crab_env.kit.ui.audio.synth import RATE, Recipe, Samples

VOICES: Final = 16
# At four times the speed the same thing can happen many times a second.
REPEAT_GAP: Final = 0.09  # seconds
LONG_EFFECT: Final = 1.5  # seconds: longer ones never play over themselves


class Speaker:
    """Off until `turn_on`. With no audio device it stays off, and `failed` says so."""

    def __init__(self, effects: Mapping[str, Recipe], volume: float = 0.7) -> None:
        self._effects = effects
        self.on = False
        self.failed = False
        self._volume = 0.0
        self._clips: dict[str, pygame.mixer.Sound] = {}
        self._quiet_until: dict[str, float] = {}
        self._looping: str | None = None
        self.volume = volume

    @property
    def volume(self) -> float:
        """From 0 to 1."""
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = min(1.0, max(0.0, volume))
        for clip in self._clips.values():
            clip.set_volume(self._volume)

    def turn_on(self) -> bool:
        """Open the audio device, and say whether that worked."""
        try:
            pygame.mixer.init(RATE)
        except (pygame.error, NotImplementedError):  # the second from a pygame built without sound
            self.on, self.failed = False, True
            return False
        pygame.mixer.set_num_channels(VOICES)
        pygame.mixer.set_reserved(1)  # for the loop
        self._clips = {name: _clip(recipe()) for name, recipe in self._effects.items()}
        self.on, self.failed, self.volume = True, False, self._volume
        return True

    def turn_off(self) -> None:
        if self.on:
            self._clips.clear()
            self._quiet_until.clear()
            self._looping = None
            pygame.mixer.quit()
        self.on = False

    def play(self, effect: str) -> bool:
        """Play an effect by name, and say whether it was heard."""
        now = time.monotonic()
        if not self.on or now < self._quiet_until.get(effect, 0):
            return False
        clip = self._clips[effect]
        seconds = clip.get_length()
        self._quiet_until[effect] = now + (seconds if seconds > LONG_EFFECT else REPEAT_GAP)
        clip.play()
        return True

    def loop(self, effect: str | None) -> None:
        """Play this over and over in place of the last, or with None, nothing."""
        if self.on and effect != self._looping:
            self._looping = effect
            if effect is None:
                pygame.mixer.Channel(0).stop()
            else:
                pygame.mixer.Channel(0).play(self._clips[effect], loops=-1)


def _clip(samples: Samples) -> pygame.mixer.Sound:
    """By way of a file, which the mixer converts to whatever format the device has."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes((samples * np.iinfo(np.int16).max).astype(np.int16).tobytes())
    file.seek(0)
    return pygame.mixer.Sound(file)
