"""Where a place on the sea floor lands on the screen.

A place is (x, depth): x runs 0 to 1,000 along the track and depth from 0 (the back crest) to 1
(the front edge). Sizes and heights are in the same units as x, and shrink with depth.
"""

from dataclasses import dataclass

import pygame

from crab_env.sim.ground import TRACK
from crab_env.sim.maths import clamp

NEAR_HEIGHT = 410.0  # units from the top of the sky to the front edge, unless all is in view
OPENING_X = 688.0  # a near view opens on the nearest diggers, the line and the lava
# With all of the track in view, the open sand left of the line is narrowed to leave the line room.
LINE_X = 538.0
NARROWEST = 0.6

SURFACE_SHARE = 0.115  # of the view's height, above the sea at mid tide
SAND_SHARE = 0.61  # of the view's height, at most
SAND_HEIGHT = 280.0  # units, at most, so a tall narrow view gains water instead of sand
# The share of the sand's height that lies above each dune's lip, and above the front edge. The
# front dune, where the line stands, gets most of the room.
LIPS = (0.0, 0.17, 0.38, 0.985)
BACK_SCALE = 0.66  # a thing on the back crest, against the same thing at the front edge
FIT_BOOST = 1.3  # with the whole world in view, crabs at true size would be specks


@dataclass(frozen=True)
class Framing:
    """Everything about a camera but its scroll: equal framings can share their scenery."""

    width: int
    height: int
    fit: bool
    inset: int
    magnify: float


