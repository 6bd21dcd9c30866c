"""Which spot the focus goes to next."""

from collections.abc import Sequence

import pygame

from crab_env.kit.ui.widgets.commands import Command, Nav
from crab_env.kit.ui.widgets.pen import Spot

DIRECTIONS: dict[Command, tuple[int, int]] = {
    Nav.UP: (0, -1),
    Nav.DOWN: (0, 1),
    Nav.LEFT: (-1, 0),
    Nav.RIGHT: (1, 0),
}
SIDEWAYS_COST = 4  # a step off the line of travel counts as this many along it


def in_turn(spots: Sequence[Spot], current: Spot | None, step: int) -> Spot | None:
    """The spot after (1) or before (-1) the current one, going round at the ends."""
    if not spots:
        return None
    if current is None or current not in spots:
        return spots[0 if step > 0 else -1]
    return spots[(spots.index(current) + step) % len(spots)]


def towards(spots: Sequence[Spot], current: Spot, direction: tuple[int, int]) -> Spot | None:
    """The nearest spot that lies wholly beyond the current one's middle in a direction."""
    costs = [(_cost(current.rect, spot.rect, direction), i) for i, spot in enumerate(spots)]
    ahead = [(cost, i) for cost, i in costs if cost is not None]
    return spots[min(ahead)[1]] if ahead else None


def _cost(start: pygame.Rect, end: pygame.Rect, direction: tuple[int, int]) -> float | None:
    if direction[0]:
        start, end = _transposed(start), _transposed(end)
    along = end.top - start.centery if sum(direction) > 0 else start.centery - end.bottom
    if along < 0:
        return None
    aside = max(0, end.left - start.right, start.left - end.right)
    return along + SIDEWAYS_COST * aside + abs(end.centerx - start.centerx) / 100


def _transposed(rect: pygame.Rect) -> pygame.Rect:
    return pygame.Rect(rect.y, rect.x, rect.height, rect.width)
