"""A small window on another game's field, looking where the player looks."""

import pygame

from crab_env.kit.i18n import ngettext
from crab_env.kit.ui.colours import WHITE
from crab_env.kit.ui.widgets import Card, Column, Grow, Pen, Row, Text, Widget
from crab_env.kit.ui.widgets.theme import DEEP, LABEL, MIST, SMALL
from crab_env.render.camera import Camera
from crab_env.render.field import FieldView
from crab_env.render.panels import words
from crab_env.render.panels.hud import Hud
from crab_env.sim import Game

SIZE = 480, 230  # units, where there is room
REDRAW_EVERY = 0.045  # seconds: a second field at the full rate would not fit in a frame


class Porthole:
    """Its `card` leaves a gap, and `draw` fills that every frame."""

    def __init__(self, hud: Hud, game: Game, whose: str) -> None:
        self.hud, self.game, self.whose = hud, game, whose
        self.view = FieldView(game.seed)
        self.view.captioned = False
        self.open = False
        self._gap = _Gap()
        self._picture = pygame.Surface((1, 1), depth=32)
        self._camera = Camera(self._picture.get_rect())
        self._age = 0.0  # of the picture, in seconds

    def toggle(self) -> None:
        self.open, self.hud.selected = not self.open, None

    def card(self) -> Widget | None:
        if not self.open:
            return None
        crabs = len(self.game.crew.crabs)
        figures = ngettext(
            "{crabs} crab · {credits} in the bank", "{crabs} crabs · {credits} in the bank", crabs
        ).format(crabs=crabs, credits=words.money(self.game.bank.credits))
        head = Row(Grow(Text(self.whose, LABEL.inked(WHITE))), Text(figures, SMALL.inked(MIST)))
        return Card(Column(head, self._gap, gap=4), DEEP, pad=(8, 7))

    def update(self, dt: float) -> None:
        events = self.game.listen()
        self._age += dt
        if self.open:
            self.view.crew.style = self.hud.style
            self.view.reduced_motion = self.hud.style.reduced_motion
            self.view.update(self.game, events, 0.0 if self.hud.clock.paused else dt)

    def draw(self, surface: pygame.Surface) -> None:
        if not self.open or self.hud.selected:  # a crab's card takes the same corner
            return
        if self._picture.size != self._gap.rect.size:
            self._picture = pygame.Surface(self._gap.rect.size, depth=32)
            self._camera, self._age = Camera(self._picture.get_rect()), REDRAW_EVERY
        if self._age >= REDRAW_EVERY or self.hud.clock.paused:
            self._age = 0.0
            self._camera.look_at(self.hud.camera.centre_x)
            self.view.draw(self._picture, self._camera)
        surface.blit(self._picture, self._gap.rect)


class _Gap(Widget):
    def __init__(self) -> None:
        self.rect = pygame.Rect(0, 0, 1, 1)

    def width(self, pen: Pen) -> int:
        return pen.px(SIZE[0])

    def height(self, pen: Pen, width: int) -> int:
        return pen.px(SIZE[1])

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        self.rect = rect.copy()
