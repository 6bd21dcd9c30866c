"""Smooth outlined shapes: a supersampled canvas, the sprites it makes, and a cache for them.

    canvas = Canvas(-10, -20, 10, 0, scale=2.0)  # left, top, right, bottom; 2 pixels a unit
    canvas.circle((0, -10), 8, INGOT, outline=INK)
    canvas.sprite().draw(screen, (x, y))         # the canvas's (0, 0) lands on (x, y)

Sprites hold premultiplied alpha, which is what keeps their edges free of dark fringes.
"""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Final, NamedTuple

import pygame

from crab_env.kit.ui.colours import Colour

Point = tuple[float, float]

SUPERSAMPLE: Final = 4  # a power of two: any other factor leaves solid pixels a little see-through
LARGEST_CANVAS: Final = 4_000_000  # pixels; a bigger picture is supersampled less
CACHE_BYTES: Final = 32_000_000


class Sprite(NamedTuple):
    """A premultiplied picture, and the pixel of it that stands on the spot where it is drawn."""

    surface: pygame.Surface
    anchor: Point

    @property
    def bytes(self) -> int:
        return self.surface.get_pitch() * self.surface.height

    def rect(self, at: Point) -> pygame.Rect:
        """The pixels it covers when drawn at a spot."""
        corner = round(at[0] - self.anchor[0]), round(at[1] - self.anchor[1])
        return pygame.Rect(corner, self.surface.get_size())

    def draw(self, target: pygame.Surface, at: Point, opacity: float = 1.0) -> None:
        surface = self.surface if opacity >= 1.0 else faded(self.surface, opacity)
        target.blit(surface, self.rect(at), special_flags=pygame.BLEND_PREMULTIPLIED)

    def mirrored(self) -> "Sprite":
        anchor = self.surface.get_width() - self.anchor[0], self.anchor[1]
        return Sprite(pygame.transform.flip(self.surface, True, False), anchor)

    def turned(self, degrees: float, zoom: float = 1.0, *, rough: bool = False) -> "Sprite":
        """Turned clockwise about its anchor. A rough turn is quick and jagged, and cannot zoom."""
        if rough:
            surface, zoom = pygame.transform.rotate(self.surface, -degrees), 1.0
        else:
            surface = pygame.transform.rotozoom(self.surface, -degrees, zoom)
        offset = pygame.Vector2(self.anchor) - pygame.Vector2(self.surface.get_size()) / 2
        anchor = offset.rotate(degrees) * zoom + pygame.Vector2(surface.get_size()) / 2
        return Sprite(surface, (anchor.x, anchor.y))

    def trimmed(self) -> "Sprite":
        """Without its empty margins, so that it is cheaper to keep and to draw."""
        used = self.surface.get_bounding_rect()
        anchor = self.anchor[0] - used.x, self.anchor[1] - used.y
        return Sprite(self.surface.subsurface(used).copy(), anchor)


