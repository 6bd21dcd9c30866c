"""The small things that drift about: bubbles, sand, sparks, ink, notes and rain."""

from crab_env.kit.ui.artwork import art
from crab_env.kit.ui.colours import WATER, WHITE, Colour, darker, mix
from crab_env.kit.ui.paint import Canvas, oval, rounded, star
from crab_env.render import inks
from crab_env.render.palette import LAVA, ROCK


@art(-3, -3, 3, 3)
def bubble(canvas: Canvas) -> None:
    with canvas.translucent(0.2):
        canvas.circle((0, 0), 2.2, WHITE)
    with canvas.translucent(0.8):
        canvas.line(oval((0, 0), 2.2, 2.2, steps=14), mix(WATER[0], WHITE, 0.6), 0.4)
    canvas.circle((-0.8, -0.8), 0.5, WHITE)


@art(-2, -2, 2, 2)
def speck(canvas: Canvas, colour: Colour) -> None:
    canvas.circle((0, 0), 1, colour)


@art(-7, -6, 7, 6)
def puff(canvas: Canvas, colour: Colour) -> None:
    with canvas.translucent(0.75):
        for centre, radius in (((-2.6, 1), 3.4), ((2.6, 1), 3.6), ((0, -1.6), 3.8)):
            canvas.circle(centre, radius, colour)


@art(-4, -4, 4, 4)
def sparkle(canvas: Canvas, colour: Colour) -> None:
    canvas.polygon(star((0, 0), 3.4, 4, 0.3), colour)


@art(-4, -4, 4, 4)
def lava_blob(canvas: Canvas) -> None:
    canvas.circle((0, 0), 2.2, LAVA[1], LAVA[2], 0.5)
    canvas.circle((-0.4, -0.4), 1.2, LAVA[0])


@art(-10, -5, 10, 5)
def crust(canvas: Canvas) -> None:
    """A raft of cooled rock, adrift on the lava."""
    raft = rounded([(-8, 0), (-3, -3.4), (6, -2.4), (8.4, 1), (1, 3.2)], 1)
    canvas.polygon(raft, mix(ROCK, LAVA[2], 0.5), LAVA[0], 0.6)
    canvas.polygon([(x * 0.7, y * 0.55 - 0.6) for x, y in raft], darker(ROCK, 0.05))


@art(-3, -8, 6, 3)
def note(canvas: Canvas) -> None:
    canvas.ellipse((0, 0), 2, 1.5, inks.CREAM)
    canvas.line([(1.6, 0), (1.6, -7), (4.4, -5)], inks.CREAM, 0.8)


@art(-5, -10, 1, 1)
def raindrop(canvas: Canvas) -> None:
    with canvas.translucent(0.6):
        canvas.line([(-3.6, -9), (0, 0)], WHITE, 0.5)


@art(-12, -42, 12, 1)
def lightning(canvas: Canvas) -> None:
    canvas.polygon(
        [(2, -41), (-7, -20), (-1, -21), (-5, 0), (8, -26), (2, -25), (9, -41)],
        WHITE,
        inks.LAMPLIGHT,
        0.6,
    )


@art(-104, -22, 104, 22)
def whale_shadow(canvas: Canvas) -> None:
    for size in (1.0, 0.9, 0.8):
        with canvas.translucent(0.075):
            canvas.ellipse((14, 0), 80 * size, 20 * size, WATER[3])
            canvas.polygon(
                [(-50, 0), (-100 * size, -15 * size), (-86 * size, 0), (-100 * size, 15 * size)],
                WATER[3],
            )
