"""A tree of widgets on screen, kept as a picture and rebuilt only a few times a second."""

from collections.abc import Callable

import pygame

from crab_env.kit.i18n import language
from crab_env.kit.ui.widgets.layout import Widget
from crab_env.kit.ui.widgets.pen import Pen, Scrolling


def sketch(widget: Widget, pen: Pen, room: pygame.Rect, anchor: str) -> pygame.Rect:
    """Draw a widget at `anchor` of the room, or over all of it if that is "fill"; say where."""
    rect = room.copy()
    if anchor != "fill":
        rect.width = min(widget.width(pen), room.width)
        rect.height = min(widget.height(pen, rect.width), room.height)
        setattr(rect, anchor, getattr(room, anchor))
    pen.start(rect)
    widget.draw(pen, rect)
    return rect


class Pane:
    """Shows what `build` returns, if anything, within the rectangle that `room` returns."""

    def __init__(
        self,
        build: Callable[[], Widget | None],
        room: Callable[[], pygame.Rect],
        anchor: str = "topleft",
        every: float = 0.25,
    ) -> None:
        self.build = build
        self.room = room
        self.anchor = anchor
        self.every = every  # seconds between rebuilds
        self.age = 0.0
        self.rect = pygame.Rect(0, 0, 0, 0)
        self.pen = Pen(1.0)
        self._scrolls: dict[str, Scrolling] = {}
        self._built_for: tuple[pygame.Rect, float, str] | None = None

    def invalidate(self) -> None:
        """Have it rebuilt before it is next used."""
        self._built_for = None

    def refresh(self, scale: float) -> bool:
        """Rebuild it if invalidated, or for a new room, scale or language. Say if it was."""
        room = self.room()
        if self._built_for == (room, scale, language()):
            return False
        self._built_for, self.age = (room, scale, language()), 0.0
        self.pen = Pen(scale, self._scrolls)
        widget = self.build()
        if widget is None:
            self.rect = room.move_to(size=(0, 0))
        else:
            self.rect = sketch(widget, self.pen, room, self.anchor)
        return True

    def covers(self, point: tuple[int, int]) -> bool:
        solids = [*self.pen.solids, *(spot.visible for spot in self.pen.spots)]
        return any(solid.collidepoint(point) for solid in solids)

    def scroll(self, pixels: float) -> None:
        if self.pen.scrolling:
            self.pen.scrolling.move(pixels)
            self.invalidate()

    def draw(self, surface: pygame.Surface) -> None:
        if self.rect:
            surface.blit(self.pen.sheet, self.pen.area)