def faded(surface: pygame.Surface, opacity: float) -> pygame.Surface:
    """A see-through copy of a premultiplied surface."""
    veil = pygame.Surface(surface.get_size(), pygame.SRCALPHA)
    veil.fill((round(255 * min(1.0, max(0.0, opacity))),) * 4)
    veil.blit(surface, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return veil


def oval(
    centre: Point, rx: float, ry: float, start: float = 0.0, end: float = 360.0, steps: int = 28
) -> list[Point]:
    """Points along an ellipse. Angles are degrees clockwise from the right, as y points down."""
    angles = (math.radians(start + (end - start) * i / steps) for i in range(steps + 1))
    return [(centre[0] + rx * math.cos(a), centre[1] + ry * math.sin(a)) for a in angles]


def rounded(corners: Sequence[Point], passes: int = 2) -> list[Point]:
    """A closed shape with its corners cut into curves (Chaikin's method)."""
    points = list(corners)
    for _ in range(passes):
        points = [
            (ax + (bx - ax) * share, ay + (by - ay) * share)
            for (ax, ay), (bx, by) in pairwise([*points, points[0]])
            for share in (0.25, 0.75)
        ]
    return points


def star(centre: Point, radius: float, points: int = 5, waist: float = 0.48) -> list[Point]:
    """The corners of a star with one point straight up."""
    reaches = [radius, radius * waist] * points
    step = math.pi / points
    return [
        (centre[0] + reach * math.sin(i * step), centre[1] - reach * math.cos(i * step))
        for i, reach in enumerate(reaches)
    ]


class Canvas:
    """A transparent sheet measured in any unit, with y pointing down.

    Every shape takes a fill and, optionally, an outline `width` units thick around it.
    """

    def __init__(
        self,
        left: float,
        top: float,
        right: float,
        bottom: float,
        scale: float = 1.0,
        supersample: int = SUPERSAMPLE,
    ) -> None:
        self._anchor = math.ceil(-left * scale), math.ceil(-top * scale)
        width = max(1, self._anchor[0] + math.ceil(right * scale))
        height = max(1, self._anchor[1] + math.ceil(bottom * scale))
        while supersample > 1 and width * height * supersample**2 > LARGEST_CANVAS:
            supersample //= 2
        self._size = width, height
        self._sheet = pygame.Surface((width * supersample, height * supersample), pygame.SRCALPHA)
        # Where (0, 0) is on the sheet and how far one unit goes, in pixels, as complex numbers.
        self._origin = complex(*self._anchor) * supersample
        self._x_axis = complex(scale * supersample, 0)
        self._y_axis = complex(0, scale * supersample)

    def sprite(self) -> Sprite:
        return Sprite(pygame.transform.smoothscale(self._sheet, self._size), self._anchor)

    @contextmanager
    def placed(
        self, at: Point = (0, 0), degrees: float = 0.0, scale: Point = (1, 1)
    ) -> Iterator[None]:
        """Draw around another origin, turned clockwise and stretched (or mirrored, by -1)."""
        before = origin, x_axis, y_axis = self._origin, self._x_axis, self._y_axis
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        self._origin = origin + x_axis * at[0] + y_axis * at[1]
        self._x_axis = (x_axis * cos + y_axis * sin) * scale[0]
        self._y_axis = (y_axis * cos - x_axis * sin) * scale[1]
        yield
        self._origin, self._x_axis, self._y_axis = before

    @contextmanager
    def translucent(self, opacity: float) -> Iterator[None]:
        """Draw shapes that let what is under them show through."""
        under = self._sheet
        self._sheet = pygame.Surface(under.get_size(), pygame.SRCALPHA)
        yield
        under.blit(faded(self._sheet, opacity), (0, 0), special_flags=pygame.BLEND_PREMULTIPLIED)
        self._sheet = under

    def polygon(
        self,
        corners: Sequence[Point],
        fill: Colour,
        outline: Colour | None = None,
        width: float = 1.0,
    ) -> None:
        pixels = self._pixels(corners)
        if outline is not None:
            self._stroke([*pixels, pixels[0]], outline, width * self._zoom())
        pygame.draw.polygon(self._sheet, fill, pixels)

    def ellipse(
        self,
        centre: Point,
        rx: float,
        ry: float,
        fill: Colour,
        outline: Colour | None = None,
        width: float = 1.0,
    ) -> None:
        if outline is not None:
            self.ellipse(centre, rx + width, ry + width, outline)
        steps = 12 + round(2 * math.sqrt(abs(rx + ry) * self._zoom()))
        self.polygon(oval(centre, rx, ry, steps=steps), fill)

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: Colour,
        outline: Colour | None = None,
        width: float = 1.0,
    ) -> None:
        """A circle, which stays round however the canvas is stretched."""
        pixel, zoom = self._pixels([centre])[0], self._zoom()
        if outline is not None:
            pygame.draw.circle(self._sheet, outline, pixel, (radius + width) * zoom)
        pygame.draw.circle(self._sheet, fill, pixel, radius * zoom)

    def box(
        self,
        rect: tuple[float, float, float, float],
        fill: Colour,
        outline: Colour | None = None,
        width: float = 1.0,
        radius: float = 0.0,
    ) -> None:
        """A rectangle (left, top, width, height) with corners of the given radius."""
        x, y, w, h = rect
        if outline is not None:
            grown = x - width, y - width, w + 2 * width, h + 2 * width
            self.box(grown, outline, radius=radius + width)
        r = min(radius, w / 2, h / 2)
        centres = (x + w - r, y + h - r), (x + r, y + h - r), (x + r, y + r), (x + w - r, y + r)
        arcs = (oval(c, r, r, 90 * i, 90 * i + 90, steps=6) for i, c in enumerate(centres))
        self.polygon([point for arc in arcs for point in arc], fill)

    def line(
        self,
        points: Sequence[Point],
        fill: Colour,
        thickness: float = 1.0,
        outline: Colour | None = None,
        width: float = 1.0,
    ) -> None:
        """A line through the points, with round ends and joints."""
        pixels, zoom = self._pixels(points), self._zoom()
        if outline is not None:
            self._stroke(pixels, outline, (thickness / 2 + width) * zoom)
        self._stroke(pixels, fill, thickness / 2 * zoom)

    def _zoom(self) -> float:
        return (abs(self._x_axis) + abs(self._y_axis)) / 2

    def _pixels(self, points: Sequence[Point]) -> list[Point]:
        origin, x_axis, y_axis = self._origin, self._x_axis, self._y_axis
        return [((p := origin + x_axis * x + y_axis * y).real, p.imag) for x, y in points]

    def _stroke(self, pixels: Sequence[Point], colour: Colour, radius: float) -> None:
        # pygame's own thick lines have square ends and get thinner on a slant.
        for (ax, ay), (bx, by) in pairwise(pixels):
            reach = radius / (math.hypot(bx - ax, by - ay) or 1.0)
            dx, dy = (by - ay) * reach, (ax - bx) * reach
            sides = (ax + dx, ay + dy), (bx + dx, by + dy), (bx - dx, by - dy), (ax - dx, ay - dy)
            pygame.draw.polygon(self._sheet, colour, sides)
        for pixel in pixels:
            pygame.draw.circle(self._sheet, colour, pixel, radius + 0.5)


class SpriteCache:
    """Keeps the most recently used sprites, up to a number of bytes."""

    def __init__(self, limit: int = CACHE_BYTES) -> None:
        self._limit = limit
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()
        self.bytes = 0

    def __contains__(self, key: Hashable) -> bool:
        return key in self._sprites

    def get(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        """The sprite kept under `key`, made first if there is none."""
        sprite = self._sprites.get(key)
        if sprite is not None:
            self._sprites.move_to_end(key)
            return sprite
        sprite = self._sprites[key] = make()
        self.bytes += sprite.bytes
        while self.bytes > self._limit and len(self._sprites) > 1:
            self.bytes -= self._sprites.popitem(last=False)[1].bytes
        return sprite
