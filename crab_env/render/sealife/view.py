"""Draws the food web and its fisherman."""

import math
from typing import Final

import pygame

from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.paint import Point
from crab_env.render import inks
from crab_env.render.batch import AFLOAT, IN_THE_AIR, IN_THE_WATER, SpriteBatch
from crab_env.render.camera import Camera
from crab_env.render.sealife import art
from crab_env.render.sealife.creature import Creature
from crab_env.render.sealife.fisherman import ROD, Doing, Fisherman
from crab_env.render.sealife.species import SAND, SEABED
from crab_env.render.sealife.web import FoodWeb

SIZE: Final = 0.8  # of the pictures: the sea life keeps to the background
GROWING_UP: Final = 1.5  # seconds that a newborn takes to appear
TILT_STEP: Final = 15  # degrees
STEEPEST: Final = 45  # degrees
UPRIGHT: Final = frozenset({"jellyfish", "seahorse", "crawler", "lobster", "shrimp"})
WALKERS: Final = frozenset({"crawler", "lobster"})
JELLY_LIGHT: Final = (130, 90, 150)
BOAT_LIGHT: Final = (170, 130, 60)


def on_sand(x: float, depth: float) -> Point:
    """A place on the dunes as a point in the web's plane."""
    return x, SEABED + depth * SAND


class SeaLifeView:
    """One frame of the web, with the sea's surface at the pixel row `waterline`."""

    def __init__(self, batch: SpriteBatch, waterline: float) -> None:
        self._batch, self._waterline = batch, waterline
        self._camera: Camera = batch.camera
        self._scale = batch.camera.unit * SIZE

    def draw_animals(self, web: FoodWeb, loot: Artwork) -> None:
        """`loot` is what a thieving gull has in its beak."""
        left = self._camera.place(self._camera.viewport.topleft)[0] - 30
        right = self._camera.place(self._camera.viewport.topright)[0] + 30
        for name, creatures in web.kinds.items():
            self._draw_kind(name, [c for c in creatures if left < c.x < right], loot)

    def draw_fisherman(self, surface: pygame.Surface, fisherman: Fisherman, bob: float) -> None:
        batch, unit = self._batch, self._camera.unit
        rowing = fisherman.doing is Doing.ROWING
        hook = self._pixel(*fisherman.hook)
        boat = hook[0] - ROD * unit, self._waterline + bob
        picture = art.rowboat(rowing, batch.frame(art.FRAMES, 1.6) * rowing)
        batch.put(picture, boat, unit, AFLOAT)
        batch.shine(boat, 30, BOAT_LIGHT)
        if fisherman.line > 0:
            pygame.draw.aaline(
                surface, inks.CREAM, (hook[0], boat[1] + art.ROD_TIP[1] * unit), hook
            )
        if fisherman.doing is Doing.NETTING:
            batch.put(art.net(), hook, unit)
        elif fisherman.doing is Doing.WAITING:
            batch.put(art.jellyfish(0, batch.frame(art.FRAMES, 1)), hook, self._scale / 2)

    def _draw_kind(self, name: str, creatures: list[Creature], loot: Artwork) -> None:
        batch, scale, pictures = self._batch, self._scale, art.PICTURES[name]
        upright, walks, markings = (
            name in UPRIGHT,
            name in WALKERS,
            art.MARKINGS if name in art.MARKED else 1,
        )
        frames = batch.time * art.FRAMES / (2 if upright else 1)
        for creature in creatures:
            at, flip = self._pixel(creature.x, creature.y), creature.vx < 0
            frame = int(frames * (2 if creature.haste > 1.5 else 1) + creature.number) % art.FRAMES
            picture = pictures((creature.shoal or creature).number % markings, frame)
            if creature.perched:
                batch.put(art.perched_gull(), at, scale, IN_THE_AIR, flip=creature.quirk < 0.5)
            elif walks:
                batch.put(picture, at, scale, (creature.y - SEABED) / SAND, flip=flip)
            else:
                order = IN_THE_AIR if creature.y < 0 else IN_THE_WATER
                tilt, opacity = 0 if upright else _tilt(creature), creature.age / GROWING_UP
                batch.put(picture, at, scale, order, flip=flip, tilt=tilt, opacity=opacity)
            if creature.carrying:
                batch.put(loot, (at[0] + (-9 if flip else 9) * scale, at[1] + 2 * scale), scale)
            elif name == "jellyfish":
                batch.shine(at, 16, JELLY_LIGHT)

    def _pixel(self, x: float, y: float) -> Point:
        camera = self._camera
        if y > SEABED:
            return camera.point(x, (y - SEABED) / SAND)
        reach = camera.unit if y < 0 else (camera.crest_y - self._waterline) / SEABED
        return camera.screen_x(x), self._waterline + y * reach


def _tilt(creature: Creature) -> int:
    if creature.held:
        return -2 * STEEPEST
    degrees = math.degrees(math.atan2(creature.vy, abs(creature.vx) + 4))
    return min(max(round(degrees / TILT_STEP) * TILT_STEP, -STEEPEST), STEEPEST)
