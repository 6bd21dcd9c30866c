"""What grows on the sea floor, and what has been left lying on it."""

import math
import random
from typing import Final

from crab_env.kit.ui.artwork import art
from crab_env.kit.ui.colours import WATER, Colour, darker, lighter, mix, rgb
from crab_env.kit.ui.paint import Canvas, Point, oval, rounded, star
from crab_env.render import inks
from crab_env.render.inks import curve, ribbon
from crab_env.render.palette import CUT_EDGE

KELP_BENDS: Final = 12  # to each side
KELP_KINDS: Final = ((62, inks.KELP), (48, rgb("58b368")), (74, rgb("1f8466")))  # height, colour


@art(-28, -84, 28, 2, animated=True)
def kelp(canvas: Canvas, kind: int, bend: int) -> None:
    height, colour = KELP_KINDS[kind]
    blades = height // 7
    stalk = [
        (bend * 1.1 * (t := i / blades) ** 1.7 + 1.6 * math.sin(t * 7 + kind) * t, -height * t)
        for i in range(blades + 1)
    ]
    canvas.line(stalk, darker(colour, 0.3), 1.0)
    for index, (x, y) in enumerate(stalk[1:], 1):
        side = 0.2 if index == blades else (-1) ** index
        lean = bend * 0.3 * index / blades
        spine = curve((x, y + 3), (x + 6.5 * side, y + 1), (x + 7 * side + lean, y - 9), 6)
        blade = lighter(colour, 0.1) if side > 0 else darker(colour, 0.1)
        canvas.polygon(ribbon(spine, (0.3, 1.9, 2.1, 1.3, 0)), blade)
        canvas.circle((x + side, y + 2.6), 0.9, rgb("c5d66a"))


@art(-9, -17, 9, 1)
def sea_grass(canvas: Canvas, colour: Colour) -> None:
    for index, (lean, height) in enumerate(((-7, 9), (6.5, 10), (-3.5, 14), (3, 16), (0, 11))):
        spine = curve((lean * 0.25, 0), (lean * 0.2, -height * 0.6), (lean, -height), 6)
        canvas.polygon(ribbon(spine, (0.7, 0.9, 0)), darker(colour, 0.24 - 0.06 * index))


@art(-16, -24, 16, 3)
def branch_coral(canvas: Canvas, colour: Colour, seed: int) -> None:
    luck = random.Random(seed)

    def grow(at: Point, angle: float, length: float, forks: int) -> None:
        tip = at[0] + length * math.sin(angle), at[1] - length * math.cos(angle)
        canvas.line(
            [at, tip], lighter(darker(colour, 0.07 * forks), 0.2 * (not forks)), 1.3 + forks * 0.45
        )
        for side in (-1, 1) if forks else ():
            turn = side * luck.uniform(0.35, 0.7)
            grow(tip, angle * 0.75 + turn, length * luck.uniform(0.7, 0.95), forks - 1)

    inks.shadow(canvas, 6)
    grow((0, -1), 0, 6, 3)


@art(-13, -22, 13, 2)
def sea_fan(canvas: Canvas, colour: Colour) -> None:
    rim = oval((0, -9), 11, 11, 170, 370, 10)
    canvas.polygon([(0, -2), *rim], colour)
    for x, y in rim:
        canvas.circle((x * 0.93, y * 0.96), 1.9, colour)
    for x, y in rim:
        canvas.line(
            curve((0, 0), (x * 0.1, -7), (x * 0.95, y * 0.96), 5), darker(colour, 0.22), 0.5
        )


@art(-9, -17, 9, 3)
def sponge(canvas: Canvas, colour: Colour) -> None:
    inks.shadow(canvas, 7)
    for x, height, shade in ((0.5, 14, 0.12), (-4, 9.5, 0.04), (4.2, 7, 0.0)):
        tube = [(x * 0.6, 0), (x * 0.9, -height / 2), (x, -height)]
        canvas.polygon(ribbon(tube, (1.5, 2.3, 2.3)), darker(colour, shade))
        canvas.ellipse((x, -height), 2.3, 1.1, lighter(colour, 0.3))
        canvas.ellipse((x, -height), 1.4, 0.55, darker(colour, 0.5))


