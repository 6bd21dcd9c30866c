"""Confetti, fluttering down through the water."""

import math
import random
from typing import Final, NamedTuple

import pygame

from crab_env.kit.ui.colours import WARNING, WHITE, Colour, rgb
from crab_env.render.camera import Camera
from crab_env.render.palette import INGOT

FALL_SECONDS: Final = 3.6  # from the surface to the sand
SCRAPS_A_SECOND: Final = 45
SCRAP_SIZE: Final = 2.0  # field units
COLOURS: Final = (INGOT, WARNING, WHITE, rgb("ff8fd0"), rgb("8dffb8"), rgb("b99bff"))


class Scrap(NamedTuple):
    across: float  # share of the view's width
    born: float
    pace: float
    colour: Colour


class Confetti:
    def __init__(self, rng: random.Random) -> None:
        self.scraps: list[Scrap] = []
        self._rng = rng
        self._now = 0.0

    def throw(self, seconds: float) -> None:
        """Add a shower that keeps coming for so long."""
        rng = self._rng
        for _ in range(int(min(seconds, FALL_SECONDS) * SCRAPS_A_SECOND + rng.random())):
            born = self._now + rng.uniform(0, seconds)
            self.scraps.append(
                Scrap(rng.random(), born, rng.uniform(0.8, 1.3), rng.choice(COLOURS))
            )

    def update(self, dt: float) -> None:
        self._now += dt
        self.scraps = [s for s in self.scraps if (self._now - s.born) * s.pace < FALL_SECONDS]

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        view, size = camera.viewport, SCRAP_SIZE * camera.unit
        for scrap in self.scraps:
            age = (self._now - scrap.born) * scrap.pace
            if age < 0:
                continue
            turn = 5 * age + 40 * scrap.across
            x = view.left + view.width * scrap.across + 3 * size * math.sin(turn / 2)
            y = view.top + view.height * age / FALL_SECONDS
            ax, ay = size * math.cos(turn), size * math.sin(turn)
            flip = 0.6 * math.sin(turn * 1.7)  # it tumbles as it turns
            bx, by = -ay * flip, ax * flip
            corners = [(x + ax * a + bx * b, y + ay * a + by * b) for a, b in _CORNERS]
            pygame.draw.polygon(surface, scrap.colour, corners)


_CORNERS: Final = ((1, 1), (1, -1), (-1, -1), (-1, 1))
