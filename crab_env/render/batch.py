"""Stands artwork on the field in order of depth, painting each piece once for each size."""

import math
from collections.abc import Hashable, Iterable
from operator import itemgetter
from typing import Final, NamedTuple

import pygame

from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.colours import Colour
from crab_env.kit.ui.paint import Point, Sprite, faded
from crab_env.render.camera import Camera

# Places in the drawing order outside the dunes' own depths, which run from 0 to 1.
ON_THE_GROUND: Final = -1.0
IN_THE_WATER: Final = 1.3
AFLOAT: Final = 1.6
IN_THE_AIR: Final = 1.8

# Finer steps than these would not be seen, and would all need painting.
SIZES_PER_DOUBLING: Final = 12
OPACITIES: Final = 8
# Once a draw has painted this many pixels, animations show their last frame a moment longer.
NEW_PIXELS_PER_DRAW: Final = 3_000
SMALLEST_COST: Final = 1_000  # pixels: what a picture costs to paint, however small
CACHE_BYTES: Final = 64_000_000


# A picture, its step of size, whether it is mirrored, its tilt, and its step of opacity.
SpriteKey = tuple[Artwork, int, bool, int, int]
Queued = tuple[float, tuple[pygame.Surface, Point]]


class Light(NamedTuple):
    """An oval of light that holds back the night, and with `bloom` shines by day too."""

    at: Point
    radii: tuple[int, int]
    colour: Colour
    bloom: float


class SpriteBatch:
    """Collects one frame's pictures and lights, and keeps the painted pictures between frames."""

    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self.time = 0.0  # seconds of animation
        self.draws = 0
        self.hurried = False  # this frame has other work, so whatever can wait should
        self.lights: list[Light] = []
        self.bytes = 0  # taken up by painted pictures
        # A plain dict, as a frame looks up hundreds: keeping them in order of use costs too much.
        self._sprites: dict[SpriteKey, Sprite] = {}
        self._last_frames: dict[Hashable, Sprite] = {}
        self._allowance = math.inf  # pixels that this draw may still paint
        #: What is waiting to be drawn: its order, its surface and its corner.
        self.queue: list[Queued] = []

    def begin(self, camera: Camera, time: float, *, hurried: bool = False) -> None:
        if camera.zoom != self.camera.zoom:
            self._last_frames.clear()
            self._sprites.clear()
            self.bytes = 0
        # There is no hurry over a first picture, and a paused one should stand quite still.
        moving = time != self.time and self._sprites
        self._allowance = (0 if hurried else NEW_PIXELS_PER_DRAW) if moving else math.inf
        self.camera, self.time, self.hurried = camera, time, hurried
        self.draws += 1
        self.lights.clear()

    def frame(self, frames: int, seconds: float, offset: float = 0.0) -> int:
        """The frame now showing, of a loop that takes `seconds`."""
        return int((self.time / seconds + offset) * frames) % frames

    def wave(self, seconds: float, offset: float = 0.0) -> float:
        """A swing between -1 and 1 that takes `seconds`."""
        return math.sin(math.tau * (self.time / seconds + offset))

    def stand(
        self,
        picture: Artwork,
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
        picture: Artwork,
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
        camera, (x, y) = self.camera, at
        reach = picture.reach * scale
        if opacity <= 0 or not camera.viewport.left - reach < x < camera.viewport.right + reach:
            return
        # Sizes count from the camera's zoom, so that things as wide as a plot fit it exactly.
        step = round(math.log2(scale / camera.zoom) * SIZES_PER_DOUBLING)
        pose = picture, step, flip, tilt, OPACITIES if opacity >= 1 else round(opacity * OPACITIES)
        surface, (anchor_x, anchor_y) = self._sprites.get(pose) or self._missing(pose)
        if sunk > 0:
            hidden = round(surface.height * min(1.0, sunk))
            surface = surface.subsurface(0, 0, surface.width, surface.height - hidden).copy()
            y += hidden
        self.queue.append((order, (surface, (x - anchor_x + 0.5, y - anchor_y + 0.5))))

    def scatter(
        self, picture: Artwork, pixels: Iterable[Point], scale: float, order: float
    ) -> None:
        """Put one picture at many pixels, which is much quicker than one at a time."""
        step = round(math.log2(scale / self.camera.zoom) * SIZES_PER_DOUBLING)
        surface, (anchor_x, anchor_y) = self._posed((picture, step, False, 0, OPACITIES))
        self.queue += [
            (order, (surface, (x - anchor_x + 0.5, y - anchor_y + 0.5))) for x, y in pixels
        ]

    def add(self, order: float, surface: pygame.Surface, corner: tuple[int, int]) -> None:
        """Take a premultiplied surface painted elsewhere into the drawing order."""
        self.queue.append((order, (surface, corner)))

    def shine(
        self, at: Point, radius: float, colour: Colour, *, flat: float = 1.0, bloom: float = 0.0
    ) -> None:
        """Light an oval `radius` units wide around a pixel, and `flat` times as tall."""
        reach = radius * self.camera.zoom
        if self.camera.viewport.left - reach < at[0] < self.camera.viewport.right + reach:
            self.lights.append(
                Light(at, (math.ceil(reach), math.ceil(reach * flat)), colour, bloom)
            )

    def flush(self, surface: pygame.Surface) -> None:
        """Draw what has been collected, from the back to the front."""
        self.queue.sort(key=itemgetter(0))
        surface.fblits(map(itemgetter(1), self.queue), pygame.BLEND_PREMULTIPLIED)
        self.queue.clear()

    def _missing(self, pose: SpriteKey) -> Sprite:
        """A pose not seen before. An animation may have to wait its turn to be painted."""
        picture, step, flip, _, _ = pose
        if not picture.animated or (picture, step, False, 0, OPACITIES) in self._sprites:
            return self._posed(pose)
        film = picture.paint, picture.arguments[:-1], step, flip
        if self._allowance > 0 or film not in self._last_frames:
            self._last_frames[film] = self._posed(pose)
        return self._last_frames[film]

    def _posed(self, pose: SpriteKey) -> Sprite:
        if pose in self._sprites:
            return self._sprites[pose]
        picture, step, flip, tilt, opacity = pose
        if opacity < OPACITIES:
            solid = self._posed((picture, step, flip, tilt, OPACITIES))
            sprite = Sprite(faded(solid.surface, opacity / OPACITIES), solid.anchor)
        elif flip:
            sprite = self._posed((picture, step, False, tilt, OPACITIES)).mirrored()
        elif tilt:
            sprite = self._posed((picture, step, False, 0, OPACITIES)).turned(tilt)
        else:
            scale = self.camera.zoom * 2 ** (step / SIZES_PER_DOUBLING)
            left, top, right, bottom = picture.bounds
            self._allowance -= SMALLEST_COST + (right - left) * (bottom - top) * scale**2
            sprite, self.hurried = picture.painted(scale), True
        self._make_room(CACHE_BYTES - sprite.bytes)
        self._sprites[pose] = sprite
        self.bytes += sprite.bytes
        return sprite

    def _make_room(self, most: int) -> None:
        """Forget the oldest pictures until at most so many bytes are kept."""
        while self.bytes > most and self._sprites:
            self.bytes -= self._sprites.pop(next(iter(self._sprites))).bytes
