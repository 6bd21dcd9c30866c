"""One calypso, on a marimba over a bass and a shaker. The surge plays it faster and higher."""

from functools import cache
from typing import Final

import numpy as np

from crab_env.kit.ui.audio.synth import RATE, Samples, mixed, noise, pitch, struck, tone

MARIMBA: Final = ((1.0, 1.0), (4.0, 0.14))
PLUCKED: Final = ((1.0, 1.0), (2.0, 0.4))
#: A line is a bar: its chord's root, then eight half beats. All are semitones, and a dot rests.
SCORE: Final = """
     0 |  4  .  7  4  .  0  2  4
     5 |  5  .  9  5  .  .  0  .
    -5 |  2  .  7  2  . -1  0  2
     0 |  4  .  .  0  .  . -5  .
     0 |  4  .  7  4  .  0  2  4
     5 |  5  .  9 12  .  9  .  5
    -5 |  7  .  5  2  . -1  .  2
     0 |  0  .  .  .  .  .  .  .
     5 |  9  9  .  9  . 12  9  .
     0 |  7  7  .  7  .  4  0  .
    -5 |  5  5  .  5  .  2 -1  2
     0 |  4  .  5  7  .  .  .  .
     5 |  9  9  .  9  . 12 14  .
     0 | 12  .  7  4  .  7  .  4
    -5 |  2  .  7  5  .  2 -1  .
     0 |  0  .  . -5  .  0  .  .
"""
STEPS: Final = 8  # to a bar
BASS: Final = {0: 0, 3: 4, 6: 7}  # by step, semitones over the root
STRUMS: Final = (1, 2, 5, 7)  # steps


def _calypso(beats_a_minute: float, key: int) -> Samples:
    step = 30 / beats_a_minute

    @cache
    def note(semitones: int, steps: float, loudness: float) -> Samples:
        timbre = PLUCKED if semitones < -12 else MARIMBA
        return loudness * struck(tone(steps * step, [pitch(semitones + key)], timbre), 2.5)

    shaker, bars, parts = struck(noise(0.07, 7000), 4), SCORE.strip().splitlines(), []
    for number, bar in enumerate(bars):
        first, _, *melody = bar.split()
        root = int(first)
        for place, written in enumerate(melody):
            sounds = [shaker * (0.1 if place % 2 else 0.2)]
            if written != ".":
                sounds.append(note(int(written), 2.5, 1))
            if place in BASS:
                sounds.append(note(root + BASS[place] - 24, 2.5, 0.9))
            if place in STRUMS:
                sounds += [note((root + up) % 12 - 12, 0.9, 0.2) for up in (0, 4, 7)]
            parts += [((number * STEPS + place) * step, sound) for sound in sounds]
    # What rings on past the end is heard over the start, so that the loop has no seam.
    length = round(len(bars) * STEPS * step * RATE)
    played = mixed(0.2, *parts, (length / RATE, np.zeros(1)))
    played[: len(played) - length] += played[length:]
    return played[:length]


def calypso() -> Samples:
    return _calypso(116, 0)


def hurried_calypso() -> Samples:
    return _calypso(164, 2)
