"""Widgets that arrange other widgets. A tree of them describes a panel, and is drawn once."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from crab_env.kit.ui.colours import PAPER, Colour
from crab_env.kit.ui.widgets.pen import Pen, Scrolling, Spot
from crab_env.kit.ui.widgets.theme import FAINT, RULE

SCROLL_GUTTER = 12  # units beside a scrolling area, for its bar


class Widget:
    """Takes lengths in units, and answers in pixels."""

    _measured = (-1, 0)

    def width(self, pen: Pen) -> int:
        """The width it would like."""
        return 0

    def measure(self, pen: Pen, width: int) -> int:
        """The height it needs at this width."""
        return 0

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        """Draw it, and tell the pen of its spots."""

    def elastic(self) -> bool:
        """Whether it can make do with any height."""
        return False

    def height(self, pen: Pen, width: int) -> int:
        """`measure`, remembered, since every ancestor asks."""
        if self._measured[0] != width:
            self._measured = width, self.measure(pen, width)
        return self._measured[1]


class Group(Widget):
    """Several widgets with a gap between them. A child that is None is left out."""

    def __init__(self, *children: Widget | None, gap: float = 8) -> None:
        self.children = [child for child in children if child is not None]
        self.gap = gap

    def spaced(self, pen: Pen, lengths: Sequence[int]) -> int:
        return sum(lengths) + pen.px(self.gap) * max(0, len(lengths) - 1)


class Column(Group):
    """Top to bottom, each at the full width. An elastic child takes up any slack."""

    def width(self, pen: Pen) -> int:
        return max((child.width(pen) for child in self.children), default=0)

    def measure(self, pen: Pen, width: int) -> int:
        return self.spaced(pen, [child.height(pen, width) for child in self.children])

    def elastic(self) -> bool:
        return any(child.elastic() for child in self.children)

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        slack = rect.height - self.height(pen, rect.width)
        y = rect.y
        for child in self.children:
            height = child.height(pen, rect.width)
            if slack and child.elastic():
                height, slack = max(0, height + slack), 0
            child.draw(pen, pygame.Rect(rect.x, y, rect.width, height))
            y += height + pen.px(self.gap)


class Row(Group):
    """Left to right, centred vertically. `Grow` children share what the others leave."""

    sink = 0.5  # the share of a child's spare height that is above it

    def width(self, pen: Pen) -> int:
        return self.spaced(pen, [child.width(pen) for child in self.children])

    def _widths(self, pen: Pen, width: int) -> list[int]:
        shares = [child.share if isinstance(child, Grow) else 0 for child in self.children]
        own = [0 if isinstance(child, Grow) else child.width(pen) for child in self.children]
        each = max(0, width - self.spaced(pen, own)) / (sum(shares) or 1)
        return [fixed + int(share * each) for fixed, share in zip(own, shares, strict=True)]

    def measure(self, pen: Pen, width: int) -> int:
        pairs = zip(self.children, self._widths(pen, width), strict=True)
        return max((child.height(pen, own) for child, own in pairs), default=0)

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        x = rect.x
        for child, width in zip(self.children, self._widths(pen, rect.width), strict=True):
            height = child.height(pen, width)
            y = rect.y + math.floor((rect.height - height) * self.sink)
            child.draw(pen, pygame.Rect(x, y, width, height))
            x += width + pen.px(self.gap)


class Beside(Row):
    """Left to right, with their tops level."""

    sink = 0.0


class Flow(Row):
    """Left to right, going on to a new line when one is full."""

    def _lines(self, pen: Pen, width: int) -> Column:
        lines = [Row(gap=self.gap)]
        for child in self.children:
            if lines[-1].children and Row(lines[-1], child, gap=self.gap).width(pen) > width:
                lines.append(Row(gap=self.gap))
            lines[-1].children.append(child)
        return Column(*lines, gap=self.gap)

    def measure(self, pen: Pen, width: int) -> int:
        return self._lines(pen, width).height(pen, width)

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        self._lines(pen, rect.width).draw(pen, rect)


@dataclass
class Wrapper(Widget):
    """Behaves as its child does, until a subclass says otherwise."""

    child: Widget

    def width(self, pen: Pen) -> int:
        return self.child.width(pen)

    def measure(self, pen: Pen, width: int) -> int:
        return self.child.height(pen, width)

    def elastic(self) -> bool:
        return self.child.elastic()

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        self.child.draw(pen, rect)


@dataclass
class Grow(Wrapper):
    share: float = 1


def spring() -> Grow:
    """Empty room that pushes its neighbours in a row apart."""
    return Grow(Widget())


@dataclass
class Fixed(Wrapper):
    wide: float

    def width(self, pen: Pen) -> int:
        return pen.px(self.wide)


@dataclass
class Tall(Wrapper):
    """At least this tall, so that what lies under it stays put when its child changes."""

    tall: float

    def measure(self, pen: Pen, width: int) -> int:
        return max(pen.px(self.tall), self.child.height(pen, width))


@dataclass
class Box(Wrapper):
    """Padding, across and down, on a rounded patch of colour."""

    fill: Colour | None = None
    pad: tuple[float, float] = (10, 8)
    radius: float = 8

    def width(self, pen: Pen) -> int:
        return self.child.width(pen) + 2 * pen.px(self.pad[0])

    def measure(self, pen: Pen, width: int) -> int:
        return self.child.height(pen, width - 2 * pen.px(self.pad[0])) + 2 * pen.px(self.pad[1])

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        if self.fill is not None:
            pen.box(rect, self.fill, self.radius)
        self.child.draw(pen, rect.inflate(-2 * pen.px(self.pad[0]), -2 * pen.px(self.pad[1])))


@dataclass
class Card(Box):
    """A sheet of paper lying over the field."""

    fill: Colour | None = PAPER
    pad: tuple[float, float] = (14, 12)
    radius: float = 12

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        pen.shadow(rect)
        pen.solids.append(rect)
        super().draw(pen, rect)


@dataclass
class Hot(Wrapper):
    """Gives any widget a tooltip, or makes it something to press."""

    key: str
    tip: str = ""
    press: Callable[[], object] | None = None
    focusable: bool = True

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        pen.spots.append(Spot(self.key, rect, self.tip, press=self.press, focusable=self.focusable))
        self.child.draw(pen, rect)


@dataclass
class Scroll(Wrapper):
    """Scrolls when there is too little room. Its place is kept under `key`.

    Its bar stands in the padding to its right, so give it a parent with some.
    """

    key: str

    def elastic(self) -> bool:
        return True

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        whole = self.height(pen, rect.width)
        scrolling = pen.scrolls.setdefault(self.key, Scrolling())
        scrolling.window = rect.inflate(pen.px(SCROLL_GUTTER), 0)
        scrolling.reach = max(0, whole - rect.height)
        scrolling.move(0)
        with pen.scrolled(scrolling):
            self.child.draw(pen, pygame.Rect(rect.x, rect.y - scrolling.offset, rect.width, whole))
        if scrolling.reach:
            self._draw_bar(pen, rect, scrolling, shown=rect.height / whole)

    def _draw_bar(self, pen: Pen, rect: pygame.Rect, scrolling: Scrolling, shown: float) -> None:
        gutter = pygame.Rect(rect.right, rect.y, pen.px(SCROLL_GUTTER), rect.height)
        track = gutter.inflate(-pen.px(8), 0).move(pen.px(1), 0)
        thumb = track.move_to(height=round(track.height * shown))
        thumb.y += round((track.height - thumb.height) * scrolling.offset / scrolling.reach)
        pen.box(track, RULE, 2)
        pen.box(thumb, FAINT, 2)

        def drag(across: float, down: float) -> None:
            scrolling.move((down - shown / 2) / (1 - shown) * scrolling.reach - scrolling.offset)

        pen.spots.append(Spot(f"{self.key} bar", gutter, drag=drag, focusable=False))
