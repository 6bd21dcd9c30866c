"""The sky and the sea's surface, which rises with the tide and heaves in a storm."""

import math
from functools import lru_cache
from typing import Final

import numpy as np
import pygame

from crab_env.kit.ui.colours import WATER, WHITE, Colour, lighter, mix, rgb
from crab_env.kit.ui.paper import cut_sheet, swell, tile
from crab_env.render.batch import IN_THE_AIR, ON_THE_GROUND, SpriteBatch
from crab_env.render.field.art import bits, ships
from crab_env.render.field.scene import GOLDEN, Scene
from crab_env.render.field.seascape import Seascape
from crab_env.render.field.weather import BROODING, Weather, by_hour
from crab_env.sim.ground import TRACK

TIDE_RANGE: Final = 3.5  # units each way
WAVE_LENGTH: Final = 150.0  # units before the surface repeats
CALM_SWELL: Final = 0.9  # units
STORM_SWELL: Final = 3.6  # units
SWELL_STEPS: Final = 6
SUNRISE, SUNSET = 5.2, 20.4  # hours

NIGHT_SKY: Final = rgb("232c5c"), rgb("45529a")
DAY_SKY: Final = rgb("8fd0f2"), rgb("e6f6fb")
STORM_SKY: Final = rgb("56616f"), rgb("8a97a3")
# The hour, and the sky's colour overhead and at the horizon.
SKIES: Final = (
    (4.3, NIGHT_SKY),
    (5.6, (rgb("a9b4e6"), rgb("ffcfa3"))),
    (7.5, DAY_SKY),
    (17.5, DAY_SKY),
    (19.4, (rgb("a48ad1"), rgb("ffb27a"))),
    (20.8, NIGHT_SKY),
)
# x, height as a share of the sky, size, units a second.
CLOUDS: Final = (
    (60, 0.62, 0.9, 1.6),
    (250, 0.3, 0.6, 0.9),
    (430, 0.55, 1.1, 1.3),
    (640, 0.34, 0.7, 0.8),
    (800, 0.6, 0.8, 1.8),
    (960, 0.3, 0.55, 1.0),
)
STARS: Final = tuple((i * GOLDEN % 1, (i * i * 0.414214 + 0.1) % 1 * 0.85) for i in range(70))
RAINDROPS: Final = 70
LIGHTNING_EVERY: Final = 6.5  # seconds
FLASH: Final = 0.35  # seconds
MOONLIGHT: Final = rgb("d8dcc8")


def waterline(batch: SpriteBatch, weather: Weather) -> float:
    """The pixel row of the sea's surface, waves aside."""
    return batch.camera.surface_y - weather.tide * TIDE_RANGE * batch.camera.unit


def heave(batch: SpriteBatch, weather: Weather, x: float) -> tuple[float, int]:
    """How a boat at `x` rides: pixels down from the waterline, and degrees of tilt."""
    bob = batch.wave(3.1, x / 170) * (0.6 + 2.0 * weather.storm) * batch.camera.unit
    return bob, round(batch.wave(2.3, x / 170) * 7 * weather.storm)


def draw_sky(scene: Scene, current: float) -> None:
    """Everything behind the boats, down to the far wave. The waves have run `current` seconds."""
    surface, batch, weather = scene.surface, scene.batch, scene.weather
    camera, view = batch.camera, batch.camera.viewport
    height = scene.waterline - view.top
    clear = (by_hour([(hour, sky[row]) for hour, sky in SKIES], weather.hour) for row in (0, 1))
    cover = weather.overcast * (1 - weather.night / 2)
    overhead, horizon = (mix(*pair, cover) for pair in zip(clear, STORM_SKY, strict=True))
    rows = round(height + _swell(weather) * camera.unit)
    surface.blit(_gradient(overhead, horizon, view.width, rows), view)
    if weather.night > 0.5 and weather.overcast < 0.5:
        stars = [
            (view.left + across * view.width, view.top + down * height) for across, down in STARS
        ]
        batch.scatter(bits.speck(WHITE), stars, camera.unit * 0.4, ON_THE_GROUND)
        batch.scatter(
            bits.sparkle(WHITE), stars[batch.frame(9, 7) :: 9], camera.unit * 0.5, ON_THE_GROUND
        )
    _draw_sun_or_moon(batch, weather, height)
    cloud = ships.cloud(
        mix(WHITE, STORM_SKY[0], round(max(weather.overcast, weather.night * 0.8) * 4) / 4)
    )
    for start, lift, size, speed in CLOUDS:
        x = (start + batch.time * speed) % (TRACK + 200) - 150
        batch.put(
            cloud,
            (camera.screen_x(x), view.top + height * (1 - lift) + 4),
            camera.unit * size * (1 + round(weather.overcast * 4) / 5),
            ON_THE_GROUND,
        )
    batch.flush(surface)
    _draw_wave(scene, current, far=True)


