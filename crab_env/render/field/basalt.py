"""The basalt outcrop: terraces of six-sided columns, the vent on top and the lava cave in front.

It is painted in units along the track, with y counted down from the back crest.
"""

import math
import random
from itertools import pairwise
from typing import Final

import pygame

from crab_env.kit.ui.colours import WATER, Colour, darker, lighter, mix, rgb
from crab_env.kit.ui.paint import Canvas, Point, oval, rounded
from crab_env.render import inks
from crab_env.render.camera import Camera
from crab_env.render.field.art import plants
from crab_env.render.palette import LAVA, ROCK
from crab_env.sim.ground import TRACK, VENT_X

VENT_DEPTH: Final = 0.42
VENT_HEIGHT: Final = 70.0  # units
CAVE_X: Final = 938.0
CAVE_DEPTH: Final = 0.81
CAVE_HALF_WIDTH: Final = 45.0  # units
CAVE_HEIGHT: Final = 56.0  # units
POOL_DEPTHS: Final = (0.80, 0.96)
POOL_HALF_WIDTH: Final = 51.0  # units

# The pool's outline: units from its middle, and the share of the way from its back to its front.
SHORE: Final = (
    (-44, 0),
    (-52, 0.3),
    (-47, 0.62),
    (-42, 0.9),
    (-12, 1),
    (22, 0.95),
    (50, 0.9),
    (58, 0.4),
    (44, 0),
    (0, -0.03),
)

COLUMN_WIDTH: Final = 13.0  # units
# Back to front: a terrace's depth, its left end, and the height it climbs to.
TERRACES: Final = (
    (0.10, 912, 66),
    (0.27, 893, 68),
    (0.42, 880, 70),
    (0.56, 868, 66),
    (0.68, 864, 70),
    (0.745, 870, 80),
    (CAVE_DEPTH, 879, 76),
)
EMBER: Final = rgb("e2561f")
COLD: Final = rgb("6a3350")
CAVE_DARK: Final = rgb("1f141c")
# Rings of cooling skin: where each begins, its colour, and how much of the ring its plates cover.
SKIN: Final = (
    (0.58, mix(LAVA[1], LAVA[2], 0.45), 0.7),
    (0.71, mix(LAVA[2], CAVE_DARK, 0.15), 0.8),
    (0.84, mix(LAVA[2], CAVE_DARK, 0.62), 0.86),
    (0.98, CAVE_DARK, 1.0),
)


def paint_outcrop(target: pygame.Surface, camera: Camera, chill: float) -> None:
    """`chill` is the strength of cool lava."""
    origin = camera.screen_x(TRACK) - TRACK * camera.zoom, camera.crest_y
    _Outcrop(camera, chill).canvas.sprite().draw(target, origin)


def cooled(colour: Colour, chill: float) -> Colour:
    return mix(colour, mix(COLD, darker(colour, 0.5), 0.3), 0.85 * chill**0.5)


