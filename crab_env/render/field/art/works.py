"""The machinery off the plots: engine, post, conveyor, pad, second rim, cableway and lamp."""

import math
from typing import Final

from crab_env.kit.ui.artwork import art
from crab_env.kit.ui.colours import INK, Colour, darker, lighter, mix, rgb
from crab_env.kit.ui.paint import Canvas, Point, oval, rounded
from crab_env.render import inks
from crab_env.render.inks import (
    BRASS,
    CHARGE,
    COPPER,
    CREAM,
    DARK_STEEL,
    PALE_STEEL,
    RED,
    STEEL,
    ball,
    block,
    rod,
    shadow,
    shape,
)
from crab_env.render.palette import LAVA, ROCK

ENGINE_FRAMES: Final = 10
ENGINE_CELLS: Final = 12
BELT_FRAMES: Final = 4
BELT_SECTION: Final = 12  # units
BELT_HEIGHT: Final = 7.0  # units
TOWER_HEIGHT: Final = 46.0  # units
CHIMNEY_HEIGHT: Final = 29.0  # units
LAMP_HEIGHT: Final = 58.0  # units, to the flame
GREEN: Final = rgb("2fbf8f")


def bolt(canvas: Canvas, centre: Point, size: float, colour: Colour) -> None:
    with canvas.placed(centre, scale=(size, size)):
        canvas.polygon(
            [(0.3, -1), (-0.6, 0.2), (-0.05, 0.2), (-0.3, 1), (0.6, -0.2), (0.05, -0.2)], colour
        )


@art(-17, -42, 26, 5, animated=True)
def engine(canvas: Canvas, level: int, frame: int) -> None:
    """A Stirling engine: a hot pipe from the rock, cooling fins, a flywheel."""
    shadow(canvas, 15)
    rod(canvas, [(8, -15), (17, -15), (20, -11), (23, -11)], COPPER, 2.6)
    canvas.line([(18, -14), (20, -11), (23, -11)], LAVA[1], 1.6)
    angle = math.tau * frame / ENGINE_FRAMES
    hub, wheel = (-4.0, -24.0), (RED, inks.TEAL, BRASS)[level]
    shape(canvas, [(-9, -10), hub, (1, -10)], DARK_STEEL)
    for spoke in range(5):
        turn = angle + spoke * math.tau / 5 - angle * 0.6
        rod(
            canvas,
            [hub, (hub[0] + 8 * math.cos(turn), hub[1] + 8 * math.sin(turn))],
            PALE_STEEL,
            0.8,
        )
    rod(canvas, oval(hub, 8.6, 8.6), wheel, 2.2)
    head = 8.5, -31 + 2.5 * math.sin(angle)
    rod(canvas, [(8.5, -22), head], PALE_STEEL, 1.4)
    block(canvas, (5, -25, 7, 15), COPPER, 1.2)
    for fin in range(3 + level):
        block(canvas, (3.6, -24.5 + fin * 2.3, 9.8, 0.8), PALE_STEEL)
    rod(
        canvas, [head, (hub[0] + 3.5 * math.cos(angle), hub[1] + 3.5 * math.sin(angle))], BRASS, 1.1
    )
    ball(canvas, hub, 1.5, BRASS)
    block(canvas, (-13.5, -11.5, 27, 12), GREEN, 1.6)
    canvas.line([(-12, -10.4), (12, -10.4)], lighter(GREEN, 0.4), 0.8)


@art(-13, -10, 13, 0)
def engine_gauge(canvas: Canvas, charges: int) -> None:
    canvas.box((-11.6, -8.2, 23.2, 6), INK, radius=1)
    for cell in range(ENGINE_CELLS):
        colour = (CHARGE if charges > 2 else RED) if cell < charges else lighter(INK, 0.16)
        canvas.box((-10.7 + cell * 1.82, -7.3, 1.3, 4.2), colour)


@art(-9, -31, 11, 3)
def post(canvas: Canvas, powered: bool, pinned: bool) -> None:
    shadow(canvas, 7.5)
    block(canvas, (-1.2, -14, 2.4, 13), STEEL)
    shape(canvas, [(-6, 0), (-3.5, -3), (3.5, -3), (6, 0)], DARK_STEEL)
    ball(canvas, (0, -26), 2, CHARGE if powered else RED)
    block(canvas, (-5, -25, 10, 14), GREEN, 2.2)
    bolt(canvas, (0, -20.4), 3.4, CREAM)
    for x in (-2.2, 2.2):
        canvas.circle((x, -14), 1.1, INK, PALE_STEEL, 0.4)
    if pinned:
        rod(canvas, [(6, 0.5), (8, -5)], PALE_STEEL, 0.7)
        ball(canvas, (8, -5.5), 1.7, RED)


@art(-1, -10, BELT_SECTION + 1, 2, animated=True)
def belt(canvas: Canvas, frame: int) -> None:
    """One section of the conveyor, from its left end."""
    rod(canvas, [(3, 0), (6, -4), (9, 0)], STEEL, 0.9)
    canvas.box((-0.4, -BELT_HEIGHT, BELT_SECTION + 0.8, 4), INK)
    for x in (3.0, 9.0):
        canvas.circle((x, -5), 1.3, STEEL)
        canvas.circle((x, -5), 0.45, INK)
    for cleat in range(3):
        canvas.box(((cleat + frame / BELT_FRAMES) * 4, -BELT_HEIGHT - 0.5, 1, 1), BRASS)


