"""The coast in cross-section: miners on the sea floor, and crabs following signposts above."""

import math
from typing import Final

import numpy as np
import pygame

from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.colours import WARNING, WATER, WHITE, Colour, lighter, rgb
from crab_env.kit.ui.paint import Point, Sprite
from crab_env.kit.ui.paper import Floats, add_grain, lay_sheet, swell
from crab_env.kit.ui.widgets.theme import DESIGN_SIZE
from crab_env.render.crabs import CrabStyle, role_portrait
from crab_env.render.field.art import bits, buildings, plants, ships
from crab_env.render.palette import CUT_EDGE, DUNES
from crab_env.render.sealife import art as sealife
from crab_env.routing.render.art import building, creatures, ground
from crab_env.routing.render.grid import UNITS, sized
from crab_env.routing.render.palette import SAND, SHORE, Look

# Places are shares of the window's width and height.
SEA_LEVEL: Final = 0.3
FLOOR: Final = 0.66
BEACH: Final = 0.265
SLOPE: Final = 0.4, 0.64  # where the floor rises to the beach
SKY: Final = rgb("8fd3f4"), rgb("e4f6f8")

#: What stands still: a picture, its place, and its size.
SCENERY: Final = (
    (ships.sun(), 0.07, 0.1, 4),
    (plants.kelp(0, 2), 0.025, 0.68, 2.6),
    (plants.sea_fan(rgb("e88ab0")), 0.075, 0.67, 2.6),
    (plants.branch_coral(rgb("b58ce8"), 1), 0.37, 0.66, 2.6),
    (plants.kelp(1, 1), 0.43, 0.66, 2.2),
    (plants.sponge(rgb("f2a15c")), 0.475, 0.6, 2.2),
    (buildings.den(2), 0.145, 0.68, 2.8),
    (buildings.workshop(), 0.26, 0.68, 2.6),
    (plants.boulders(rgb("8c97a3")), 0.335, 0.69, 2),
    (ground.bucket(WARNING), 0.67, 0.27, 1.2),
    (ground.starfish(rgb("ff8a65")), 0.56, 0.7, 1),
    (ground.scallop(WHITE), 0.97, 0.7, 1),
    (ground.rock(1), 0.955, 0.56, 0.8),
    (ground.burrow(1), 0.62, 0.64, 0.85),
)
CREW: Final = {"scout": 0.06, "drill": 0.2, "hauler": 0.31, "energy": 0.42}
#: From the burrow to the castle, with the heading from each corner. A signpost stands at each turn.
TRAIL: Final = (
    (0.62, 0.64, 1),
    (0.88, 0.64, 0),
    (0.88, 0.5, 3),
    (0.72, 0.5, 0),
    (0.72, 0.36, 1),
    (0.86, 0.36, 1),
)
MARCHERS: Final = (0, 1, 4, 0, 2, 5)  # kinds of crab
MARCH: Final = 16  # seconds along the trail


