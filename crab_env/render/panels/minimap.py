"""The whole track in a small strip: who is where, and which part is in view. Drag it to scroll."""

from dataclasses import dataclass

import pygame

from crab_env.kit.i18n import _
from crab_env.kit.ui.colours import WHITE
from crab_env.kit.ui.widgets import Card, Fixed, Icon, Pen, Widget
from crab_env.kit.ui.widgets.pen import Spot, plate
from crab_env.kit.ui.widgets.theme import DEEP, DEEP_WASH, MIST
from crab_env.render.crabs import role_colour
from crab_env.render.palette import LAVA
from crab_env.render.panels import pictures
from crab_env.render.panels.hud import Hud
from crab_env.sim.ground import LAVA_X, TRACK
from crab_env.sim.line.layout import PLOTS
from crab_env.sim.sea import eel

WIDTH, HEIGHT = 250, 18  # units


def minimap(hud: Hud) -> Widget | None:
    camera = hud.camera
    if camera.max_scroll == camera.min_scroll:
        return None
    return Fixed(Card(Track(hud), DEEP, pad=(4, 3), radius=8), WIDTH)


@dataclass
class Track(Widget):
    hud: Hud

    def measure(self, pen: Pen, width: int) -> int:
        return pen.px(HEIGHT)

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        game, camera = self.hud.game, self.hud.camera

        def mark(x: float, depth: float, wide: float, tall: float) -> pygame.Rect:
            at = rect.x + rect.width * x / TRACK, rect.y + rect.height * (0.1 + 0.75 * depth)
            return pygame.Rect(0, 0, pen.px(wide), pen.px(tall)).move_to(center=at).clamp(rect)

        def span(start: float, end: float) -> pygame.Rect:
            left, right = (round(rect.width * x / TRACK) for x in (start, end))
            return pygame.Rect(rect.x + left, rect.y, right - left, rect.height).clip(rect)

        pen.box(rect, DEEP_WASH, 5)
        pen.box(span(LAVA_X, TRACK).inflate(-pen.px(6), -pen.px(8)), LAVA[1], 4)
        for x in PLOTS:
            pen.box(mark(x, 0.35, 6, 6), MIST, 1)
        for crab in game.crew.crabs:
            pen.box(mark(crab.x, crab.depth, 3, 3), role_colour(crab.role.name, self.hud.style))
        for name, x in (("trader", game.trader.x), ("eel", eel.X), ("octopus", game.octopus.x)):
            if getattr(game, name).on:
                Icon(pictures.VISITORS[name], HEIGHT).draw(pen, mark(x, 0.5, HEIGHT, HEIGHT))
        seen = span(*camera.span)
        pen.blit(plate(seen.size, pen.px(5), (*WHITE, 230), max(1, pen.px(1.4))), seen)
        tip = _("The whole field. Drag this, or the sand, to look around.")
        pen.spots.append(Spot("minimap", rect, tip, drag=self._drag, focusable=False))

    def _drag(self, across: float, down: float) -> None:
        self.hud.camera.look_at(across * TRACK)
