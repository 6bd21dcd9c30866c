"""Pictures, and the stage that stands them on the field in order of depth.

A picture is a painting function and its arguments. It is painted once for each size it is seen at:

    @art(-5, -12, 5, 0)                    # left, top, right, bottom, in units
    def flag(canvas, fine): ...

    stage.stand(flag(True), x, depth)
"""

import math
from collections.abc import Callable, Hashable
from functools import wraps
from operator import itemgetter
from typing import Concatenate, Final, NamedTuple, ParamSpec

import pygame

from crab_env.render.camera import Camera
from crab_env.render.paint import Canvas, Point, Sprite, SpriteCache, faded
from crab_env.render.palette import Colour

Arguments = ParamSpec("Arguments")

# Places in the drawing order outside the dunes' own depths, which run from 0 to 1.
ON_THE_GROUND: Final = -1.0
IN_THE_WATER: Final = 1.3
AFLOAT: Final = 1.6
IN_THE_AIR: Final = 1.8

SIZES_PER_DOUBLING: Final = 12  # finer steps would not be seen, and would all need painting
# Once a draw has painted this many pixels, animations show their last frame a moment longer.
NEW_PIXELS_PER_DRAW: Final = 5_000
SMALLEST_COST: Final = 1_000  # pixels: what a picture costs to paint, however small
CACHE_BYTES: Final = 64_000_000


class Picture(NamedTuple):
    paint: Callable[..., None]
    bounds: tuple[float, float, float, float]
    arguments: tuple[Hashable, ...]
    animated: bool

    def painted(self, scale: float) -> Sprite:
        canvas = Canvas(*self.bounds, scale=scale)
        self.paint(canvas, *self.arguments)
        return canvas.sprite().trimmed()

    def onto(self, canvas: Canvas, at: Point = (0, 0), size: float = 1, tilt: float = 0) -> None:
        """Paint it as a part of a bigger picture."""
        with canvas.placed(at, tilt, (size, size)):
            self.paint(canvas, *self.arguments)


def art(
    left: float, top: float, right: float, bottom: float, *, animated: bool = False
) -> Callable[[Callable[Concatenate[Canvas, Arguments], None]], Callable[Arguments, Picture]]:
    """Turn a painting function into a maker of pictures. An animation's frame comes last."""
    bounds = left, top, right, bottom

    def decorate(
        paint: Callable[Concatenate[Canvas, Arguments], None],
    ) -> Callable[Arguments, Picture]:
        @wraps(paint)
        def picture(*arguments: Arguments.args, **_: Arguments.kwargs) -> Picture:
            return Picture(paint, bounds, arguments, animated)

        return picture

    return decorate


class Light(NamedTuple):
    """An oval of light that holds back the night, and with `bloom` shines by day too."""

    at: Point
    radii: Point
    colour: Colour
    bloom: float


