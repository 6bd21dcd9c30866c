"""Short-lived things thrown up on the field: sand, sparks, bubbles, ink."""

import math
import random
from dataclasses import dataclass
from typing import Final

from crab_env.kit.ui.artwork import Artwork
from crab_env.render.batch import SpriteBatch

MOST_MOTES: Final = 160
FADING: Final = 0.4  # the last share of a mote's life


@dataclass(frozen=True)
class Burst:
    """A handful of one picture. Speeds are units a second."""

    picture: Artwork
    count: int
    spread: float  # sideways, at most
    rise: float  # upward, at most
    seconds: float
    gravity: float = 0.0  # units a second each second
    size: float = 1.0


@dataclass
class _Mote:
    burst: Burst
    start: tuple[float, float, float]  # x, depth, height
    velocity: tuple[float, float]
    size: float
    age: float = 0.0


class Motes:
    def __init__(self, luck: random.Random) -> None:
        self._luck = luck
        self._motes: list[_Mote] = []

    def throw(self, burst: Burst, x: float, depth: float, height: float = 0.0) -> None:
        luck = self._luck
        for _ in range(min(burst.count, MOST_MOTES - len(self._motes))):
            velocity = luck.uniform(-1, 1) * burst.spread, luck.uniform(0.5, 1) * burst.rise
            size = burst.size * luck.choice((0.7, 1.0))
            self._motes.append(_Mote(burst, (x, depth, height), velocity, size))

    def now_and_then(self, per_second: float, dt: float) -> bool:
        return self._luck.random() < -math.expm1(-per_second * dt)

    def update(self, dt: float) -> None:
        for mote in self._motes:
            mote.age += dt
        self._motes = [mote for mote in self._motes if mote.age < mote.burst.seconds]

    def draw(self, batch: SpriteBatch) -> None:
        for mote in self._motes:
            burst, age, (x, depth, height) = mote.burst, mote.age, mote.start
            height += mote.velocity[1] * age - burst.gravity * age * age / 2
            opacity = (1 - age / burst.seconds) / FADING
            x += mote.velocity[0] * age
            batch.stand(
                burst.picture, x, depth, height, size=mote.size, order=depth + 0.05, opacity=opacity
            )
