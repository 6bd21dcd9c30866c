"""Light: shafts of sun, its net on the sand, the dark of night and storms, and lamps against it."""

import math
from collections.abc import Iterator
from functools import cache
from typing import Final

import numpy as np
import pygame

from crab_env.kit.ui.colours import BLACK, WHITE, Colour, darker, mix, rgb
from crab_env.kit.ui.paint import Point, Sprite, SpriteCache
from crab_env.kit.ui.paper import Floats, from_brightness, tile
from crab_env.render.batch import Light, SpriteBatch
from crab_env.render.camera import Camera
from crab_env.render.field.scene import Twos
from crab_env.render.field.weather import Weather, by_hour
from crab_env.sim.ground import TRACK

NIGHT: Final = rgb("668ef0")
STORM: Final = rgb("c6cce4")
# The hour, and the colour that everything is multiplied by.
DAYLIGHT: Final = (
    (4.6, NIGHT),
    (5.5, rgb("dcc0c8")),
    (6.0, rgb("fff0e4")),
    (7.0, WHITE),
    (17.8, WHITE),
    (19.2, rgb("ffd6bc")),
    (20.6, NIGHT),
)
SHAFT: Final = rgb("22302c")
SHAFTS: Final = (
    (-90, 46),
    (70, 60),
    (215, 38),
    (330, 72),
    (500, 46),
    (615, 64),
    (750, 38),
    (860, 56),
)  # x, width
RIPPLE: Final = rgb("0d0e0c")
RIPPLE_TILE: Final = (260, 100)  # units
BLOOM_STEPS: Final = 32
LIGHT_MAP_ROWS: Final = 360  # at most: light is so smooth that a coarse map, stretched, will do
CACHE_BYTES: Final = 48_000_000