class Stage:
    """Collects one frame's pictures and lights, and keeps the painted pictures between frames."""

    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self.time = 0.0  # seconds of animation
        self.lights: list[Light] = []
        self._cache = SpriteCache(CACHE_BYTES)
        self._last_frames: dict[Hashable, Sprite] = {}
        self._new_pixels = 0.0
        self._queue: list[tuple[float, pygame.Surface, tuple[int, int]]] = []

    def begin(self, camera: Camera, time: float) -> None:
        if camera.framing != self.camera.framing:
            self._last_frames.clear()
        self.camera, self.time, self._new_pixels = camera, time, 0
        self.lights.clear()

    def frame(self, frames: int, seconds: float, offset: float = 0.0) -> int:
        """The frame now showing, of a loop that takes `seconds`."""
        return int((self.time / seconds + offset) * frames) % frames

    def wave(self, seconds: float, offset: float = 0.0) -> float:
        """A swing between -1 and 1 that takes `seconds`."""
        return math.sin(math.tau * (self.time / seconds + offset))

    def stand(
        self,
        picture: Picture,
        x: float,
        depth: float,
        height: float = 0.0,
        *,
        size: float = 1.0,
        order: float | None = None,
        flip: bool = False,
        tilt: int = 0,
        opacity: float = 1.0,
    ) -> None:
        """Stand a picture at a place on the dunes."""
        camera = self.camera
        scale = camera.scale(depth)
        at = camera.screen_x(x), camera.screen_y(depth) - height * scale
        order = depth if order is None else order
        self.put(picture, at, scale * size, order, flip=flip, tilt=tilt, opacity=opacity)

    def put(
        self,
        picture: Picture,
        at: Point,
        scale: float,
        order: float = IN_THE_WATER,
        *,
        flip: bool = False,
        tilt: int = 0,
        opacity: float = 1.0,
        sunk: float = 0.0,
    ) -> None:
        """Put a picture at a pixel, tilted and then mirrored, with a share `sunk` in the sand."""
        left, _, right, _ = picture.bounds
        reach, viewport = max(-left, right) * scale, self.camera.viewport
        if not viewport.left - reach < at[0] < viewport.right + reach or opacity <= 0:
            return
        surface, (anchor_x, anchor_y) = self._sprite(picture, scale, flip, tilt)
        corner = round(at[0] - anchor_x), round(at[1] - anchor_y)
        if sunk > 0:
            hidden = round(surface.height * min(1.0, sunk))
            surface = surface.subsurface(0, 0, surface.width, surface.height - hidden).copy()
            corner = corner[0], corner[1] + hidden
        self._queue.append((order, surface if opacity >= 1 else faded(surface, opacity), corner))

    def add(self, order: float, surface: pygame.Surface, corner: tuple[int, int]) -> None:
        """Take a premultiplied surface painted elsewhere into the drawing order."""
        self._queue.append((order, surface, corner))

    def shine(
        self, at: Point, radius: float, colour: Colour, *, flat: float = 1.0, bloom: float = 0.0
    ) -> None:
        """Light an oval `radius` units wide around a pixel, and `flat` times as tall."""
        reach = radius * self.camera.zoom
        if self.camera.viewport.left - reach < at[0] < self.camera.viewport.right + reach:
            self.lights.append(Light(at, (reach, reach * flat), colour, bloom))

    def flush(self, surface: pygame.Surface) -> None:
        """Draw what has been collected, from the back to the front."""
        self._queue.sort(key=itemgetter(0))
        surface.fblits([entry[1:] for entry in self._queue], pygame.BLEND_PREMULTIPLIED)
        self._queue.clear()

    def _sprite(self, picture: Picture, scale: float, flip: bool, tilt: int) -> Sprite:
        # Sizes count from the camera's zoom, so that things as wide as a plot fit it exactly.
        zoom = self.camera.zoom
        step = round(math.log2(scale / zoom) * SIZES_PER_DOUBLING)
        scale = zoom * 2 ** (step / SIZES_PER_DOUBLING)
        if picture.animated and (picture, scale, False, 0) not in self._cache:
            film = picture.paint, picture.arguments[:-1], scale, flip
            if self._new_pixels >= NEW_PIXELS_PER_DRAW and film in self._last_frames:
                return self._last_frames[film]
            self._last_frames[film] = self._posed(picture, scale, flip, tilt)
        return self._posed(picture, scale, flip, tilt)

    def _posed(self, picture: Picture, scale: float, flip: bool, tilt: int) -> Sprite:
        def make() -> Sprite:
            if flip:
                return self._posed(picture, scale, False, tilt).mirrored()
            if tilt:
                return self._posed(picture, scale, False, 0).turned(tilt)
            left, top, right, bottom = picture.bounds
            self._new_pixels += SMALLEST_COST + (right - left) * (bottom - top) * scale**2
            return picture.painted(scale)

        return self._cache.get((picture, scale, flip, tilt), make)
