"""Short notices that pop up for a few seconds."""

from dataclasses import dataclass, field

import pygame

from crab_env.kit.i18n import language
from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.colours import WHITE, Colour
from crab_env.kit.ui.widgets import Card, Column, Grow, Icon, Paragraph, Pen, Row, Text
from crab_env.kit.ui.widgets.pane import sketch
from crab_env.kit.ui.widgets.theme import DEEP, MIST, SMALL, STRONG, Style

WIDEST = 300  # units
GAP = 6  # units
MOST_SHOWN = 3
MOST_WAITING = 6  # at high speed news comes faster than it can be read, and the oldest is dropped
LIFE, POP = 5.0, 0.18  # seconds


@dataclass(frozen=True)
class Notice:
    icon: str | Artwork  # an emoji, or a drawing
    title: str
    detail: str = ""
    colour: Colour = WHITE
    small_talk: bool = False  # shown only when there is nothing else to read


@dataclass
class _Toast:
    notice: Notice
    age: float = 0.0
    language: str = field(default_factory=language)
    drawn: tuple[Pen, pygame.Rect] | None = None

    def picture(self, scale: float) -> tuple[Pen, pygame.Rect]:
        if self.drawn is None or self.drawn[0].scale != scale:
            notice, pen = self.notice, Pen(scale)
            words = Column(
                Paragraph(notice.title, STRONG.inked(notice.colour)),
                Paragraph(notice.detail, SMALL.inked(MIST)) if notice.detail else None,
                gap=0,
            )
            icon = notice.icon
            picture = Text(icon, Style(20)) if isinstance(icon, str) else Icon(icon, 30)
            card = Card(Row(picture, Grow(words), gap=10), DEEP, (12, 8), 10)
            room = pygame.Rect(0, 0, pen.px(WIDEST), pen.px(WIDEST))
            self.drawn = pen, sketch(card, pen, room, "topleft")
        return self.drawn


class Toasts:
    """A notice comes already translated, so a change of language dismisses it."""

    def __init__(self) -> None:
        self._toasts: list[_Toast] = []

    @property
    def notices(self) -> list[Notice]:
        return [toast.notice for toast in self._toasts]

    def show(self, notice: Notice) -> None:
        if notice not in self.notices and not (notice.small_talk and self._toasts):
            self._toasts.append(_Toast(notice))
        if len(self._toasts) > MOST_SHOWN + MOST_WAITING:
            del self._toasts[0]

    def clear(self) -> None:
        self._toasts.clear()

    def update(self, dt: float) -> None:
        hurry = 2 if len(self._toasts) > MOST_SHOWN else 1
        for toast in self._toasts[:MOST_SHOWN]:
            toast.age += dt * hurry
        self._toasts = [toast for toast in self._toasts if toast.age < LIFE]

    def draw(
        self,
        surface: pygame.Surface,
        room: pygame.Rect,
        scale: float,
        still: bool,
        at_right: bool = False,
    ) -> None:
        """Stack them down from one of the room's top corners, as many as fit."""
        self._toasts = [toast for toast in self._toasts if toast.language == language()]
        y = room.top
        for toast in self._toasts[:MOST_SHOWN]:
            pen, rect = toast.picture(scale)
            if y + rect.height > room.bottom:
                return
            # It grows and shrinks: faded, its dark paper would turn muddy over the sea.
            grown = 1.0 if still else min(1.0, toast.age / POP, (LIFE - toast.age) / POP)
            sheet, area = pen.sheet, pen.area
            if grown < 1:
                share = grown * (2 - grown)
                area = pygame.Rect([round(length * share) for length in area])
                sheet = pygame.transform.smoothscale(sheet, area.size)
            x = room.right - rect.width * area.width // pen.area.width if at_right else room.left
            surface.blit(sheet, area.move(x, y))
            y += round((rect.height + pen.px(GAP)) * area.height / pen.area.height)