class Lighting:
    def __init__(self) -> None:
        self._cache = SpriteCache(CACHE_BYTES)
        self._map = self._wide_map = pygame.Surface((0, 0))
        self._mapped = pygame.Rect()  # the viewport that the map was made for
        self._twos = Twos(1)  # with the sea life, as the site has the other frames
        self._rows: list[tuple[pygame.Surface, Point]] = []

    def draw_sunshine(self, surface: pygame.Surface, batch: SpriteBatch, weather: Weather) -> None:
        camera = batch.camera
        strength = round((1 - weather.night) * (1 - weather.overcast) * 4) / 4
        if not strength:
            return
        for _ in _each_exposed(surface, camera):
            self._draw_shafts(surface, batch, mix(BLACK, SHAFT, strength))
            self._draw_ripples(surface, batch, mix(BLACK, RIPPLE, strength))

    def _draw_shafts(self, surface: pygame.Surface, batch: SpriteBatch, colour: Colour) -> None:
        camera = batch.camera
        height = camera.screen_y(0.5) - camera.surface_y
        for index, (x, width) in enumerate(SHAFTS):
            size = round(width * camera.unit + height * 0.42), round(height)
            left = camera.screen_x(x + 14 * batch.wave(17 + index * 2, x / TRACK * 3))
            if camera.viewport.left - size[0] < left < camera.viewport.right:
                shaft = self._sized("shaft", size, colour)
                surface.blit(shaft, (left, camera.surface_y), special_flags=pygame.BLEND_RGB_ADD)

    def _draw_ripples(self, surface: pygame.Surface, batch: SpriteBatch, colour: Colour) -> None:
        camera = batch.camera
        size = round(RIPPLE_TILE[0] * camera.unit), round(RIPPLE_TILE[1] * camera.unit)
        net = self._sized("ripple", size, colour)
        sand = camera.viewport.move(0, camera.crest_y - camera.viewport.top).clip(camera.viewport)
        drift = (batch.time * 3 + 5 * batch.wave(6)) * camera.unit
        tile(surface, net, sand, drift - camera.scroll, pygame.BLEND_RGB_ADD)

    def draw_dark(
        self, surface: pygame.Surface, batch: SpriteBatch, weather: Weather, flash: float
    ) -> None:
        """Dim what is drawn so far, except under the batch's lights, and add their bloom."""
        daylight = darker(by_hour(DAYLIGHT, weather.hour), 0.55 * weather.gloom * weather.night)
        gloom = mix(WHITE, STORM, weather.storm * (1 - 0.6 * weather.night))
        red, green, blue = (a * b // 255 for a, b in zip(daylight, gloom, strict=True))
        ambient = mix((red, green, blue), WHITE, flash)
        if ambient != WHITE:
            self._dim(surface, batch, ambient)
        for light in batch.lights:
            if light.bloom:
                colour = mix(BLACK, light.colour, round(light.bloom * BLOOM_STEPS) / BLOOM_STEPS)
                surface.blit(*self._glow(light, colour), special_flags=pygame.BLEND_RGB_ADD)

    def _dim(self, surface: pygame.Surface, batch: SpriteBatch, ambient: Colour) -> None:
        view = batch.camera.viewport
        if self._twos.due(batch):
            self._map_lights(batch, ambient)
        for part in _each_exposed(surface, batch.camera):
            rows = self._rows[part.top - view.top : part.bottom - view.top]
            surface.fblits(rows, pygame.BLEND_RGB_MULT)

    def _map_lights(self, batch: SpriteBatch, ambient: Colour) -> None:
        view = batch.camera.viewport
        shrink = math.ceil(view.height / LIGHT_MAP_ROWS)
        if view != self._mapped:
            size = math.ceil(view.width / shrink), math.ceil(view.height / shrink)
            self._mapped, self._map = view, pygame.Surface(size, depth=32)
            self._wide_map = pygame.Surface((size[0] * shrink, size[1]), depth=32)
            self._rows = _rows(self._wide_map, shrink, view)
        self._map.fill(ambient)
        glows = [self._glow(light, light.colour, view.topleft, shrink) for light in batch.lights]
        self._map.fblits(glows, pygame.BLEND_RGB_ADD)
        pygame.transform.scale(self._map, self._wide_map.size, self._wide_map)

    def _glow(
        self, light: Light, colour: Colour, origin: Point = (0, 0), shrink: int = 1
    ) -> tuple[pygame.Surface, Point]:
        (x, y), (rx, ry), _, _ = light
        glow = self._sized("glow", (2 * rx // shrink, 2 * ry // shrink), colour)
        return glow, ((x - rx - origin[0]) / shrink, (y - ry - origin[1]) / shrink)

    def _sized(self, pattern: str, size: tuple[int, int], colour: Colour) -> pygame.Surface:
        def make() -> Sprite:
            if colour == WHITE:
                small = from_brightness(PATTERNS[pattern](), WHITE)
                return Sprite(pygame.transform.smoothscale(small, size), (0, 0))
            tinted = self._sized(pattern, size, WHITE).copy()  # much quicker than scaling again
            tinted.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
            return Sprite(tinted, (0, 0))

        return self._cache.get((pattern, size, colour), make).surface


def _each_exposed(surface: pygame.Surface, camera: Camera) -> Iterator[pygame.Rect]:
    """Clip the surface to each exposed part of the view in turn."""
    clip = surface.get_clip()
    for part in camera.exposed():
        surface.set_clip(part.clip(clip))
        yield part
    surface.set_clip(clip)


def _rows(
    wide_map: pygame.Surface, repeat: int, view: pygame.Rect
) -> list[tuple[pygame.Surface, Point]]:
    """A row of the map for each row of pixels. Repeating rows is quicker than stretching them."""
    return [
        (wide_map.subsurface(0, y // repeat, view.width, 1), (view.left, view.top + y))
        for y in range(view.height)
    ]


@cache
def _glow() -> Floats:
    x, y = np.meshgrid(*[np.linspace(-1, 1, 64)] * 2, indexing="ij")
    falloff: Floats = np.clip(1 - x * x - y * y, 0, 1) ** 2
    return falloff


@cache
def _shaft() -> Floats:
    """A beam that leans to the left as it sinks and fades."""
    x, y = np.meshgrid(np.linspace(0, 1, 96), np.linspace(0, 1, 64), indexing="ij")
    across = (x - 0.8 + 0.52 * y) / (0.15 + 0.12 * y)
    beam: Floats = np.clip(1 - across**2, 0, 1) ** 1.3 * (1 - y) ** 1.2 * np.clip(y * 14, 0, 1)
    return beam * (0.85 + 0.15 * np.cos(across * 7))


@cache
def _ripple() -> Floats:
    """The bright edges between wobbly cells, repeating in both directions."""
    x, y = np.meshgrid(*[np.linspace(0, 1, 128, endpoint=False)] * 2, indexing="ij")
    x, y = x + 0.022 * np.sin(y * 6 * np.pi), y + 0.022 * np.sin(x * 8 * np.pi)
    seeds = np.random.default_rng(3).random((20, 2))
    gaps = np.sort(
        [np.hypot((x - a + 0.5) % 1 - 0.5, (y - b + 0.5) % 1 - 0.5) for a, b in seeds], axis=0
    )
    edges: Floats = np.exp(-(gaps[1] - gaps[0]) * 45)
    return edges


PATTERNS: Final = {"glow": _glow, "shaft": _shaft, "ripple": _ripple}
