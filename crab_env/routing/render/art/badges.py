"""What tells the seats apart without colour: a shape each. And the leader's crown."""

import math

from crab_env.kit.ui.artwork import art
from crab_env.kit.ui.colours import BRASS, WARNING, WHITE, Colour, darker, rgb
from crab_env.kit.ui.paint import Canvas, Point, oval, star

_HEART = [
    (
        0.68 * 16 * math.sin(turn) ** 3,
        -0.68 * (13 * math.cos(turn) - 5 * math.cos(2 * turn) - 2 * math.cos(3 * turn)) - 1.5,
    )
    for turn in (math.tau * step / 36 for step in range(36))
]
#: By seat, about 10 units from middle to edge.
SHAPES: tuple[list[Point], ...] = (
    oval((0, 0), 9, 9),
    [(0, -11), (10.5, 7.5), (-10.5, 7.5)],
    [(-8, -8), (8, -8), (8, 8), (-8, 8)],
    [(0, -12), (9, 0), (0, 12), (-9, 0)],
    star((0, 0.8), 12),
    _HEART,
)


@art(-14, -14, 14, 14)
def emblem(canvas: Canvas, seat: int, colour: Colour) -> None:
    """White, to lie on the seat's colour."""
    canvas.polygon(SHAPES[seat], WHITE, darker(colour, 0.5), 1.5)


@art(-50, -50, 50, 50)
def badge(canvas: Canvas, seat: int, colour: Colour) -> None:
    with canvas.placed(scale=(3.6, 3.6)):
        canvas.polygon(SHAPES[seat], colour, darker(colour, 0.5), 1.5)
    with canvas.placed((0, 3 if seat == 1 else 0), scale=(1.3, 1.3)):
        canvas.polygon(SHAPES[seat], WHITE)


@art(-50, -50, 50, 50)
def crown(canvas: Canvas) -> None:
    edge, tips = rgb("8a5a00"), [(-38, -20), (0, -33), (38, -20)]
    corners = [(-30, 30), tips[0], (-17, 2), tips[1], (17, 2), tips[2], (30, 30)]
    canvas.polygon(corners, BRASS, edge, 5)
    for tip in tips:
        canvas.circle(tip, 6, BRASS, edge, 4)
    canvas.box((-30, 20, 60, 10), darker(BRASS, 0.15))
    canvas.circle((0, 8), 7, WARNING)


@art(-62, -62, 62, 62)
def cursor(canvas: Canvas, seat: int, colour: Colour) -> None:
    """Each seat's badge has its own place on the rim, so cursors on one tile can all be seen."""
    bracket = [(-46, -20), *oval((-34, -34), 12, 12, 180, 270, 6), (-20, -46)]
    for quarter in range(4):
        with canvas.placed(degrees=90 * quarter):
            canvas.line(bracket, WHITE, 14, darker(colour, 0.5), 1.5)
            canvas.line(bracket, colour, 8.5)
    place = [(-43, -43), (43, 43), (43, -43), (-43, 43), (0, -44), (0, 44)][seat]
    canvas.circle(place, 15, colour, WHITE, 3)
    emblem(seat, colour).onto(canvas, place, 0.9)
