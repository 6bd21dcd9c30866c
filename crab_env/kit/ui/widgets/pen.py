"""What widgets draw with: smooth boxes and text at a scale, and a record of what can be used."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache

import pygame

from crab_env.kit.ui import text
from crab_env.kit.ui.colours import Colour
from crab_env.kit.ui.widgets.text_input import Editor
from crab_env.kit.ui.widgets.theme import Style

SHADOW_REACH = 10  # units
SHADOW = (3, 22, 34, 105)
SUPERSAMPLE = 4
TALLEST_KEPT = 44  # units: buttons, meters and rows come again and again, so are drawn only once
CORNERS = ("topleft", "topright", "bottomleft", "bottomright")


@dataclass
class Scrolling:
    """How far a scrolling area has been scrolled, in pixels."""

    offset: int = 0
    reach: int = 0
    window: pygame.Rect = field(default_factory=pygame.Rect)

    def move(self, pixels: float) -> bool:
        """False if it could go no further."""
        before, self.offset = self.offset, min(max(0, round(self.offset + pixels)), self.reach)
        return self.offset != before


@dataclass
class Spot:
    """A part of the screen that answers the pointer and can hold the focus."""

    key: str
    rect: pygame.Rect
    tip: str = ""
    refusal: str = ""  # why it cannot be used now
    press: Callable[[], object] | None = None
    drag: Callable[[float, float], None] | None = None  # given the pointer, as shares of `rect`
    nudge: Callable[[int], None] | None = None  # given -1 for left, 1 for right
    focusable: bool = True
    scrolling: Scrolling | None = None
    editor: Editor | None = None  # if it can be typed in

    @property
    def visible(self) -> pygame.Rect:
        return self.rect.clip(self.scrolling.window) if self.scrolling else self.rect


class Pen:
    """Draws in the window's pixels onto a sheet that covers only `area` of the window."""

    def __init__(self, scale: float, scrolls: dict[str, Scrolling] | None = None) -> None:
        self.scale = scale
        self.scrolls = {} if scrolls is None else scrolls
        self.scrolling: Scrolling | None = None  # the last scrolling area drawn
        self.spots: list[Spot] = []
        self.solids: list[pygame.Rect] = []  # the cards, which hide the field from the pointer
        self.cut_short: list[str] = []  # text that did not fit
        self.start(pygame.Rect(0, 0, 0, 0))

    def start(self, rect: pygame.Rect) -> None:
        """Take a clean sheet that covers `rect` and its shadow."""
        self.area = rect.inflate(2 * self.px(SHADOW_REACH), 3 * self.px(SHADOW_REACH))
        self.sheet = pygame.Surface(self.area.size, pygame.SRCALPHA)
        self._clip = self.area

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def shows(self, rect: pygame.Rect) -> bool:
        return self._clip.colliderect(rect)

    def local(self, rect: pygame.Rect) -> pygame.Rect:
        """Where a rectangle of the window lies on the sheet."""
        return rect.move(-self.area.x, -self.area.y)

    @contextmanager
    def scrolled(self, scrolling: Scrolling) -> Iterator[None]:
        first = len(self.spots)
        self.scrolling, self._clip = scrolling, scrolling.window
        self.sheet.set_clip(self.local(scrolling.window))
        yield
        self._clip = self.area
        self.sheet.set_clip(None)
        for spot in self.spots[first:]:
            spot.scrolling = scrolling

    def blit(self, surface: pygame.Surface, rect: pygame.Rect, flags: int = 0) -> None:
        self.sheet.blit(surface, self.local(rect), None, flags)

    def box(self, rect: pygame.Rect, colour: Colour, radius: float = 0) -> None:
        if not self.shows(rect):
            return
        rect = self.local(rect)
        r = min(self.px(radius), rect.width // 2, rect.height // 2)
        if r > 0 and rect.height <= self.px(TALLEST_KEPT):
            self.sheet.blit(_kept_box(rect.size, r, colour), rect)
        else:
            _draw_box(self.sheet, rect, r, colour)

    def shadow(self, rect: pygame.Rect) -> None:
        """A soft shadow around a card, stretched from the shadow of a small one."""
        reach = max(1, self.px(SHADOW_REACH))
        blot = _blot(reach)
        half = blot.width // 2
        outer = self.local(rect).inflate(2 * reach, 2 * reach).move(0, reach // 3)
        _draw_corners(self.sheet, blot, outer)
        across, down = max(0, outer.width - 2 * half), max(0, outer.height - 2 * half)
        for y, source in ((outer.y, 0), (outer.bottom - half, half)):
            edge = pygame.transform.scale(blot.subsurface(half, source, 1, half), (across, half))
            self.sheet.blit(edge, (outer.x + half, y))
        for x, source in ((outer.x, 0), (outer.right - half, half)):
            edge = pygame.transform.scale(blot.subsurface(source, half, half, 1), (half, down))
            self.sheet.blit(edge, (x, outer.y + half))

    def text_width(self, words: str, style: Style) -> int:
        return text.width(words, self.px(style.size), style.weight)

    def line_height(self, style: Style) -> int:
        return text.line_height(self.px(style.size))

    def write(self, words: str, rect: pygame.Rect, style: Style, align: str = "midleft") -> None:
        """One line inside `rect`, at its "midleft", "center" or "midright"."""
        size = self.px(style.size)
        fitting, share = text.condensed(words, size, rect.width, style.weight)
        if fitting != words:
            self.cut_short.append(words)
        if self.shows(rect):
            at = getattr(self.local(rect), align)
            text.draw(self.sheet, fitting, at, size, style.colour, style.weight, align, share)


def _draw_box(sheet: pygame.Surface, rect: pygame.Rect, radius: int, colour: Colour) -> None:
    inner = rect.inflate(-2 * radius, 0).move_to(height=radius)
    for part in (rect.inflate(0, -2 * radius), inner, inner.move_to(bottom=rect.bottom)):
        # `fill` slides a rectangle that starts above the sheet down instead of cutting it.
        sheet.fill(colour, part.clip(sheet.get_rect()))
    if radius > 0:
        _draw_corners(sheet, plate((2 * radius, 2 * radius), radius, (*colour, 255)), rect)


def _draw_corners(sheet: pygame.Surface, picture: pygame.Surface, rect: pygame.Rect) -> None:
    whole = picture.get_rect()
    quarter = pygame.Rect(0, 0, whole.width // 2, whole.height // 2)
    for corner in CORNERS:
        source = quarter.move_to(**{corner: getattr(whole, corner)})
        sheet.blit(picture, quarter.move_to(**{corner: getattr(rect, corner)}), source)


@lru_cache(maxsize=128)
def _kept_box(size: tuple[int, int], radius: int, colour: Colour) -> pygame.Surface:
    box = pygame.Surface(size, pygame.SRCALPHA)
    _draw_box(box, box.get_rect(), radius, colour)
    return box


@lru_cache(maxsize=128)
def plate(
    size: tuple[int, int], radius: int, colour: tuple[int, int, int, int], ring: int = 0
) -> pygame.Surface:
    """A smooth rounded rectangle, or only its rim if `ring` gives a thickness."""
    big = pygame.Surface((size[0] * SUPERSAMPLE, size[1] * SUPERSAMPLE), pygame.SRCALPHA)
    big.fill((*colour[:3], 0))
    pygame.draw.rect(big, colour, big.get_rect(), ring * SUPERSAMPLE, radius * SUPERSAMPLE)
    return pygame.transform.smoothscale(big, size)


@lru_cache(maxsize=4)
def _blot(reach: int) -> pygame.Surface:
    blot = pygame.Surface((4 * reach, 4 * reach), pygame.SRCALPHA)
    blot.fill((*SHADOW[:3], 0))
    pygame.draw.circle(blot, SHADOW, (2 * reach, 2 * reach), 1.15 * reach)
    return pygame.transform.gaussian_blur(blot, max(1, round(reach * 0.8)))
