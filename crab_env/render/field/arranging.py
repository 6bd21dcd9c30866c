"""Arrange mode: the plots as paper tiles, and the places where the post can be pinned."""

from typing import Final

from crab_env.kit.ui.artwork import art
from crab_env.kit.ui.colours import ACCENT, PAPER, Colour
from crab_env.kit.ui.paint import Canvas
from crab_env.render.batch import ON_THE_GROUND
from crab_env.render.field.plots import plots
from crab_env.render.field.scene import Scene
from crab_env.render.field.targets import Target
from crab_env.render.palette import INGOT
from crab_env.sim.line import power

TILE_ORDER: Final = ON_THE_GROUND + 0.1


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
