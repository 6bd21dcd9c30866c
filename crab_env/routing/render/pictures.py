"""The beach's artwork, as widgets for panels and menus."""

from functools import lru_cache

import pygame

from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.paint import Sprite
from crab_env.kit.ui.widgets import Picture, Widget
from crab_env.routing.levels.level import Level
from crab_env.routing.render.art import badges
from crab_env.routing.render.beach import Beach
from crab_env.routing.render.grid import UNITS, sized
from crab_env.routing.render.palette import Look
from crab_env.routing.sim import Board


def icon(artwork: Artwork, size: float, zoom: float = 1.0, mirrored: bool = False) -> Widget:
    """`size` units square. At a `zoom` of 1, all of the artwork's canvas fits."""
    left, top, right, bottom = artwork.bounds
    share = zoom * UNITS / max(right - left, bottom - top)
    return Picture(lambda tall: sized(artwork, round(tall * share), 0, mirrored), size, size)


def seat_badge(seat: int, look: Look, size: float = 24) -> Widget:
    return icon(badges.badge(seat, look.seat(seat)), size)


def thumbnail(level: Level, look: Look, wide: float, tall: float) -> Widget:
    return Picture(lambda px: _island(level, look, (round(px * wide / tall), px)), wide, tall)


@lru_cache(maxsize=128)
def _island(level: Level, look: Look, size: tuple[int, int]) -> Sprite:
    large = pygame.Surface((2 * size[0], 2 * size[1]), depth=32)
    beach = Beach(Board(level), look)
    beach.fit(large.size, large.get_rect().scale_by(0.9))
    beach.draw(large)
    picture = pygame.Surface(large.size, pygame.SRCALPHA)
    pygame.draw.rect(picture, "white", picture.get_rect(), border_radius=size[1] // 8)
    picture.blit(large, special_flags=pygame.BLEND_RGB_MULT)
    return Sprite(pygame.transform.smoothscale(picture, size), (0, 0))
