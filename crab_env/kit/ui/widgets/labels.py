"""Widgets that only show something: text, pictures, meters and rules."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

import pygame

from crab_env.kit.ui import text
from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.colours import ACCENT, Colour
from crab_env.kit.ui.paint import Sprite
from crab_env.kit.ui.widgets.layout import Box, Grow, Row, Widget
from crab_env.kit.ui.widgets.pen import Pen
from crab_env.kit.ui.widgets.theme import BODY, LABEL, RULE, SMALL, Style


@dataclass
class Text(Widget):
    """One line, at the "midleft", "center" or "midright" of its room."""

    words: str
    style: Style = BODY
    align: str = "midleft"

    def width(self, pen: Pen) -> int:
        return pen.text_width(self.words, self.style)

    def measure(self, pen: Pen, width: int) -> int:
        return pen.line_height(self.style)

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        pen.write(self.words, rect, self.style, self.align)


class Paragraph(Text):
    """As many lines as it takes."""

    def _lines(self, pen: Pen, width: int) -> tuple[str, ...]:
        return text.wrap(self.words, pen.px(self.style.size), width, self.style.weight)

    def width(self, pen: Pen) -> int:
        return max(pen.text_width(line, self.style) for line in self.words.split("\n"))

    def measure(self, pen: Pen, width: int) -> int:
        return len(self._lines(pen, width)) * pen.line_height(self.style)

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        row = rect.move_to(height=pen.line_height(self.style))
        for line in self._lines(pen, rect.width):
            pen.write(line, row, self.style, self.align)
            row.y += row.height


@dataclass
class Picture(Widget):
    """A sprite, centred. `make` is given the height in pixels, and only if it is in view."""

    make: Callable[[int], Sprite]
    wide: float
    tall: float

    def width(self, pen: Pen) -> int:
        return pen.px(self.wide)

    def measure(self, pen: Pen, width: int) -> int:
        return pen.px(self.tall)

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        if pen.shows(rect):
            surface = self.make(pen.px(self.tall)).surface
            pen.blit(surface, surface.get_rect(center=rect.center), pygame.BLEND_PREMULTIPLIED)


class Icon(Picture):
    """Artwork as large as fits a square."""

    def __init__(self, artwork: Artwork, size: float) -> None:
        super().__init__(partial(_fitted, artwork), size, size)


@lru_cache(maxsize=256)
def _fitted(artwork: Artwork, size: int) -> Sprite:
    _left, top, _right, bottom = artwork.bounds
    trial = size / (bottom - top)  # its canvas has margins, which only painting it shows
    return artwork.painted(trial * (size - 1) / max(artwork.painted(trial).surface.size))


@dataclass
class Meter(Widget):
    """A bar filled to `share`, from 0 to 1."""

    share: float
    colour: Colour = ACCENT
    track: Colour = RULE
    tall: float = 6

    def measure(self, pen: Pen, width: int) -> int:
        return pen.px(self.tall)

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        pen.box(rect, self.track, self.tall)
        if self.share > 0:
            filled = max(rect.height, round(rect.width * min(1.0, self.share)))
            pen.box(rect.move_to(width=filled), self.colour, self.tall)


def rule(colour: Colour = RULE) -> Widget:
    return Meter(0, track=colour, tall=1)


def heading(title: str, note: str = "") -> Widget:
    """The start of a section, with a remark at the right."""
    remark = Text(note, SMALL) if note else None
    return Box(Row(Text(title.upper(), LABEL.inked(ACCENT)), Grow(rule()), remark), pad=(0, 2))


def fact(name: str, value: str, style: Style = BODY) -> Widget:
    """A name at the left and its value at the right."""
    return Row(Grow(Text(name, BODY.inked(SMALL.colour))), Text(value, style))