class _Outcrop:
    def __init__(self, camera: Camera, chill: float) -> None:
        self._camera, self._chill = camera, chill
        self._lava = [cooled(colour, chill) for colour in LAVA]
        self._ember = cooled(EMBER, chill)
        self._luck = random.Random(11)
        self._tall = camera.unit / camera.zoom
        self.canvas = Canvas(845, -70 * self._tall, TRACK + 1, self._y(1.03), camera.zoom)
        self._scorch_sand()
        for depth, left, height in TERRACES:
            self._terrace(depth, left, height)
            if depth == VENT_DEPTH:
                self._vent()
        self._cave()
        self._pool()
        self._fall()
        self._fringe()

    def _y(self, depth: float, height: float = 0.0) -> float:
        ground = (self._camera.screen_y(depth) - self._camera.crest_y) / self._camera.zoom
        return ground - height * self._tall

    def _scorch_sand(self) -> None:
        for reach in (0, 8, 15):
            shore = [
                (850 + reach + self._luck.uniform(0, 12) + 260 * (depth - 0.8) ** 2, self._y(depth))
                for depth in (0.42, 0.52, 0.62, 0.7, 0.76, 0.82, 0.88, 0.94, 1.0, 1.1)
            ]
            with self.canvas.translucent(0.12 + reach / 90):
                beyond = [(1200, self._y(1.2)), (1200, self._y(0.4))]
                self.canvas.polygon(rounded(shore + beyond), ROCK)

    def _terrace(self, depth: float, left: float, height: float) -> None:
        colour = mix(lighter(ROCK, 0.06), WATER[2], 0.6 * (CAVE_DEPTH - depth))
        x = left + COLUMN_WIDTH / 2
        while x < TRACK + COLUMN_WIDTH:
            climbed = min(1.0, (x - left) / (24 if depth > 0.7 else 58)) ** 0.9
            top = height * climbed + self._luck.uniform(-7, 5) * climbed
            foot = depth + self._luck.uniform(-0.006, 0.006)
            heat = max(0.0, 1 - abs(x - CAVE_X) / 90) * (depth == CAVE_DEPTH)
            self._column(x, foot, top, mix(colour, self._ember, heat * 0.14))
            if depth < CAVE_DEPTH and self._luck.random() < 0.2:
                self._sprout((x, self._y(foot, top)), depth)
            x += COLUMN_WIDTH * self._luck.uniform(0.88, 1.0)

    def _column(
        self, x: float, depth: float, height: float, colour: Colour, half: float = 6.7
    ) -> None:
        canvas, top, foot = self.canvas, self._y(depth, height), self._y(depth)
        colour = darker(colour, self._luck.uniform(0, 0.14))
        ridges = (-half, 0.0), (-half * 0.45, half * 0.4), (half * 0.5, half * 0.4), (half, 0.0)
        faces = lighter(colour, 0.1), darker(colour, 0.06), darker(colour, 0.32)
        for ((ax, ay), (bx, by)), face in zip(pairwise(ridges), faces, strict=True):
            # Each face darkens in steps as it goes down behind the terrace in front.
            for step in range(5):
                y = top + (foot - top) * step * 0.11
                corners = [
                    (x + ax, y + ay),
                    (x + bx, y + by),
                    (x + bx, foot + by),
                    (x + ax, foot + ay),
                ]
                canvas.polygon(corners, darker(face, 0.045 * step))
        for _ in range(int(height // 26)):
            y = self._luck.uniform(top + 5, foot - 2)
            canvas.line([(x + dx * 0.96, y + dy) for dx, dy in ridges], darker(colour, 0.45), 0.4)
        cap = [(x + dx, top + dy) for dx, dy in ridges]
        canvas.polygon([*cap, *((x - dx, top - dy) for dx, dy in ridges)], lighter(colour, 0.24))
        canvas.line(cap[:3], lighter(colour, 0.42), 0.45)

    def _sprout(self, at: Point, depth: float) -> None:
        colour = plants.hazy(self._luck.choice((inks.CORAL, inks.PINK, inks.BRASS)), depth)
        grass = plants.sea_grass(plants.hazy(inks.KELP, depth))
        self._luck.choice((plants.anemone(colour), grass)).onto(self.canvas, at, 0.62)

    def _vent(self) -> None:
        with self.canvas.placed((VENT_X, self._y(VENT_DEPTH, VENT_HEIGHT))):
            stone = mix(ROCK, inks.COPPER, 0.16)
            for step in range(5, -1, -1):
                half, y = 6 + step * 1.7, step * 6
                ring = [(-half, y), (half, y), (half + 2, y + 9), (0, y + 12), (-half - 2, y + 9)]
                self.canvas.polygon(rounded(ring, 1), darker(stone, 0.25))
                lit = [(min(px, half * 0.4), py - 0.8) for px, py in ring]
                self.canvas.polygon(rounded(lit, 1), lighter(stone, 0.14 - 0.025 * step))
            self.canvas.ellipse((0, 0.6), 6.6, 2.6, rgb("d9b86a"))
            self.canvas.ellipse((0, 0.6), 4.8, 1.6, self._lava[2])
            self.canvas.ellipse((0, 1.0), 3.2, 0.9, self._lava[1])

    def _cave(self) -> None:
        """Arch within arch, each nearer the fire."""
        canvas = self.canvas
        with canvas.placed((CAVE_X, self._y(CAVE_DEPTH) + 3), scale=(1, self._tall)):
            for size, heat in ((1.04, 0.0), (0.84, 0.12), (0.68, 0.3), (0.52, 0.56), (0.36, 0.9)):
                canvas.polygon(self._arch(size), mix(CAVE_DARK, self._ember, heat))

    def _fall(self) -> None:
        with self.canvas.placed((CAVE_X, self._y(CAVE_DEPTH) + 5), scale=(1, self._tall)):
            for half, colour in (
                (6.0, self._lava[1]),
                (4.2, mix(self._lava[1], self._lava[0], 0.6)),
                (2.0, self._lava[0]),
            ):
                fall = inks.curve((0, -55), (1, -6), (0, 0))
                widths = [half * flare for flare in (0.6, 0.7, 0.8, 0.9, 1.1, 2.0)]
                self.canvas.polygon(inks.ribbon(fall, widths), colour)
            for x in (-9, 8, -3, 3):
                self.canvas.circle((x, 0), 4.4 - abs(x) / 5, lighter(self._lava[0], 0.35))

    def _fringe(self) -> None:
        """The columns over the cave's mouth, broken off short and lit from below."""
        with self.canvas.placed((CAVE_X, self._y(CAVE_DEPTH)), scale=(1, self._tall)):
            for x in (-38, 38, -29, 29, -19.5, 19.5, -10, 10, 0):
                roof = -CAVE_HEIGHT * math.sqrt(1 - (x / CAVE_HALF_WIDTH) ** 2)
                top, end = roof - 11 - abs(x) / 5, roof + self._luck.uniform(1, 8)
                stone = mix(ROCK, self._ember, self._luck.uniform(0.08, 0.16))
                for left, width, shade in ((-5, 10, 0.3), (-5, 7.4, 0.0), (-5, 2.6, -0.12)):
                    face = darker(stone, shade) if shade > 0 else lighter(stone, -shade)
                    self.canvas.box((x + left, top, width, end - top), face)
                self.canvas.polygon(oval((x, top), 5, 2.2, steps=6), lighter(stone, 0.24))
                self.canvas.polygon(oval((x, end), 5, 2.2, steps=6), mix(ROCK, self._lava[1], 0.55))

    def _arch(self, size: float) -> list[Point]:
        corners = oval((0, 0), CAVE_HALF_WIDTH * size, CAVE_HEIGHT * size, 180, 360, 13)
        return [
            (x + self._luck.uniform(-1.6, 1.6), y * self._luck.uniform(0.95, 1.04))
            for x, y in corners
        ]

    def _pool(self) -> None:
        """Molten rock, hottest under the fall, with a skin that has cracked into plates."""
        back, front = (self._y(depth) for depth in POOL_DEPTHS)
        reach = front - back
        rings = (
            (1.06, darker(ROCK, 0.3)),
            (1.0, self._lava[1]),
        )
        with self.canvas.placed((CAVE_X, back + 3)):
            for size, colour in rings:
                ring = [
                    ((x + self._luck.uniform(-3, 3)) * size, y * reach * size) for x, y in SHORE
                ]
                self.canvas.polygon(rounded(ring), colour)
            for size, heat in ((0.76, 0.3), (0.56, 0.62), (0.34, 1.0)):
                glow = oval((0, -2), POOL_HALF_WIDTH * size, reach * size, 0, 180)
                self.canvas.polygon(glow, mix(self._lava[1], self._lava[0], heat))
            self._skin(reach)
        self._kerb()

    def _skin(self, reach: float) -> None:
        """Plates in rings round the fall. Neighbours share corners, so the cracks run on."""
        turns = [0.03 + 0.94 * (step + self._luck.uniform(-0.3, 0.3)) / 24 for step in range(25)]

        def corner(size: float, turn: float) -> Point:
            across, down = math.cos(math.pi * turn), math.sin(math.pi * turn)
            size *= self._luck.uniform(0.95, 1.05) / (across**4 + down**4) ** 0.25
            return POOL_HALF_WIDTH * across * size, reach * down * size

        rings = [[corner(size, turn) for turn in turns] for size, _, _ in SKIN]
        for (inner, outer), (_, colour, cover) in zip(pairwise(rings), SKIN, strict=False):
            start = 0
            while start < len(turns) - 1:
                end = start + self._luck.choice((2, 3, 4))
                plate = inner[start : end + 1] + outer[start : end + 1][::-1]
                x, y = (sum(axis) / len(plate) for axis in zip(*plate, strict=True))
                plate = [(x + (px - x) * cover, y + (py - y) * cover) for px, py in plate]
                crust = cooled(colour, self._chill)
                self.canvas.polygon(rounded(plate, 1), crust, mix(crust, self._lava[1], 0.55), 0.5)
                start = end

    def _kerb(self) -> None:
        """Stumps of columns round the pool, low on the left where the smelters work."""
        back, front = POOL_DEPTHS
        shore = rounded([(CAVE_X + x * 1.06, back + 0.012 + y * (front - back)) for x, y in SHORE])
        stumps = [(x, depth) for x, depth in shore if depth > back + 0.016]
        stumps += [
            (CAVE_X + across, back + 0.018 + abs(across) / 5000)
            for across in (-38, -29, 24, 33, 41)
        ]
        for x, depth in sorted(stumps, key=lambda stump: stump[1]):
            height = self._luck.uniform(1.5, 6) + max(0.0, x - 966) * self._luck.uniform(0.2, 0.9)
            self._column(
                x, depth, height, mix(ROCK, self._ember, 0.16), self._luck.uniform(3.8, 6.2)
            )
