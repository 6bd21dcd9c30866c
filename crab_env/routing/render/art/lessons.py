"""Little scenes that show a rule."""

from crab_env.kit.ui.artwork import art
from crab_env.kit.ui.colours import WHITE, Colour
from crab_env.kit.ui.paint import Canvas, Point
from crab_env.routing.render.art import building, creatures, ground
from crab_env.routing.render.palette import CHECKER, DARK_WOOD, SAND
from crab_env.routing.sim.pieces import COMMON, JUVENILE


def _sand(canvas: Canvas) -> None:
    canvas.box((-150, -150, 300, 300), SAND, radius=22)
    for x, y in [(-50, -150), (-150, -50), (50, -50), (-50, 50)]:
        canvas.box((x, y, 100, 100), CHECKER)


def _trail(canvas: Canvas, points: list[Point], degrees: float) -> None:
    """An arrow, whose head is turned clockwise from up."""
    canvas.line(points, WHITE, 9, DARK_WOOD, 2.5)
    with canvas.placed(points[-1], degrees):
        canvas.polygon([(-15, 4), (0, -20), (15, 4)], WHITE, DARK_WOOD, 2.5)
    canvas.line(points[-2:], WHITE, 9)


@art(-152, -152, 152, 152)
def signposting(canvas: Canvas, colour: Colour) -> None:
    _sand(canvas)
    building.signpost(0, colour, 0, False, None).onto(canvas, (95, 100))
    building.castle(0, colour, 1, 0).onto(canvas, (95, -92))
    creatures.crab(COMMON, 0).onto(canvas, (-92, 92), tilt=90)
    creatures.crab(JUVENILE, 2).onto(canvas, (0, 96), tilt=90)
    creatures.crab(COMMON, 3).onto(canvas, (95, 12))


@art(-152, -152, 152, 152)
def claw(canvas: Canvas) -> None:
    _sand(canvas)
    for x in (-90, 0, 90):
        ground.rail(True).onto(canvas, (x, -110))
    for x in (-135, -45, 45, 135):
        ground.stake().onto(canvas, (x, -110))
    for side in (-1, 1):
        with canvas.placed(scale=(side, 1)):
            _trail(canvas, [(58, 10), (58, -50), (62, -60), (72, -64), (112, -64)], 90)
            creatures.crab(COMMON, 0).onto(canvas, (58, 78), 1.35)


@art(-152, -152, 152, 152)
def raiding(canvas: Canvas, colour: Colour) -> None:
    _sand(canvas)
    building.castle(1, colour, 2, 0).onto(canvas, (90, -62))
    _trail(canvas, [(-30, 95), (76, 95), (86, 91), (90, 81), (90, 24)], 0)
    creatures.walking_gull(0).onto(canvas, (-88, 95), 1.1, 90)
    creatures.flying_gull(0).onto(canvas, (-60, -70), 1, 40)


@art(-56, -56, 56, 56)
def puddle(canvas: Canvas) -> None:
    for layer in range(3):
        ground.pool(layer, False, False, False).onto(canvas)
    for side in (-1, 1):
        ground.ripple(WHITE).onto(canvas, (8 * side, 14 * side), 0.8)
