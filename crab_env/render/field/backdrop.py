"""The scenery that never moves, painted once for a framing and a sea: water, reefs and dunes."""

import random
from functools import cache
from typing import Final, NamedTuple

import numpy as np
import pygame

from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.colours import WATER, Colour, lighter, mix, rgb
from crab_env.kit.ui.paper import Floats, Stop, add_grain, lay_sheet, swell
from crab_env.render import inks
from crab_env.render.camera import Camera
from crab_env.render.field.art import plants
from crab_env.render.field.art.landmarks import monument
from crab_env.render.field.art.plants import hazy
from crab_env.render.field.art.strewn import SILT
from crab_env.render.field.basalt import paint_outcrop
from crab_env.render.field.seascape import GARDEN, LANDMARK_DEPTH, SIGNS, Ground, Seascape
from crab_env.render.palette import CUT_EDGE, DUNES

WET_SAND: Final = rgb("b08a4e")
SHADE: Final = rgb("1c2a30")


class Dune(NamedTuple):
    lip: float  # depth
    colour: Colour
    shade: float  # how much darker it is than the front dune
    rise: float  # units that its edge stands above the lip, on average
    waves: tuple[tuple[float, float, float], ...]


LAYERS: Final = (
    Dune(0.0, mix(DUNES[0], WATER[2], 0.22), 0.4, 15, ((6.5, 310, 2.2), (2.5, 127, 0.4))),
    Dune(0.0, DUNES[1], 0.19, 3.5, ((4.0, 265, 5.0), (1.6, 101, 1.0))),
    Dune(1 / 3, DUNES[2], 0.09, 0.3, ((2.8, 290, 1.1), (1.1, 117, 3.0))),
    Dune(2 / 3, DUNES[3], 0.0, 0.0, ((3.4, 340, 3.9), (1.3, 139, 0.3))),
)
# Far to near: the share of the water's height it reaches, its colour and shade, its waves.
REEFS: Final = (
    (0.50, rgb("1b7595"), 0.15, ((7, 380, 0.5), (3, 131, 2.0), (1, 47, 0.0))),
    (0.33, rgb("11607f"), 0.3, ((7, 290, 3.5), (3, 97, 1.0), (1, 41, 2.0))),
)
CORALS: Final = (inks.CORAL, inks.PINK, inks.VIOLET, inks.BRASS, rgb("f2704f"))
BLEACHED: Final = rgb("f4f1e8")