@art(-8, -11, 8, 2)
def anemone(canvas: Canvas, colour: Colour) -> None:
    canvas.box((-2.4, -4, 4.8, 4.5), darker(colour, 0.25), radius=1.4)
    for x, y in oval((0, -4), 6, 5.5, 185, 355, 8):
        canvas.line(curve((x * 0.25, -3.5), (x * 0.4, y), (x, y), 4), colour, 1.2)
        canvas.circle((x, y), 0.75, lighter(colour, 0.6))


@art(-15, -12, 15, 4)
def boulders(canvas: Canvas, colour: Colour) -> None:
    inks.shadow(canvas, 13, 2.4)
    for x, w, h in ((-2, 9, 11), (7, 5.5, 6), (-9, 3.6, 4)):
        outline = [
            (x - w, 1),
            (x - w * 0.8, -h * 0.7),
            (x, -h),
            (x + w * 0.9, -h * 0.6),
            (x + w, 1),
        ]
        canvas.polygon(rounded(outline), darker(colour, 0.16))
        lit = [(x + (px - x) * 0.8 - w * 0.1, py * 0.8 - h * 0.16) for px, py in outline]
        canvas.polygon(rounded(lit), colour)


@art(-4, -5, 4, 2)
def scallop(canvas: Canvas, colour: Colour) -> None:
    rim = oval((0, -1), 3, 3, 175, 365, 6)
    canvas.polygon([(0, 1), *rim], colour, darker(colour, 0.25), 0.3)
    for point in rim[1:-1]:
        canvas.line([(0, 0.8), point], darker(colour, 0.18), 0.25)


@art(-4, -3, 4, 3)
def sea_star(canvas: Canvas, colour: Colour) -> None:
    with canvas.placed(scale=(1, 0.7)):
        canvas.polygon(star((0, 0), 3, waist=0.4), colour, colour, 0.4)
    canvas.circle((0, 0), 0.5, lighter(colour, 0.5))


@art(-6, -3, 6, 3)
def pebbles(canvas: Canvas, sand: Colour) -> None:
    for x, y, radius, shade in ((-2.5, 0, 1.7, 0.2), (1.2, 1, 1.1, 0.3), (3.4, -0.6, 0.8, 0.14)):
        canvas.ellipse((x, y), radius, radius * 0.62, darker(sand, shade))
        canvas.ellipse((x - 0.2, y - 0.3), radius * 0.65, radius * 0.32, darker(sand, shade - 0.14))


@art(-24, -5, 26, 8)
def ripples(canvas: Canvas, sand: Colour) -> None:
    for left, top, length in ((-22, -2, 32), (-12, 1.6, 36), (-16, 5, 22)):
        spine = [(left + length * i / 12, top + math.sin(i * 0.75 + left) * 0.9) for i in range(13)]
        canvas.polygon(ribbon([(x, y + 0.7) for x, y in spine], (0, 0.45, 0)), darker(sand, 0.07))
        canvas.polygon(ribbon(spine, (0, 0.45, 0)), mix(sand, CUT_EDGE, 0.4))


@art(-34, -64, 34, 6)
def sea_stack(canvas: Canvas, colour: Colour, seed: int) -> None:
    """A far pinnacle with weed on it, in one flat colour."""
    luck = random.Random(seed)
    for x, height in ((-13, 22), (0, 46), (12, 30)):
        top, half = -height * luck.uniform(0.7, 1.25), luck.uniform(5, 7)
        left = [(-2.8, 6), (-1.6, top * 0.2), (-1.1, top * 0.6), (-0.7, top * 0.64), (-0.4, top)]
        right = [(0.4, top + 2), (0.8, top * 0.5), (1.4, top * 0.42), (2.8, 6)]
        canvas.polygon([(x + across * half, y) for across, y in left + right], colour)


def hazy(colour: Colour, depth: float) -> Colour:
    """A colour as it looks through the water between the viewer and `depth`."""
    return mix(colour, WATER[2], round(0.34 * (1 - depth), 1))
