"""Widgets to press and drag: buttons, sets of choices, sliders, toggles and steppers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import starmap
from typing import TypeVar

import pygame

from crab_env.kit.i18n import _
from crab_env.kit.ui import text
from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.colours import ACCENT, INK, WHITE, darker, mix
from crab_env.kit.ui.text import Weight
from crab_env.kit.ui.widgets import theme
from crab_env.kit.ui.widgets.labels import Icon, Meter, Text
from crab_env.kit.ui.widgets.layout import Box, Fixed, Grow, Hot, Row, Widget
from crab_env.kit.ui.widgets.pen import Pen, Spot
from crab_env.kit.ui.widgets.theme import LABEL, Style, Tone

Choice = TypeVar("Choice")

LIP = 2  # units of darker edge under a button that can be pressed
MARGINS, EDGES = 22, 4  # units beside a label: those that it would like, and the least
SLIDER_STEP = 0.1
TOGGLE_OFF = mix(theme.FAINT, WHITE, 0.35)


@dataclass
class Button(Widget):
    """With a `refusal` it is greyed out, and its tooltip gives the reason."""

    key: str
    label: str
    press: Callable[[], object]
    tone: Tone = theme.PRIMARY
    tip: str = ""
    refusal: str = ""
    refused_tone: Tone = theme.UNAVAILABLE
    progress: float = 0.0  # how near a greyed-out button is to being affordable
    wide: float = 0  # at least
    tall: float = 28
    size: float = 12.5
    icon: Artwork | None = None  # before the label

    def _style(self) -> Style:
        return Style(self.size, (self.refused_tone if self.refusal else self.tone).ink, Weight.BOLD)

    def _face(self) -> Widget:
        label = Text(self.label, self._style(), "center")
        if self.icon is None:
            return label
        return Row(Icon(self.icon, 0.62 * self.tall), label if self.label else None, gap=3)

    def width(self, pen: Pen) -> int:
        margins = pen.px(min(self.wide / 6 or MARGINS, MARGINS))
        return max(pen.px(self.wide), self._face().width(pen) + margins)

    def measure(self, pen: Pen, width: int) -> int:
        return pen.px(self.tall)

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        pen.spots.append(Spot(self.key, rect, self.tip, self.refusal, self.press))
        tone = self.refused_tone if self.refusal else self.tone
        face = rect.move_to(height=rect.height - pen.px(LIP)) if tone.raised else rect
        if tone.raised:
            pen.box(rect, darker(tone.face, 0.24), 7)
        pen.box(face, tone.face, 7)
        if self.refusal and 0 < self.progress < 1:
            track = pygame.Rect(0, 0, rect.width - pen.px(14), pen.px(2))
            track.midbottom = rect.centerx, rect.bottom - pen.px(2)
            colour = mix(tone.face, self.tone.face, 0.6)
            Meter(self.progress, colour, tone.face).draw(pen, track)
        contents = self._face()
        if self.icon is not None:
            face = face.move_to(width=contents.width(pen), centerx=face.centerx)
        else:
            face = face.inflate(-pen.px(EDGES), 0)
        contents.draw(pen, face)


def choices(
    key: str, labels: Mapping[Choice, str], chosen: Choice, choose: Callable[[Choice], object]
) -> Widget:
    """A strip of labels, one of them lit. Each one's key is `key:choice`."""

    def segment(choice: Choice, label: str) -> Widget:
        lit = choice == chosen
        words = Text(label, Style(12, WHITE if lit else theme.MUTED, Weight.BOLD), "center")
        pill = Box(words, ACCENT if lit else None, pad=(0, 4), radius=7)
        share = text.width(label, 12, Weight.BOLD) + MARGINS
        return Grow(Hot(pill, f"{key}:{choice}", press=partial(choose, choice)), share)

    return Box(Row(*starmap(segment, labels.items()), gap=0), theme.WASH, pad=(2, 2), radius=9)


@dataclass
class Slider(Widget):
    """A value from 0 to 1. With the focus on it, left and right move it."""

    key: str
    value: float
    change: Callable[[float], object]
    tip: str = ""

    def measure(self, pen: Pen, width: int) -> int:
        return pen.px(22)

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        pen.spots.append(Spot(self.key, rect, self.tip, drag=self._drag, nudge=self._nudge))
        knob = pygame.Rect(0, 0, pen.px(18), pen.px(18))
        track = rect.inflate(-knob.width, pen.px(6) - rect.height)
        knob.center = track.x + round(track.width * self.value), track.centery
        Meter(self.value).draw(pen, track)
        pen.box(knob, ACCENT, 9)
        pen.box(knob.inflate(-2 * pen.px(3), -2 * pen.px(3)), WHITE, 9)

    def _drag(self, across: float, down: float) -> None:
        self.change(min(1.0, max(0.0, across)))

    def _nudge(self, direction: int) -> None:
        self._drag(self.value + direction * SLIDER_STEP, 0)


@dataclass
class Toggle(Widget):
    """A switch. It says in words which way it stands, so colour is never the only sign."""

    key: str
    on: bool
    change: Callable[[bool], object]
    tip: str = ""

    def width(self, pen: Pen) -> int:
        return max(pen.text_width(word, LABEL) for word in (_("Off"), _("On"))) + pen.px(42)

    def measure(self, pen: Pen, width: int) -> int:
        return pen.px(26)

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        pen.spots.append(Spot(self.key, rect, self.tip, press=partial(self.change, not self.on)))
        pen.box(rect, ACCENT if self.on else TOGGLE_OFF, 13)
        inside = rect.inflate(-2 * pen.px(3), -2 * pen.px(3))
        knob = inside.move_to(width=inside.height)
        words = inside.move_to(width=inside.width - knob.width)
        if self.on:
            knob.right = inside.right
        else:
            words.right = inside.right
        pen.box(knob, WHITE, 13)
        label, ink = (_("On"), WHITE) if self.on else (_("Off"), INK)
        pen.write(label, words, LABEL.inked(ink), "center")


class Stepper(Row):
    """A value between two buttons. With the focus on either, left and right step it."""

    def __init__(self, less: Button, value: str | Widget, more: Button, wide: float = 64) -> None:
        shown = Text(value, theme.STRONG, "center") if isinstance(value, str) else value
        super().__init__(less, Fixed(shown, wide), more, gap=4)
        self._buttons = {-1: less, 1: more}

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        first = len(pen.spots)
        super().draw(pen, rect)
        for spot in pen.spots[first:]:
            spot.nudge = self._nudge

    def _nudge(self, direction: int) -> None:
        if not (button := self._buttons[direction]).refusal:
            button.press()


def stepper(
    key: str,
    labels: Mapping[Choice, str],
    chosen: Choice,
    choose: Callable[[Choice], object],
    wide: float = 64,
) -> Widget:
    """Steps through more choices than a strip holds. Its buttons are `key:down` and `key:up`."""
    order = list(labels)

    def button(name: str, sign: str, by: int) -> Button:
        to = order.index(chosen) + by
        refusal = "" if 0 <= to < len(order) else _("It goes no further.")
        return Button(
            f"{key}:{name}", sign, lambda: choose(order[to]), theme.QUIET, refusal=refusal, wide=26
        )

    return Stepper(button("down", "−", -1), labels[chosen], button("up", "+", 1), wide)
