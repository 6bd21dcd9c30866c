"""Crabminer's sound effects, each as a recipe."""

from typing import Final

from crab_env.kit.ui.audio.synth import (
    BRASS,
    GLASS,
    REED,
    Recipe,
    Samples,
    click,
    mixed,
    noise,
    pitch,
    ramp,
    struck,
    tone,
    tune,
)


def coin() -> Samples:
    low, high = tone(0.09, [pitch(11)], REED), tone(0.3, [pitch(16)], REED)
    return mixed(0.2, (0, struck(low, 1)), (0.06, struck(high)))


def chime() -> Samples:
    return mixed(0.45, *tune((12, 16, 19, 24), 0.08, 0.7, GLASS))


def crack() -> Samples:
    snap, thud = struck(noise(0.12, 2800, 1.4), 6), struck(tone(0.16, [240, 70]))
    return mixed(0.5, (0, snap), (0.035, snap * 0.6), (0, thud * 0.6))


def fanfare() -> Samples:
    """A brass call, and a bouncy riff to rave to."""
    call = tune((-5, 0, 4), 0.12, 0.16, BRASS)
    chord = tune((0, 4, 7), 0, 0.62, BRASS, 0.36)
    riff = tune((0, 7, 4, 7, 9, 7, 4, 2, 0, 4, 7, 12), 0.15, 0.14, REED, 1.0)
    bass = tune((-24, -17, -19, -17, -24, -12), 0.3, 0.26, BRASS, 1.0)
    return mixed(0.55, *call, *chord, *riff, *bass)


def bubbles() -> Samples:
    pitches = (320, 450, 380, 560, 490, 680, 760)
    blips = [struck(tone(0.08, [hertz, hertz * 2.1]), 1.5) for hertz in pitches]
    return mixed(0.22, *((index * 0.075, blip) for index, blip in enumerate(blips)))


def splash() -> Samples:
    spray, plop = struck(noise(0.5, 1900, 1.3)), struck(tone(0.12, [420, 140]))
    return mixed(0.22, (0.02, spray), (0, plop * 0.6))


def rumble() -> Samples:
    shaking = ramp(5, (0, 1, 0.6, 1, 0.5, 0.9, 0.7, 1, 0.4, 0.2, 0))
    return mixed(0.7, (0, (noise(5, 60) + 0.3 * noise(5, 190)) * shaking))


def wind() -> Samples:
    low = noise(6, 380, 0.8) * ramp(6, (0, 0.8, 0.5, 1, 0.6, 0.4, 0))
    whistle = noise(6, 900, 0.2) * ramp(6, (0, 0.1, 0.7, 0.2, 0.6, 0.1, 0))
    return mixed(0.4, (0, low), (0, whistle))


def whale() -> Samples:
    song = tone(3.2, (150, 210, 330, 360, 300, 220, 170, 140), ((1, 1), (2, 0.35), (3, 0.12)))
    song *= ramp(3.2, (0, 0.7, 1, 1, 0.8, 0.5, 0))
    return mixed(0.4, (0, song), (0.33, song * 0.3), (0.7, song * 0.12))


EFFECTS: Final[dict[str, Recipe]] = {
    effect.__name__: effect
    for effect in (click, coin, chime, crack, fanfare, bubbles, splash, rumble, wind, whale)
}
