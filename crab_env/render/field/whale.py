"""The whale, which glides through the open water singing, and changes nothing."""

import random
from typing import Final

from crab_env.kit.ui.colours import rgb
from crab_env.render.batch import IN_THE_WATER, ON_THE_GROUND
from crab_env.render.field.art import bits, guests
from crab_env.render.field.scene import Scene
from crab_env.sim.ground import TRACK

PAUSE: Final = (120.0, 240.0)  # game seconds
SPEED: Final = 30.0  # units a game second
OFFSTAGE: Final = 300.0  # units beyond the track's ends
SINGS_AT: Final = (200.0, 500.0, 800.0)  # x
SHADOW_DEPTH: Final = 0.8
SIZE: Final = 0.92
MOONLIT: Final = rgb("44462c")


class Whale:
    def __init__(self, luck: random.Random) -> None:
        self._luck = luck
        self._wait = luck.uniform(*PAUSE) / 2
        self._heading = 1
        self.x: float | None = None  # None while it is away

    def swim(self, seconds: float) -> bool:
        """Move on, and say whether it has just started to sing."""
        if self.x is None:
            self._wait -= seconds
            if self._wait <= 0:
                self._heading = self._luck.choice((-1, 1))
                self.x = -OFFSTAGE if self._heading > 0 else TRACK + OFFSTAGE
            return False
        before, after = self.x, self.x + self._heading * SPEED * seconds
        self.x = after
        if not -OFFSTAGE <= after <= TRACK + OFFSTAGE:
            self.x, self._wait = None, self._luck.uniform(*PAUSE)
            return False
        return any((before < x) != (after < x) for x in SINGS_AT)

    def draw(self, scene: Scene) -> None:
        if self.x is None:
            return
        batch, camera, flip = scene.batch, scene.camera, self._heading < 0
        x, y = camera.afloat(self.x, 0, 0.52 + 0.03 * batch.wave(7))
        picture = guests.whale(batch.frame(guests.FRAMES * 2, 3.4))
        batch.put(picture, (x, y), camera.unit * SIZE, ON_THE_GROUND, flip=flip)
        batch.shine((x, y), 110, MOONLIT, flat=0.45)
        batch.stand(bits.whale_shadow(), self.x, SHADOW_DEPTH, order=ON_THE_GROUND, flip=flip)
        for index in range(3):
            gone = (batch.time / 3 + index / 3) % 1
            at = (
                x + self._heading * (72 + 26 * gone) * camera.unit,
                y - (4 + 26 * gone) * camera.unit,
            )
            batch.put(bits.note(), at, camera.unit, IN_THE_WATER, opacity=3 * (1 - gone))
