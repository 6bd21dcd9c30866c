"""Crab Routing's sound effects, each as a recipe."""

from typing import Final

from crab_env.kit.ui.audio.synth import (
    BRASS,
    GLASS,
    PURE,
    REED,
    Recipe,
    Samples,
    mixed,
    noise,
    pitch,
    ramp,
    struck,
    tone,
    tune,
)
from crab_env.routing.play.sound.music import MARIMBA, calypso, hurried_calypso


def knock() -> Samples:
    wood = struck(tone(0.09, [420, 300], MARIMBA), 4)
    return mixed(0.35, (0, wood), (0, struck(noise(0.04, 1500)) * 0.4))


def pluck() -> Samples:
    return mixed(0.25, (0, struck(tone(0.09, [260, 620]))))


def snap() -> Samples:
    return mixed(0.3, (0, struck(noise(0.09, 2400), 6)), (0.03, struck(noise(0.1, 1100), 5)))


def plink() -> Samples:
    return mixed(0.22, *tune((7, 12), 0.05, 0.16, MARIMBA))


def plonk() -> Samples:
    return mixed(0.4, *tune((-17, -12, -5), 0.09, 0.3, REED))


def jackpot() -> Samples:
    return mixed(0.45, *tune((0, 4, 7, 12, 16, 19, 24), 0.055, 0.5, GLASS))


def gulp() -> Samples:
    return mixed(0.2, (0, struck(tone(0.13, [520, 180, 260]), 1.5)))


def squawk() -> Samples:
    cries = [tone(0.17, [hertz, hertz * 1.45, hertz * 1.1], BRASS) for hertz in (980, 900)]
    return mixed(0.14, (0, struck(cries[0], 0.7)), (0.2, struck(cries[1], 1)))


def crumble() -> Samples:
    return mixed(0.5, (0, struck(noise(0.6, 500, 1.5), 2)), (0, struck(tone(0.3, [170, 55]))))


def pipe() -> Samples:
    return mixed(0.35, *tune((7, 9, 12, 9, 16, 14, 12), 0.11, 0.17, PURE))


def sparkle() -> Samples:
    return mixed(0.35, *tune((19, 12, 21, 14, 24, 16, 28), 0.06, 0.35, GLASS))


def wave() -> Samples:
    return mixed(0.4, (0, noise(1.8, 900, 1.8) * ramp(1.8, (0, 0.5, 1, 0.6, 0.3, 0.1, 0))))


def beep() -> Samples:
    return mixed(0.3, *tune((0,), 0, 0.18, REED))


def whistle() -> Samples:
    return mixed(0.35, (0, struck(tone(0.5, [pitch(7), *[pitch(12)] * 5], REED), 1)))


def won() -> Samples:
    call = tune((0, 4, 7, 4, 7), 0.11, 0.15, BRASS)
    return mixed(0.45, *call, *tune((4, 7, 12), 0, 0.8, BRASS, 0.6))


def lost() -> Samples:
    sigh = struck(tone(0.6, [pitch(-8), pitch(-8), pitch(-10)], REED), 1.2)
    return mixed(0.3, *tune((-3, -5), 0.2, 0.22, REED), (0.4, sigh))


EFFECTS: Final[dict[str, Recipe]] = {
    effect.__name__: effect
    for effect in (
        *(knock, pluck, snap, plink, plonk, jackpot, gulp, squawk, crumble, pipe, sparkle, wave),
        *(beep, whistle, won, lost, calypso, hurried_calypso),
    )
}