@art(-9, -18, 9, 3)
def belt_head(canvas: Canvas) -> None:
    shadow(canvas, 7)
    rod(canvas, [(-4, 0), (0, -8), (4, 0)], STEEL, 1.2)
    shape(canvas, [(-7, -15), (7, -15), (3, -6), (-3, -6)], rgb("e8613f"))
    block(canvas, (-7.6, -16.4, 15.2, 2), CREAM)


@art(-42, -17, 42, 17)
def pad(canvas: Canvas, level: int) -> None:
    with canvas.translucent(0.16):
        canvas.ellipse((0, 0), 40, 16, GREEN)
    canvas.ellipse((0, 1.5), 21, 8.4, DARK_STEEL, INK, inks.LINE)
    canvas.ellipse((0, 0), 21, 8.4, PALE_STEEL, DARK_STEEL, inks.LINE)
    for ring in range(level + 1):
        canvas.ellipse((0, 0), 18 - ring * 4.5, 7 - ring * 1.75, CHARGE)
        canvas.ellipse((0, 0), 16.6 - ring * 4.5, 6.3 - ring * 1.75, darker(GREEN, 0.3))
    with canvas.placed(scale=(1.6, 0.75)):
        bolt(canvas, (0, 0), 4, CREAM)


@art(-16, -12, 16, 11)
def second_rim(canvas: Canvas) -> None:
    with canvas.translucent(0.2):
        canvas.ellipse((0, 1), 15, 9, ROCK)
    for size, colour in ((1, LAVA[2]), (0.85, LAVA[1]), (0.45, LAVA[0])):
        canvas.ellipse((0, 0), 10 * size, 5.8 * size, colour)
    for index, (x, y) in enumerate(
        sorted(oval((0, 0.8), 11, 6.4, steps=12)[:-1], key=lambda p: p[1])
    ):
        stone = mix(ROCK, LAVA[2], 0.08 * (index % 3))
        canvas.box((x - 2.6, y - 2, 5.2, 3.8), darker(stone, 0.2), radius=1.2)
        canvas.ellipse((x, y - 1.6), 2.5, 1.1, lighter(stone, 0.22))


@art(-8, -TOWER_HEIGHT - 5, 8, 3)
def cable_tower(canvas: Canvas) -> None:
    shadow(canvas, 6)
    rungs = [((-1) ** i * 4 * (1 - i / 9), -i * TOWER_HEIGHT / 8) for i in range(9)]
    canvas.line(rungs, darker(RED, 0.3), 0.6)
    rod(canvas, [(-4, 0), (0, -TOWER_HEIGHT), (4, 0)], RED, 0.9)
    ball(canvas, (0, -TOWER_HEIGHT), 2.8, PALE_STEEL)
    canvas.circle((0, -TOWER_HEIGHT), 0.9, DARK_STEEL)


@art(-6, -2, 6, 13)
def bucket(canvas: Canvas) -> None:
    """It hangs from its (0, 0)."""
    canvas.line([(-4, 7), (0, 0), (4, 7)], DARK_STEEL, 0.5)
    ball(canvas, (0, 0), 0.9, PALE_STEEL)
    shape(canvas, [(-4.6, 7), (4.6, 7), (3.4, 11.5), (-3.4, 11.5)], BRASS)


@art(-11, -72, 11, 3)
def lamp(canvas: Canvas, level: int) -> None:
    shadow(canvas, 9)
    top = -LAMP_HEIGHT + 5
    shape(canvas, [(-6, 0), (-3.6, top), (3.6, top), (6, 0)], CREAM)
    for band in range(0, 6, 2):
        low, high = ((6 - 2.4 * t / 6, top * t / 6) for t in (band, band + 1))
        canvas.polygon([(-low[0], low[1]), (-high[0], high[1]), high, low], RED)
    with canvas.translucent(0.16):
        canvas.polygon([(2.6, 0), (1.5, top), (3.6, top), (6, 0)], INK)
    for y in (-13, -31):
        canvas.box((-0.9, y - 1.5, 1.8, 3), DARK_STEEL, radius=0.9)
    glass = 2.6 + level * 0.7
    block(canvas, (-glass, top - 9, glass * 2, 8), inks.LAMPLIGHT)
    canvas.circle((0, -LAMP_HEIGHT), 1.2 + level * 0.4, rgb("ffffff"))
    block(canvas, (-6, top - 1.4, 12, 1.8), DARK_STEEL)
    shape(canvas, oval((0, top - 9), glass + 1.6, 4.6, 180, 360, 10), RED if level == 1 else BRASS)
    ball(canvas, (0, top - 14.4), 0.9, BRASS)


@art(-14, -33, 14, 4)
def chimney(canvas: Canvas) -> None:
    shadow(canvas, 12)
    stone = mix(ROCK, COPPER, 0.22)
    for x, height, half in ((-6, 13, 4.5), (6.5, 18, 4.2), (0, CHIMNEY_HEIGHT, 6.5)):
        for step in range(4):
            y, w = -height * step / 4, half * (1 - step * 0.15)
            lump = rounded(
                [
                    (x - w, y + 1.5),
                    (x - w * 0.9, y - height / 3.4),
                    (x + w * 0.9, y - height / 3.4),
                    (x + w, y + 1.5),
                ],
                1,
            )
            shape(canvas, lump, lighter(stone, step * 0.06))
        canvas.ellipse((x, -height - 0.8), half * 0.36, 0.9, LAVA[1], rgb("d9b86a"), 0.6)
