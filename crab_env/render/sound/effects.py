"""Each sound effect as a recipe that makes mono samples between -1 and 1."""

import math
from collections.abc import Callable, Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

RATE: Final = 44_100  # samples a second
ATTACK: Final = 0.004  # seconds: anything shorter is heard as a click

# Overtones as (multiple of the pitch, strength).
Timbre = Sequence[tuple[float, float]]
PURE: Final = ((1.0, 1.0),)
GLASS: Final = ((1.0, 1.0), (2.0, 0.25), (2.76, 0.2), (5.4, 0.06))
BRASS: Final = ((1.0, 1.0), (2.0, 0.6), (3.0, 0.4), (4.0, 0.22), (5.0, 0.1))
REED: Final = ((1.0, 1.0), (3.0, 0.3), (5.0, 0.12))


def _pitch(semitones: float) -> float:
    """Hertz, so many semitones above the C an octave over middle C."""
    return 523.25 * math.pow(2, semitones / 12)


def _line(seconds: float, values: Sequence[float]) -> Samples:
    """A value for each sample, running evenly through `values`."""
    return np.interp(
        np.linspace(0, 1, round(seconds * RATE)), np.linspace(0, 1, len(values)), values
    )


def _struck(samples: Samples, decay: float = 3.0) -> Samples:
    """Starting at once and dying away to nothing."""
    share = np.linspace(0, 1, len(samples))
    attack = np.minimum(1, np.arange(len(samples)) / (ATTACK * RATE))
    shaped: Samples = samples * attack * (1 - share) ** decay
    return shaped


def _tone(seconds: float, hertz: Sequence[float], timbre: Timbre = PURE) -> Samples:
    """A note that slides through the pitches given."""
    phase = math.tau * np.cumsum(_line(seconds, hertz)) / RATE
    tone: Samples = np.sum(
        [strength * np.sin(phase * multiple) for multiple, strength in timbre], axis=0
    )
    return tone


def _noise(seconds: float, centre: float, octaves: float = 1.0) -> Samples:
    """Hiss in a band round a pitch."""
    white = np.random.default_rng(0).standard_normal(round(seconds * RATE))
    hertz = np.fft.rfftfreq(len(white), 1 / RATE) + 1
    band = np.exp(-((np.log2(hertz / centre) / octaves) ** 2))
    return _at_level(np.fft.irfft(np.fft.rfft(white) * band, len(white)), 1.0)


def _at_level(samples: Samples, level: float) -> Samples:
    return samples * (level / float(np.abs(samples).max()))


def _mixed(level: float, *parts: tuple[float, Samples]) -> Samples:
    """Parts, each with the second it starts at, played together and peaking at `level`."""
    starts = [(round(start * RATE), samples) for start, samples in parts]
    total = np.zeros(max(start + len(samples) for start, samples in starts))
    for start, samples in starts:
        total[start : start + len(samples)] += samples
    return _at_level(total, level)


def _tune(
    notes: Sequence[float], beat: float, ring: float, timbre: Timbre, start: float = 0.0
) -> list[tuple[float, Samples]]:
    return [
        (start + index * beat, _struck(_tone(ring, [_pitch(note)], timbre), 1.6))
        for index, note in enumerate(notes)
    ]


def click() -> Samples:
    return _mixed(0.25, (0, _struck(_tone(0.05, [1300, 700]))))


def coin() -> Samples:
    low, high = _tone(0.09, [_pitch(11)], REED), _tone(0.3, [_pitch(16)], REED)
    return _mixed(0.2, (0, _struck(low, 1)), (0.06, _struck(high)))


def chime() -> Samples:
    return _mixed(0.45, *_tune((12, 16, 19, 24), 0.08, 0.7, GLASS))


def crack() -> Samples:
    snap, thud = _struck(_noise(0.12, 2800, 1.4), 6), _struck(_tone(0.16, [240, 70]))
    return _mixed(0.5, (0, snap), (0.035, snap * 0.6), (0, thud * 0.6))


def fanfare() -> Samples:
    """A brass call, and a bouncy riff to rave to."""
    call = _tune((-5, 0, 4), 0.12, 0.16, BRASS)
    chord = _tune((0, 4, 7), 0, 0.62, BRASS, 0.36)
    riff = _tune((0, 7, 4, 7, 9, 7, 4, 2, 0, 4, 7, 12), 0.15, 0.14, REED, 1.0)
    bass = _tune((-24, -17, -19, -17, -24, -12), 0.3, 0.26, BRASS, 1.0)
    return _mixed(0.55, *call, *chord, *riff, *bass)


def bubbles() -> Samples:
    pitches = (320, 450, 380, 560, 490, 680, 760)
    blips = [_struck(_tone(0.08, [hertz, hertz * 2.1]), 1.5) for hertz in pitches]
    return _mixed(0.22, *((index * 0.075, blip) for index, blip in enumerate(blips)))


def splash() -> Samples:
    spray, plop = _struck(_noise(0.5, 1900, 1.3)), _struck(_tone(0.12, [420, 140]))
    return _mixed(0.22, (0.02, spray), (0, plop * 0.6))


def rumble() -> Samples:
    shaking = _line(5, (0, 1, 0.6, 1, 0.5, 0.9, 0.7, 1, 0.4, 0.2, 0))
    return _mixed(0.7, (0, (_noise(5, 60) + 0.3 * _noise(5, 190)) * shaking))


def wind() -> Samples:
    low = _noise(6, 380, 0.8) * _line(6, (0, 0.8, 0.5, 1, 0.6, 0.4, 0))
    whistle = _noise(6, 900, 0.2) * _line(6, (0, 0.1, 0.7, 0.2, 0.6, 0.1, 0))
    return _mixed(0.4, (0, low), (0, whistle))


def whale() -> Samples:
    song = _tone(3.2, (150, 210, 330, 360, 300, 220, 170, 140), ((1, 1), (2, 0.35), (3, 0.12)))
    song *= _line(3.2, (0, 0.7, 1, 1, 0.8, 0.5, 0))
    return _mixed(0.4, (0, song), (0.33, song * 0.3), (0.7, song * 0.12))


EFFECTS: Final[dict[str, Callable[[], Samples]]] = {
    effect.__name__: effect
    for effect in (click, coin, chime, crack, fanfare, bubbles, splash, rumble, wind, whale)
}