class Scene:
    def __init__(self, style: CrabStyle) -> None:
        self._style, self._look = style, Look(style.safe_colours)
        self._still = pygame.Surface((0, 0))
        self._zoom = 1.0

    def draw(self, surface: pygame.Surface, seconds: float) -> None:
        if self._still.size != surface.size:
            self._zoom = min(surface.width / DESIGN_SIZE[0], surface.height / DESIGN_SIZE[1])
            self._still = self._paint(surface.size)
        surface.blit(self._still)
        for number, y in enumerate((0.2, 0.06, 0.17)):
            x = (0.2 + 0.36 * number + 0.004 * seconds) % 1.2 - 0.1
            self._sprite(ships.cloud(WHITE), 2.6).draw(surface, self._at(x, y))
        self._draw_sea(surface, seconds)
        self._draw_beach(surface, seconds)

    def _at(self, x: float, y: float) -> Point:
        return x * self._still.width, y * self._still.height

    def _sprite(self, artwork: Artwork, size: float, turn: int = 0, flip: bool = False) -> Sprite:
        return sized(artwork, round(UNITS * size * self._zoom), turn, flip)

    def _paint(self, size: tuple[int, int]) -> pygame.Surface:
        sheet, (width, height), zoom = pygame.Surface(size, depth=32), size, self._zoom
        x = np.arange(width, dtype=np.float64)

        def lay(edge: Floats, rim: Colour, top: Colour, bottom: Colour, depth: float) -> None:
            stops = [(-1, rim, 0), (0, rim, 1), (3 * zoom, rim, 1), (3 * zoom + 1, top, 1)]
            lay_sheet(sheet, edge * height, height, [*stops, (depth * height, bottom, 1)])

        sheet.fill(SKY[0])
        lay(np.zeros(width), SKY[0], *SKY, SEA_LEVEL)
        for number in range(4):
            waves = swell(x, [(0.004 + 0.002 * number, (70 + 90 * number) * zoom, number)])
            top, bottom = WATER[min(number, 1)], WATER[1 + number // 2]
            rim = lighter(top, 0.1) if number else WHITE
            lay(SEA_LEVEL + 0.05 * number**1.4 + waves, rim, top, bottom, 0.14)
        for number, (top, bottom) in enumerate([DUNES[2:0:-1], DUNES[3:1:-1], (SAND, SHORE)]):
            back = 2 - number
            rise = np.clip((x / width - SLOPE[0] + 0.02 * back) / (SLOPE[1] - SLOPE[0]), 0, 1)
            floor = FLOOR - 0.035 * back
            edge = floor + (BEACH + 0.01 * back - floor) * rise**2 * (3 - 2 * rise)
            dunes = swell(x, [(0.007, 330 * zoom, 2 * number), (0.003, 140 * zoom, number)])
            lay(edge + dunes, lighter(top, 0.2) if back else CUT_EDGE, top, bottom, 0.5)
        add_grain(sheet, sheet.get_rect(), 6)
        for artwork, across, down, times in SCENERY:
            self._sprite(artwork, times).draw(sheet, (across * width, down * height))
        for across, down, heading in TRAIL[1:-1]:
            post = building.signpost(0, self._look.seat(0), heading, False, None)
            self._sprite(post, 0.85).draw(sheet, (across * width, down * height))
        return sheet

    def _draw_sea(self, surface: pygame.Surface, seconds: float) -> None:
        frame = int(4 * seconds) % 2
        boat = self._at(0.2, SEA_LEVEL + 0.003 * math.sin(1.4 * seconds))
        self._sprite(ships.barge(), 2.2).draw(surface, boat)
        for number in range(6):
            swing = 0.22 * seconds + 0.12 * number
            at = self._at(0.24 + 0.15 * math.sin(swing), 0.42 + 0.022 * (number * 2 % 3))
            fish = sealife.minnow(0, (frame + number) % 2)
            self._sprite(fish, 2.2, flip=math.cos(swing) < 0).draw(surface, at)
        jellyfish = self._sprite(sealife.jellyfish(0, frame), 2.6)
        jellyfish.draw(surface, self._at(0.46, 0.42 + 0.02 * math.sin(0.8 * seconds)))
        for number, (role, x) in enumerate(CREW.items()):
            x += 0.015 * math.sin(0.7 * seconds + 2 * number)
            hop = 0.012 * abs(math.sin(3.2 * seconds + number))
            crab = role_portrait(role, round(104 * self._zoom), self._style)
            crab.draw(surface, self._at(x, 0.69 - hop))
            risen = (0.12 * seconds + 0.37 * number) % 1
            at = self._at(CREW[role] + 0.006 * math.sin(14 * risen), 0.62 - 0.3 * risen)
            self._sprite(bits.bubble(), 2.4).draw(surface, at, min(1, 5 * risen, 5 * (1 - risen)))

    def _draw_beach(self, surface: pygame.Surface, seconds: float) -> None:
        corners = np.array([self._at(x, y) for x, y, _ in TRAIL])
        along = np.r_[0, np.hypot(*np.diff(corners, axis=0).T).cumsum()]
        step = int(12 * seconds)
        for number, kind in enumerate(MARCHERS):
            far = along[-1] * ((seconds / MARCH + (number + 0.3) / len(MARCHERS)) % 1)
            x, y = (float(np.interp(far, along, each)) for each in corners.T)
            heading = TRAIL[int(np.searchsorted(along, far, "right")) - 1][2]
            picture = creatures.crab(kind, (step + number) % creatures.STEPS)
            crab = self._sprite(picture, 0.72, 90 * heading, number % 2 == 0)
            crab.draw(surface, (x, y), min(1, far / (25 * self._zoom)))
        castle = building.castle(0, self._look.seat(0), 3, step // 2 % building.FLUTTERS)
        self._sprite(castle, 1.5).draw(surface, self._at(TRAIL[-1][0], TRAIL[-1][1] - 0.03))
        x = 1.3 - (0.35 + 0.04 * seconds) % 1.6
        gull = self._sprite(sealife.gull(0, step // 3 % 2), 3, flip=True)
        gull.draw(surface, self._at(x, 0.19 + 0.015 * math.sin(seconds)))