def draw_near_wave(scene: Scene, current: float) -> None:
    """The see-through wave in front of the boats' hulls."""
    _draw_wave(scene, current, far=False)


def draw_storm(scene: Scene, *, flashes: bool) -> float:
    """Rain and lightning. Returns how brightly the lightning lights the sea, from 0 to 1."""
    batch, view, unit = scene.batch, scene.camera.viewport, scene.camera.unit
    if scene.weather.storm <= BROODING:
        return 0.0
    drop = scene.waterline - view.top + 16 * unit
    rain = []
    for index in range(round(RAINDROPS * scene.weather.storm)):
        fallen = (batch.time * 2.4 + index * index * 0.414) % 1
        x = view.left + (index * GOLDEN % 1 * view.width + fallen * drop * 0.4) % view.width
        rain.append((x, view.top + fallen * drop))
    batch.scatter(bits.raindrop(), rain, unit, IN_THE_AIR)
    strikes, since = divmod(batch.time, LIGHTNING_EVERY)
    if not flashes or since > FLASH:
        return 0.0
    x = view.left + view.width * (0.3 + 0.65 * (strikes * GOLDEN % 1))
    batch.put(bits.lightning(), (x, scene.waterline), unit, IN_THE_AIR)
    return 0.7 * (1 - since / FLASH)


def _draw_sun_or_moon(batch: SpriteBatch, weather: Weather, height: float) -> None:
    view = batch.camera.viewport
    by_day = SUNRISE <= weather.hour < SUNSET
    rise, hours = (SUNRISE, SUNSET - SUNRISE) if by_day else (SUNSET, 24 - SUNSET + SUNRISE)
    across = (weather.hour - rise) % 24 / hours
    at = (
        view.left + view.width * (0.05 + 0.9 * across),
        view.top + height * (1.05 - 0.68 * math.sin(math.pi * across) ** 0.6),
    )
    opacity = min(1 - weather.overcast, 14 * across, 14 * (1 - across))
    batch.put(
        ships.sun() if by_day else ships.moon(),
        at,
        batch.camera.unit,
        ON_THE_GROUND,
        opacity=opacity,
    )
    if not by_day and opacity > 0.5:
        batch.shine(at, 22, MOONLIGHT)


@lru_cache(maxsize=1)
def _gradient(top: Colour, bottom: Colour, width: int, height: int) -> pygame.Surface:
    ends = pygame.Surface((1, 2), depth=32)
    ends.set_at((0, 0), top)
    ends.set_at((0, 1), bottom)
    return pygame.transform.scale(pygame.transform.smoothscale(ends, (1, height)), (width, height))


def _swell(weather: Weather) -> float:
    rough = max(weather.storm, weather.overcast * 0.6)
    return CALM_SWELL + (STORM_SWELL - CALM_SWELL) * round(rough * SWELL_STEPS) / SWELL_STEPS


def _draw_wave(scene: Scene, current: float, *, far: bool) -> None:
    camera, height = scene.camera, _swell(scene.weather)
    strip = _wave_strip(camera.unit, height, far, scene.seascape)
    top = scene.waterline - (height * 1.5 + (1.4 if far else -0.6)) * camera.unit
    area = pygame.Rect(camera.viewport.left, round(top), camera.viewport.width, 1)
    drift = current * (-5 if far else 8) * camera.unit
    tile(scene.surface, strip, area, drift - camera.scroll, pygame.BLEND_PREMULTIPLIED)


@lru_cache(maxsize=2 * (SWELL_STEPS + 1))
def _wave_strip(unit: float, height: float, far: bool, seascape: Seascape) -> pygame.Surface:
    width = round(WAVE_LENGTH * unit)
    waves = ((height, width / (4 if far else 3), 0.0), (height * 0.4, width / 7, 1.0))
    edge = (swell(np.arange(width, dtype=np.float64), waves) + height * 1.5) * unit + 1
    water = seascape.water(mix(WATER[0], WATER[1], 0.5 if far else 0.08), -0.35 if far else -0.6)
    foam = lighter(water, 0.25 if far else 0.85)
    body = 1.0 if far else 0.72
    solid = (3 * height + 2 if far else 3) * unit + 2
    stops = [
        (-0.5, foam, 0.0),
        (0.5, foam, 1.0),
        (0.5 + 0.5 * unit, foam, 1.0),
        (1.5 + 0.5 * unit, water, body),
        (solid, water, body),
        (solid + 11 * unit, water, 0.0),
    ]
    return cut_sheet(edge, round(solid + (11 + 3 * height) * unit) + 2, stops)