class Camera:
    """Looks at the field through `viewport`, a rectangle of the window.

    By default the world is wider than the viewport and scrolls sideways, and `magnify` brings it
    nearer still; with `fit` all of it is in view. `inset` is the width in pixels of a panel
    floating over the viewport's left side, behind which no part of the track is stuck.
    """

    def __init__(
        self, viewport: pygame.Rect, *, fit: bool = False, inset: int = 0, magnify: float = 1.0
    ) -> None:
        self.viewport = viewport = viewport.copy()
        self.framing = Framing(viewport.width, viewport.height, fit, inset, magnify)
        room, near = max(1, viewport.width - inset), viewport.height / NEAR_HEIGHT
        #: What is left of a length along the track, left of the line.
        self.squeeze = clamp((room / near - TRACK + LINE_X) / LINE_X, NARROWEST, 1) if fit else 1.0
        self._lost = LINE_X * (1 - self.squeeze)
        whole = room / (TRACK - self._lost)
        #: Pixels to a unit along the line.
        self.zoom = whole if fit else max(whole, near) * magnify
        #: Pixels to a unit of a thing's size at the front edge.
        self.unit = min(self.zoom * FIT_BOOST, max(self.zoom, near))
        self.surface_y = viewport.top + viewport.height * SURFACE_SHARE
        self.sand_height = min(viewport.height * SAND_SHARE, self.unit * SAND_HEIGHT)
        self.crest_y = viewport.bottom - self.sand_height
        #: A part of the viewport that something opaque will be drawn over.
        self.hidden = pygame.Rect(viewport.topleft, (0, 0))
        self.min_scroll = -self.framing.inset
        self.max_scroll = max(self.min_scroll, round(self.along(TRACK)) - viewport.width)
        #: The whole pixels of the world that lie left of the viewport.
        self.scroll = 0
        self._scroll = 0.0  # with the fraction, so that slow scrolling adds up
        self.look_at(OPENING_X)

    @property
    def scroll_share(self) -> float:
        """The scroll as a slider's position, from 0 (far left) to 1 (far right)."""
        reach = self.max_scroll - self.min_scroll
        return (self._scroll - self.min_scroll) / reach if reach else 0.0

    @scroll_share.setter
    def scroll_share(self, share: float) -> None:
        self._scroll_to(self.min_scroll + share * (self.max_scroll - self.min_scroll))

    @property
    def centre_x(self) -> float:
        """The x in the middle of the uncovered view. Hand it to a new camera's `look_at`."""
        return self.x_at(self._scroll + (self.viewport.width + self.framing.inset) / 2)

    @property
    def span(self) -> tuple[float, float]:
        """The x at either end of the uncovered view."""
        left, right = self._scroll + self.framing.inset, self._scroll + self.viewport.width
        return self.x_at(left), self.x_at(right)

    def look_at(self, x: float, column: float | None = None) -> None:
        """Bring `x` to a pixel column, or the middle of the uncovered view, as the ends allow."""
        middle = (self.viewport.width + self.framing.inset) / 2
        self._scroll_to(self.along(x) - (middle if column is None else column - self.viewport.left))

    def reveal(self, left: float, right: float) -> None:
        """Look at a stretch of the track, unless all of it is in the uncovered view already."""
        if left < self.span[0] or right > self.span[1]:
            self.look_at((left + right) / 2)

    def scroll_by(self, pixels: float) -> None:
        self._scroll_to(self._scroll + pixels)

    def _scroll_to(self, pixels: float) -> None:
        self._scroll = min(max(pixels, self.min_scroll), self.max_scroll)
        self.scroll = round(self._scroll)

    def along(self, x: float) -> float:
        """The pixels from the start of the track to `x`."""
        return (x * self.squeeze if x < LINE_X else x - self._lost) * self.zoom

    def x_at(self, pixels: float) -> float:
        units = pixels / self.zoom
        return min(units / self.squeeze, units + self._lost)

    def screen_x(self, x: float) -> float:
        along = x * self.squeeze if x < LINE_X else x - self._lost  # as `along`, less a call
        return self.viewport.left + along * self.zoom - self.scroll

    def screen_y(self, depth: float) -> float:
        dune = 0 if depth < 1 / 3 else 1 if depth < 2 / 3 else 2
        back = LIPS[dune]
        return self.crest_y + self.sand_height * (
            back + (LIPS[dune + 1] - back) * (3 * depth - dune)
        )

    def scale(self, depth: float) -> float:
        """Pixels to a unit of size, for a thing standing at `depth`."""
        return self.unit * (BACK_SCALE + (1 - BACK_SCALE) * depth)

    def point(self, x: float, depth: float, height: float = 0.0) -> tuple[float, float]:
        """The pixel `height` units above a place on the sand."""
        y = self.screen_y(depth)
        return self.screen_x(x), y - height * self.scale(depth) if height else y

    def afloat(self, x: float, depth: float, lift: float) -> tuple[float, float]:
        """The pixel in the water over a place: on the sand at `lift` 0, at the surface at 1."""
        sand = self.screen_y(depth)
        return self.screen_x(x), sand + (self.surface_y - sand) * lift

    def place(self, pixel: tuple[float, float]) -> tuple[float, float]:
        """The (x, depth) under a pixel. Above the back crest the depth is negative."""
        x = self.x_at(pixel[0] - self.viewport.left + self.scroll)
        share = (pixel[1] - self.crest_y) / self.sand_height
        dune = 0 if share < LIPS[1] else 1 if share < LIPS[2] else 2
        return x, (dune + (share - LIPS[dune]) / (LIPS[dune + 1] - LIPS[dune])) / 3

    def exposed(self) -> list[pygame.Rect]:
        """The viewport less its hidden part, for work that costs by the pixel."""
        view, hidden = self.viewport, self.hidden.clamp(self.viewport)
        parts = (
            view.move_to(height=hidden.top - view.top),
            hidden.move_to(left=view.left, width=hidden.left - view.left),
            hidden.move_to(left=hidden.right, width=view.right - hidden.right),
            view.move_to(top=hidden.bottom, height=view.bottom - hidden.bottom),
        )
        return [part for part in parts if part]

    def sees(self, x: float, margin: float = 40.0) -> bool:
        """Whether anything within `margin` units of `x` is in view."""
        reach = margin * self.unit
        return self.viewport.left - reach < self.screen_x(x) < self.viewport.right + reach
