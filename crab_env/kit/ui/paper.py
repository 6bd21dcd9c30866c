"""Cut paper: sheets with a wavy top edge, and their grain."""

import math
from collections.abc import Sequence
from typing import Final

import numpy as np
import pygame
from numpy.typing import NDArray

from crab_env.kit.ui.colours import Colour

Floats = NDArray[np.float64]
#: Pixels below the edge, the colour there, and its opacity. Colours blend from one to the next.
Stop = tuple[float, Colour, float]

SUBPIXELS: Final = 8
GRAIN_TILE: Final = 192  # pixels


def swell(x: Floats, waves: Sequence[tuple[float, float, float]]) -> Floats:
    """A sum of sine waves, each given as (height, length, phase)."""
    total = np.zeros_like(x)
    for height, length, phase in waves:
        total += height * np.sin(math.tau * x / length + phase)
    return total


def cut_sheet(edge: Floats, height: int, stops: Sequence[Stop]) -> pygame.Surface:
    """A premultiplied sheet whose top edge lies `edge[x]` pixels down each column."""
    first, last = stops[0][0], stops[-1][0]
    below = np.arange(first, last + 1 / SUBPIXELS, 1 / SUBPIXELS)
    offsets = [offset for offset, _, _ in stops]
    tints = np.array(
        [(*(c * alpha for c in colour[::-1]), 255 * alpha) for _, colour, alpha in stops]
    )
    channels = [np.interp(below, offsets, tints[:, channel]) for channel in range(4)]
    shades = np.stack(channels, axis=1).round().astype(np.uint8).view(np.uint32).ravel()
    rows = np.arange(height, dtype=np.int32)[:, None] * SUBPIXELS
    index = rows - ((edge + first) * SUBPIXELS).astype(np.int32)
    sheet = pygame.Surface((len(edge), height), pygame.SRCALPHA)
    pygame.surfarray.pixels2d(sheet).T[:] = shades.take(index, mode="clip")
    return sheet


def lay_sheet(target: pygame.Surface, edge: Floats, bottom: float, stops: Sequence[Stop]) -> None:
    """Lay a sheet over `target`, from its edge down to the row `bottom`."""
    top = math.floor(edge.min() + stops[0][0])
    sheet = cut_sheet(edge - top, max(1, math.ceil(bottom) - top), stops)
    target.blit(sheet, (0, top), special_flags=pygame.BLEND_PREMULTIPLIED)


def from_brightness(brightness: Floats, colour: Colour) -> pygame.Surface:
    """An opaque surface, black at brightness 0 and `colour` at 1, from an array indexed [x, y]."""
    surface = pygame.Surface(brightness.shape, depth=32)
    pygame.surfarray.blit_array(surface, (brightness[..., None] * colour).astype(np.uint8))
    return surface


def tile(
    target: pygame.Surface, pattern: pygame.Surface, area: pygame.Rect, shift: float, blend: int
) -> None:
    """Repeat a pattern over an area, slid `shift` pixels to the right."""
    width, height = pattern.get_size()
    columns = range(area.left + round(shift) % width - width, area.right, width)
    rows = range(area.top, area.bottom, height)
    target.fblits([(pattern, (x, y)) for x in columns for y in rows], blend)


def add_grain(target: pygame.Surface, area: pygame.Rect, strength: int) -> None:
    """Speckle an area lighter and darker, by up to `strength` of 255."""
    speckles = np.random.default_rng(0).random((2, GRAIN_TILE, GRAIN_TILE)) ** 2
    for specks, blend in zip(speckles, (pygame.BLEND_RGB_ADD, pygame.BLEND_RGB_SUB), strict=True):
        tile(target, from_brightness(specks, (strength,) * 3), area, 0, blend)
