"""What sounds are made from: tones, noise and envelopes, as mono samples between -1 and 1."""

import math
from collections.abc import Callable, Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]
Recipe = Callable[[], Samples]

RATE: Final = 44_100  # samples a second
ATTACK: Final = 0.004  # seconds: anything shorter is heard as a click

# Overtones as (multiple of the pitch, strength).
Timbre = Sequence[tuple[float, float]]
PURE: Final = ((1.0, 1.0),)
GLASS: Final = ((1.0, 1.0), (2.0, 0.25), (2.76, 0.2), (5.4, 0.06))
BRASS: Final = ((1.0, 1.0), (2.0, 0.6), (3.0, 0.4), (4.0, 0.22), (5.0, 0.1))
REED: Final = ((1.0, 1.0), (3.0, 0.3), (5.0, 0.12))


def pitch(semitones: float) -> float:
    """Hertz, so many semitones above the C an octave over middle C."""
    return 523.25 * math.pow(2, semitones / 12)


def ramp(seconds: float, values: Sequence[float]) -> Samples:
    """A value for each sample, running evenly through `values`."""
    return np.interp(
        np.linspace(0, 1, round(seconds * RATE)), np.linspace(0, 1, len(values)), values
    )


def struck(samples: Samples, decay: float = 3.0) -> Samples:
    """Starting at once and dying away to nothing."""
    share = np.linspace(0, 1, len(samples))
    attack = np.minimum(1, np.arange(len(samples)) / (ATTACK * RATE))
    shaped: Samples = samples * attack * (1 - share) ** decay
    return shaped


def tone(seconds: float, hertz: Sequence[float], timbre: Timbre = PURE) -> Samples:
    """A note that slides through the pitches given."""
    phase = math.tau * np.cumsum(ramp(seconds, hertz)) / RATE
    note: Samples = np.sum(
        [strength * np.sin(phase * multiple) for multiple, strength in timbre], axis=0
    )
    return note


def noise(seconds: float, centre: float, octaves: float = 1.0) -> Samples:
    """Hiss in a band round a pitch."""
    white = np.random.default_rng(0).standard_normal(round(seconds * RATE))
    hertz = np.fft.rfftfreq(len(white), 1 / RATE) + 1
    band = np.exp(-((np.log2(hertz / centre) / octaves) ** 2))
    return _at_level(np.fft.irfft(np.fft.rfft(white) * band, len(white)), 1.0)


def _at_level(samples: Samples, level: float) -> Samples:
    return samples * (level / float(np.abs(samples).max()))


def mixed(level: float, *parts: tuple[float, Samples]) -> Samples:
    """Parts, each with the second it starts at, played together and peaking at `level`."""
    starts = [(round(start * RATE), samples) for start, samples in parts]
    total = np.zeros(max(start + len(samples) for start, samples in starts))
    for start, samples in starts:
        total[start : start + len(samples)] += samples
    return _at_level(total, level)


def tune(
    notes: Sequence[float], beat: float, ring: float, timbre: Timbre, start: float = 0.0
) -> list[tuple[float, Samples]]:
    return [
        (start + index * beat, struck(tone(ring, [pitch(note)], timbre), 1.6))
        for index, note in enumerate(notes)
    ]


def click() -> Samples:
    """The sound of pressing a control."""
    return mixed(0.25, (0, struck(tone(0.05, [1300, 700]))))
