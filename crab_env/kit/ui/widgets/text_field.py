"""A line of text to type in."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame

from crab_env.kit.i18n import _
from crab_env.kit.ui.colours import ACCENT, INK, WHITE, mix
from crab_env.kit.ui.text_buffer import TextBuffer
from crab_env.kit.ui.widgets.layout import Widget
from crab_env.kit.ui.widgets.pen import Pen, Spot
from crab_env.kit.ui.widgets.text_input import Editor
from crab_env.kit.ui.widgets.theme import ALARM, AQUA, BODY, FAINT, LABEL, MUTED

PAD = 9  # units
SELECTION = mix(WHITE, AQUA, 0.55)


@dataclass
class TextField(Widget):
    """Shows and edits a buffer, which its owner keeps. Enter, or a pad's accept, submits it."""

    key: str
    buffer: TextBuffer
    placeholder: str = ""
    submit: Callable[[str], object] | None = None
    tip: str = ""
    wide: float = 200
    tall: float = 28

    def width(self, pen: Pen) -> int:
        return pen.px(self.wide)

    def measure(self, pen: Pen, width: int) -> int:
        return pen.px(self.tall)

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        buffer, rim = self.buffer, max(1, pen.px(1))
        pen.box(rect, ALARM if buffer.overflowed else FAINT, 7)
        pen.box(rect.inflate(-2 * rim, -2 * rim), WHITE, 6)
        room = rect.inflate(-2 * pen.px(PAD), pen.line_height(BODY) - rect.height)
        if buffer.overflowed:
            note, style = _("At most {limit}").format(limit=buffer.limit), LABEL.inked(ALARM)
            pen.write(note, room, style, "midright")
            room.width -= pen.text_width(note, style) + pen.px(PAD)
        shown = buffer.text[: buffer.caret] + buffer.composing + buffer.text[buffer.caret :]
        place = buffer.caret + min(buffer.composing_caret, len(buffer.composing))
        line = _Line(pen, shown, room, buffer.first_shown, place)
        buffer.first_shown = line.first
        if buffer.active and buffer.selected:
            pen.box(line.between(*buffer.span), SELECTION)
        if shown:
            pen.write(shown[line.first : line.last], room, BODY)
        else:
            pen.write(self.placeholder, room.move(2 * rim, 0), BODY.inked(MUTED))
        if buffer.composing:
            composed = line.between(buffer.caret, buffer.caret + len(buffer.composing))
            pen.box(composed.move_to(height=rim, top=room.bottom - rim), INK)
        caret = line.between(place, place).move_to(width=max(1, pen.px(1.5)))
        if buffer.active:
            pen.box(caret, ACCENT)
        pen.spots.append(self._spot(rect, caret, line))

    def _spot(self, rect: pygame.Rect, caret: pygame.Rect, line: "_Line") -> Spot:
        buffer = self.buffer

        def place_at(x: float) -> int:
            return buffer.snapped(min(line.place_at(x), len(buffer.text)))

        def drag(across: float, down: float) -> None:
            buffer.move_to(place_at(rect.x + across * rect.width), select=True)

        submit = partial(self._submit, self.submit) if self.submit else None
        editor = Editor(buffer, caret, place_at, submit)
        return Spot(self.key, rect, self.tip, press=submit, drag=drag, editor=editor)

    def _submit(self, submit: Callable[[str], object]) -> None:
        submit(self.buffer.text)


class _Line:
    """The part of a text that fits its room, scrolled from `first` as little as shows the caret.

    It never measures more than a roomful, however long the text: no character is under a pixel.
    """

    def __init__(self, pen: Pen, text: str, room: pygame.Rect, first: int, caret: int) -> None:
        self._pen, self._text, self._room = pen, text, room
        self._most = max(0, room.width)
        first = min(first, caret, self._earliest_start(len(text)))
        self.first = max(first, self._earliest_start(caret))
        ends = range(self.first + 1, min(len(text), self.first + self._most) + 1)
        self.last = self.first + bisect_left(ends, True, key=partial(self._too_wide, self.first))

    def between(self, start: int, end: int) -> pygame.Rect:
        left, right = self._x(start), self._x(end)
        return self._room.move_to(left=left, width=right - left)

    def place_at(self, x: float) -> int:
        """Beyond either end it is one further than is shown, so that a drag scrolls."""
        if x < self._room.left - self._pen.px(PAD):
            return max(0, self.first - 1)
        if x > self._room.right + self._pen.px(PAD):
            return self.last + 1
        places = range(self.first, self.last)
        return self.first + bisect_left(places, x, key=lambda i: (self._x(i) + self._x(i + 1)) / 2)

    def _x(self, place: int) -> int:
        return self._room.left + self._width(self.first, min(place, self.last))

    def _width(self, start: int, end: int) -> int:
        return self._pen.text_width(self._text[start:end], BODY)

    def _too_wide(self, start: int, end: int) -> bool:
        return self._width(start, end) > self._most

    def _earliest_start(self, end: int) -> int:
        starts = range(max(0, end - self._most), end)
        return starts.start + bisect_left(starts, True, key=lambda i: not self._too_wide(i, end))
