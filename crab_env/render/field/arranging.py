"""Arrange mode: the plots as paper tiles, the post's places, and the walks between them."""

import math
from typing import Final

import pygame

from crab_env.diagnosis import Walk, changed_walks, line_walks
from crab_env.kit.i18n import _
from crab_env.kit.ui.artwork import art
from crab_env.kit.ui.colours import ACCENT, GOOD, INK, PAPER, WARNING, Colour
from crab_env.kit.ui.paint import Canvas, Point
from crab_env.render.batch import ON_THE_GROUND
from crab_env.render.crabs import CrabStyle, role_colour
from crab_env.render.field.plots import plots
from crab_env.render.field.scene import Scene
from crab_env.render.field.targets import Target
from crab_env.render.palette import INGOT
from crab_env.sim.line import power
from crab_env.sim.roles import HAULER, SMELTER

TILE_ORDER: Final = ON_THE_GROUND + 0.1
DOTS_APART: Final = 7.0  # units
WORTH_DRAWING: Final = 0.05  # seconds that a move changes a walk by
MOST_DRAWN: Final = 4


@art(-23, -10, 23, 17)
def _tile(canvas: Canvas, colour: Colour) -> None:
    with canvas.translucent(0.25):
        canvas.box((-19.5, -6, 40, 21), ACCENT, radius=3)
    canvas.box((-20, -8, 40, 21), colour, ACCENT, 0.6, 2.5)


@art(-12, -7, 12, 7)
def _pin(canvas: Canvas, colour: Colour) -> None:
    canvas.ellipse((0, 0), 10, 5, colour, ACCENT, 0.6)
    canvas.ellipse((0, 0), 2, 1, ACCENT)


def draw_tiles(scene: Scene, held: str | None, hover: Target | None) -> None:
    batch, camera = scene.batch, scene.camera
    for plot in plots(scene.game):
        chosen = hover in (Target("plot", plot.row, plot.number), Target("building", plot.building))
        colour = INGOT if chosen or plot.building == held else PAPER
        batch.put(_tile(colour), plot.pixel(camera), plot.scale(camera), TILE_ORDER)
        scene.tag(str(plot.number + 1), plot.pixel(camera, (0, 10)), ACCENT, PAPER)
    if held == "post":
        for pin in range(power.PINS):
            colour = INGOT if hover == Target("pin", number=pin) else PAPER
            batch.stand(_pin(colour), power.pin_x(pin), power.PIN_DEPTH, order=TILE_ORDER)


def draw_walks(scene: Scene, move: str, style: CrabStyle) -> None:
    """The walks that a move would change most; with no move, those that every ingot needs."""
    if not move:
        for walk in line_walks(scene.game):
            if walk.role in (HAULER, SMELTER):
                top = _draw_walk(scene, walk, role_colour(walk.role.name, style), 1.5)
                scene.tag(_("{seconds:.1f} s").format(seconds=walk.seconds), top)
        return
    changes = [(then.seconds - now.seconds, then) for now, then in changed_walks(scene.game, move)]
    changes.sort(key=lambda each: (each[1].role not in (HAULER, SMELTER), -abs(each[0])))
    told = [each for each in changes if abs(each[0]) >= WORTH_DRAWING][:MOST_DRAWN]
    taken: list[pygame.Rect] = []
    for change, walk in told:
        colour = GOOD if change < 0 else WARNING
        x, y = _draw_walk(scene, walk, colour, 1.8)
        label = _("{role} {seconds:+.1f} s").format(role=_(walk.role.title), seconds=change)
        tag = scene.label(label, colour, PAPER)
        while tag.rect((x, y)).collidelist(taken) >= 0:
            y -= 2
        taken.append(tag.rect((x, y)))
        scene.tag(label, (x, y), colour, PAPER)


def _draw_walk(scene: Scene, walk: Walk, colour: Colour, size: float) -> Point:
    """An arch of dots that march the way the crab does. Returns its top."""
    unit = scene.camera.unit
    start, end = (pygame.Vector2(scene.camera.point(*at)) for at in (walk.start_at, walk.end_at))
    span = start.distance_to(end) / unit
    rise = min(90.0, 50 + span / 4) * unit
    if end.x < start.x:  # the way back passes under the way there
        rise *= 0.6

    def along(share: float) -> Point:
        x, y = start.lerp(end, share)
        return x, y - 4 * rise * share * (1 - share)

    dots = math.ceil((span + rise / unit) / DOTS_APART)
    for dot in range(dots):
        at = along((dot + scene.batch.time * 2 % 1) / dots)
        pygame.draw.aacircle(scene.surface, INK, at, (size + 0.5) * unit)
        pygame.draw.aacircle(scene.surface, colour, at, size * unit)
    return along(0.5)
