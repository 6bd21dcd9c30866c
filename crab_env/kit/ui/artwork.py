"""Artwork: a painting function and its arguments, which can be painted at any size.

@art(-5, -12, 5, 0)                    # left, top, right, bottom, in units
def flag(canvas, fine): ...

sprite = flag(True).painted(scale)
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache, wraps
from typing import Concatenate, ParamSpec, cast

from crab_env.kit.ui.paint import Canvas, Point, Sprite

Arguments = ParamSpec("Arguments")


@dataclass(frozen=True, eq=False)
class Artwork:
    """There is one for each function and set of arguments, so it is its own cache key."""

    paint: Callable[..., None]
    bounds: tuple[float, float, float, float]
    arguments: tuple[Hashable, ...]
    animated: bool
    reach: float  # units to either side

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
) -> Callable[[Callable[Concatenate[Canvas, Arguments], None]], Callable[Arguments, Artwork]]:
    """Turn a painting function into a maker of pictures. An animation's frame comes last."""
    bounds = left, top, right, bottom

    def decorate(
        paint: Callable[Concatenate[Canvas, Arguments], None],
    ) -> Callable[Arguments, Artwork]:
        @cache
        @wraps(paint)
        def picture(*arguments: Hashable) -> Artwork:
            return Artwork(paint, bounds, arguments, animated, max(-left, right))

        return cast("Callable[Arguments, Artwork]", picture)

    return decorate
