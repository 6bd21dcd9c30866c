"""A table whose rows can be pressed, and which draws only the rows in view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from crab_env.kit.ui.widgets.labels import Text
from crab_env.kit.ui.widgets.layout import Fixed, Grow, Row, Widget
from crab_env.kit.ui.widgets.pen import Pen, Spot
from crab_env.kit.ui.widgets.theme import BODY, LABEL, WASH

HEAD = 20  # units


@dataclass
class Heading:
    """A column: `wide` units across, or whatever is left over if 0."""

    title: str
    wide: float = 0
    align: str = "midleft"


@dataclass
class Line:
    cells: Sequence[Widget | str]
    key: str = ""
    tip: str = ""
    press: Callable[[], object] | None = None


@dataclass
class Table(Widget):
    columns: Sequence[Heading]
    lines: Sequence[Line]
    line_tall: float = 24

    def _head(self, pen: Pen) -> int:
        return pen.px(HEAD) if any(column.title for column in self.columns) else 0

    def measure(self, pen: Pen, width: int) -> int:
        return self._head(pen) + len(self.lines) * pen.px(self.line_tall)

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        head = rect.move_to(height=self._head(pen))
        self._draw_cells(pen, head, [Text(c.title, LABEL, c.align) for c in self.columns])
        row = pygame.Rect(rect.x, head.bottom, rect.width, pen.px(self.line_tall))
        for number, line in enumerate(self.lines):
            if line.key:
                pen.spots.append(Spot(line.key, row, line.tip, press=line.press))
            if pen.shows(row):
                if number % 2 == 0:
                    pen.box(row, WASH, 6)
                self._draw_cells(pen, row, line.cells)
            row = row.move(0, row.height)

    def _draw_cells(self, pen: Pen, rect: pygame.Rect, cells: Sequence[Widget | str]) -> None:
        sized: list[Widget] = []
        for column, cell in zip(self.columns, cells, strict=True):
            widget = Text(cell, BODY, column.align) if isinstance(cell, str) else cell
            sized.append(Fixed(widget, column.wide) if column.wide else Grow(widget))
        Row(*sized, gap=4).draw(pen, rect.inflate(-2 * pen.px(6), 0))
