"""Where a board's tiles lie in the window, and the sprites that fit them."""

from dataclasses import dataclass
from typing import Final, Self

import pygame

from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.paint import Point, Sprite, SpriteCache

UNITS: Final = 100  # to a tile, in the artwork
SHORE_TILES: Final = 0.85  # kept clear on each side, for the sea to close over
FEWEST_TILES: Final = 7.5  # that fill the room's height, so a tiny board's crabs are no giants
SPRITE_BYTES: Final = 96_000_000

_sprites = SpriteCache(SPRITE_BYTES)


@dataclass(frozen=True)
class Grid:
    left: int
    top: int
    tile: int  # pixels
    width: int  # tiles
    height: int

    @classmethod
    def within(cls, room: pygame.Rect, width: int, height: int) -> Self:
        across, down = width + 2 * SHORE_TILES, max(FEWEST_TILES, height + 2 * SHORE_TILES)
        tile = max(1, int(min(room.width / across, room.height / down)))
        left, top = room.centerx - width * tile // 2, room.centery - height * tile // 2
        return cls(left, top, tile, width, height)

    @property
    def rect(self) -> pygame.Rect:
        return pygame.Rect(self.left, self.top, self.width * self.tile, self.height * self.tile)

    def centre(self, x: float, y: float) -> Point:
        """The pixel at the middle of a tile. Fractions lie between tiles."""
        return self.left + (x + 0.5) * self.tile, self.top + (y + 0.5) * self.tile

    def place(self, pixel: Point) -> Point:
        """The reverse of `centre`."""
        return (pixel[0] - self.left) / self.tile - 0.5, (pixel[1] - self.top) / self.tile - 0.5

    def tile_at(self, pixel: tuple[int, int]) -> tuple[int, int] | None:
        if not self.rect.collidepoint(pixel):
            return None
        return (pixel[0] - self.left) // self.tile, (pixel[1] - self.top) // self.tile

    def sprite(
        self, artwork: Artwork, degrees: int = 0, mirrored: bool = False, zoom: float = 1.0
    ) -> Sprite:
        return sized(artwork, self.tile, degrees, mirrored, zoom)


def sized(
    artwork: Artwork, tile: int, degrees: int = 0, mirrored: bool = False, zoom: float = 1.0
) -> Sprite:
    """At `tile` pixels to 100 units; mirrored first, then turned clockwise. Each is kept."""

    def make() -> Sprite:
        if degrees or zoom != 1:
            exact = zoom == 1 and degrees % 90 == 0
            return sized(artwork, tile, 0, mirrored).turned(degrees, zoom, rough=exact)
        return sized(artwork, tile).mirrored() if mirrored else artwork.painted(tile / UNITS)

    return _sprites.get((artwork, tile, degrees, mirrored, zoom), make)