class Backdrop:
    """The whole width of the world as one opaque picture."""

    def __init__(self, camera: Camera, seascape: Seascape) -> None:
        framing = self.framing = camera.framing
        self.seascape = seascape
        # The same view, placed so that its pixels are the picture's.
        self._camera = Camera(
            pygame.Rect(0, 0, framing.width, framing.height),
            fit=framing.fit,
            inset=framing.inset,
            magnify=framing.magnify,
        )
        self._camera.scroll_share = 0
        width = camera.max_scroll - camera.min_scroll + framing.width
        self.surface = pygame.Surface((width, framing.height), depth=32)
        self._along = (np.arange(width, dtype=np.float64) - framing.inset) / camera.zoom
        self._luck = random.Random(7)
        self._painted = cache(Artwork.painted)
        self._paint_water()
        for share, colour, shade, waves in REEFS:
            self._paint_reef(share, seascape.water(colour, shade), swell(self._along, waves))
        for dune, front_depth in zip(LAYERS, (0.0, 1 / 3, 2 / 3, 1.0), strict=True):
            self._paint_dune(dune._replace(colour=self._sand(dune, front_depth)), front_depth)
        self._strew(Ground.DEEP, Ground.FRONT, Ground.FOREST)
        self._paint_murk()
        self._plant_garden()
        self._strew(Ground.FORE)
        paint_outcrop(self.surface, self._camera, seascape.strength("cool_lava"))
        whole = self.surface.get_rect()
        add_grain(self.surface, whole, 5)
        add_grain(self.surface, whole.move(0, round(self._camera.crest_y)), 9)
        self._painted.cache_clear()

    def draw(self, target: pygame.Surface, camera: Camera) -> None:
        """Fill the viewport, stretching to it if the framing has changed since."""
        view = camera.viewport
        if camera.framing == self.framing:
            shift = camera.scroll - camera.min_scroll - view.left, -view.top
            target.blits([(self.surface, part, part.move(shift)) for part in camera.exposed()])
            return
        shrink = self._camera.zoom / camera.zoom
        left = camera.scroll * shrink + self.framing.inset
        view = pygame.Rect(left, 0, view.width * shrink, self.framing.height)
        part = self.surface.subsurface(
            view.clamp(self.surface.get_rect()).clip(self.surface.get_rect())
        )
        target.blit(pygame.transform.scale(part, camera.viewport.size), camera.viewport)

    def _paint_water(self) -> None:
        top, bottom = self._camera.surface_y, self._camera.crest_y
        water = self.seascape.water
        shades = (
            (0.0, water(mix(WATER[0], WATER[1], 0.42), -0.4)),
            (0.38, water(WATER[1])),
            (1.0, water(WATER[2], 0.3)),
            (1.3, water(WATER[3], 0.55)),
        )
        stops = [(share * (bottom - top), colour, 1.0) for share, colour in shades]
        self.surface.fill(shades[0][1])
        lay_sheet(
            self.surface, np.full_like(self._along, top), bottom + 10 * self._camera.unit, stops
        )

    def _paint_reef(self, share: float, colour: Colour, waves: Floats) -> None:
        camera = self._camera
        height = (camera.crest_y - camera.surface_y) * share
        edge = camera.crest_y - height + waves * camera.unit
        for x in self._spread(150):
            stack = plants.sea_stack(colour, self._luck.randrange(4))
            self._on_edge(stack, x, edge, self._luck.choice((0.45, 0.6)), sunk=4)
        for x in self._spread(55):
            self._on_edge(plants.sea_grass(lighter(colour, 0.04)), x, edge, 0.7, sunk=1)
        stops = [
            (-0.5, colour, 0.0),
            (0.5, colour, 1.0),
            (height, mix(colour, self.seascape.water(WATER[3], 0.55), 0.45), 1.0),
        ]
        lay_sheet(self.surface, edge, camera.crest_y + 10 * camera.unit, stops)

    def _sand(self, dune: Dune, front_depth: float) -> Colour:
        colour = self.seascape.sand(dune.colour, dune.shade)
        barren = self.seascape.strength("barren_front") * (front_depth == 1)
        return mix(colour, BLEACHED, 0.8 * barren**0.4)

    def _paint_murk(self) -> None:
        """Silt that hides the far dunes."""
        camera, thick = self._camera, min(0.8, 0.55 * self.seascape.strength("murky_water"))
        if thick:
            crest, foot = (camera.screen_y(depth) - camera.surface_y for depth in (0, 0.7))
            stops = [(0.0, SILT, 0.0), (crest, SILT, thick), (foot, SILT, 0.0)]
            top = np.full_like(self._along, camera.surface_y)
            lay_sheet(self.surface, top, camera.screen_y(0.7), stops)

    def _strew(self, *grounds: Ground) -> None:
        """The things that the sea's conditions leave about, from the back to the front."""
        luck, camera, placed = self._luck, self._camera, []
        for ground in grounds:
            left, right, back, front = ground.value
            start, end = max(camera.along(left), camera.min_scroll), camera.along(right)
            for pictures, _ground, count, size in self.seascape.strewn(ground):
                for index in range(count):
                    x = camera.x_at(start + (end - start) * (index + luck.random()) / count)
                    depth, picture = luck.uniform(back, front), luck.choice(pictures)
                    placed.append((depth, x, picture, size * luck.choice((0.75, 1.0))))
        for depth, x, picture, size in sorted(placed, key=lambda thing: thing[0]):
            self._stand(picture, x, depth, size)

    def _paint_dune(self, dune: Dune, front_depth: float) -> None:
        camera, unit = self._camera, self._camera.unit
        edge = camera.screen_y(dune.lip) + (swell(self._along, dune.waves) - dune.rise) * unit
        bottom = min(camera.screen_y(front_depth) + 8 * unit, camera.viewport.bottom)
        if front_depth < 2 / 3:
            for x in self._spread(70 if self.seascape.signs else 26):
                self._on_edge(
                    self._growth(front_depth), x, edge, 0.55 + front_depth * 0.4, sunk=1.5
                )
        if front_depth == 1 / 3:
            self._strew(Ground.SKYLINE)
        lay_sheet(self.surface, edge, bottom, _sand_stops(dune.colour, unit, bottom - edge.min()))
        if front_depth > dune.lip:
            self._litter(dune, front_depth)

    def _litter(self, dune: Dune, front_depth: float) -> None:
        """Ripples, pebbles and shells, pale enough not to be taken for anything that matters."""
        shell = mix(dune.colour, inks.CREAM, 0.7)
        kinds = (
            (plants.ripples(dune.colour), 34),
            (plants.pebbles(dune.colour), 40),
            (plants.scallop(shell), 170),
            (plants.sea_star(mix(dune.colour, inks.CORAL, 0.5)), 260),
        )
        for picture, spacing in kinds:
            for x in self._spread(spacing / (2.2 if front_depth == 1 else 1)):
                depth = self._luck.uniform(dune.lip + 0.08 - 0.05 * front_depth, front_depth - 0.04)
                self._stand(picture, x, depth)

    def _plant_garden(self) -> None:
        """Corals; or in a strange sea its conditions' landmarks, the stronger the larger."""
        signs = self.seascape.signs
        for name, x in self.seascape.landmarks.items():
            size = 0.7 + 0.3 * min(self.seascape.strength(name), 1.5)
            self._stand(monument(SIGNS[name].landmark), x, LANDMARK_DEPTH, size)
        beds = [(x, self._luck.choice((0.12, 0.22, 0.45, 0.52))) for x in self._spread(34)]
        for x, depth in sorted(beds, key=lambda bed: bed[1]):
            if (GARDEN[0] < x < GARDEN[1] and not signs) or x < 0:
                self._stand(plants.boulders(hazy(inks.STONE, depth)), x, depth)
                for offset in (-9, 8):
                    self._stand(
                        self._growth(depth), x + offset, depth + self._luck.uniform(0, 0.04)
                    )

    def _growth(self, depth: float) -> Artwork:
        colour = hazy(self._luck.choice(CORALS), depth)
        grass = plants.sea_grass(hazy(inks.KELP, depth))
        corals = plants.branch_coral(colour, self._luck.randrange(2)), plants.sea_fan(colour)
        return self._luck.choice(
            (*corals, plants.sponge(colour), plants.anemone(colour), grass, grass)
        )

    def _spread(self, spacing: float) -> list[float]:
        """Places along the whole world, about `spacing` units apart."""
        camera = self._camera
        return [
            camera.x_at((along + self._luck.uniform(0, spacing)) * camera.zoom)
            for along in np.arange(self._along[0], self._along[-1], spacing).tolist()
        ]

    def _stand(self, picture: Artwork, x: float, depth: float, size: float = 1.0) -> None:
        scale = self._camera.scale(round(depth * 4) / 4) * size
        self._painted(picture, scale).draw(self.surface, self._camera.point(x, depth))

    def _on_edge(self, picture: Artwork, x: float, edge: Floats, size: float, sunk: float) -> None:
        column = self._camera.screen_x(x)
        y = edge[min(round(column), len(edge) - 1)] + sunk * self._camera.unit
        sprite = self._painted(picture, size * self._camera.unit)
        sprite.draw(self.surface, (column, y))


def _sand_stops(colour: Colour, unit: float, height: float) -> list[Stop]:
    """A shadow cast upward, the pale cut edge, then sand that darkens toward its foot."""
    cut = mix(colour, CUT_EDGE, 0.85)
    return [
        (-13 * unit - 1, SHADE, 0.0),
        (-6 * unit - 1, SHADE, 0.08),
        (-2 * unit - 1, SHADE, 0.2),
        (-0.5, SHADE, 0.34),
        (0.5, cut, 1.0),
        (0.5 + 0.7 * unit, cut, 1.0),
        (1.5 + 0.7 * unit, lighter(colour, 0.16), 1.0),
        (2 + 14 * unit, colour, 1.0),
        (3 + 14 * unit + height, mix(colour, WET_SAND, 0.2), 1.0),
    ]
