"""Pictures of the food web's animals and of the fisherman. Each is centred and faces right."""

from collections.abc import Callable
from typing import Final

from crab_env.kit.ui.artwork import Artwork, art
from crab_env.kit.ui.colours import INK, WHITE, Colour, darker, lighter, rgb
from crab_env.kit.ui.paint import Canvas, Point, oval, rounded
from crab_env.render import inks
from crab_env.render.inks import CREAM, RED, WOOD, curve, eye, ribbon, swing

FRAMES: Final = 6
MARKINGS: Final = 3
MARKED: Final = frozenset(
    {"minnow", "jellyfish", "crawler", "seahorse"}
)  # the others are all alike
MINNOWS: Final = (rgb("ffd97a"), rgb("e8f6f8"), rgb("ff9f80"))
JELLIES: Final = (rgb("f7b7dc"), rgb("cdb8f7"), rgb("b8f0f7"))
ROD_TIP: Final = (26.0, -22.0)


def _tail(canvas: Canvas, at: Point, size: float, colour: Colour, frame: int) -> None:
    with canvas.placed(at, swing(frame, FRAMES) * 16, (size, size)):
        canvas.polygon([(0.3, 0), (-1, -0.9), (-0.65, 0), (-1, 0.8)], colour)


def _wriggle(length: float, frame: int) -> list[Point]:
    return [
        (length * (0.5 - i / 18), swing(frame, FRAMES, i * 0.55) * min(2, i / 3)) for i in range(19)
    ]


@art(-7, -4, 5, 4, animated=True)
def minnow(canvas: Canvas, marking: int, frame: int) -> None:
    colour = MINNOWS[marking]
    _tail(canvas, (-2.8, 0), 2.4, darker(colour, 0.1), frame)
    canvas.polygon([(1, -1), (-1, -2.6), (-1.6, -1)], darker(colour, 0.1))
    canvas.ellipse((0, 0), 3.4, 1.6, colour)
    canvas.circle((2, -0.3), 0.45, INK)


@art(-5, -5, 7, 4, animated=True)
def shrimp(canvas: Canvas, _marking: int, frame: int) -> None:
    colour = rgb("ffa48e")
    canvas.line(curve((2, -0.6), (4, -4), (6, -2.5 + swing(frame, FRAMES))), colour, 0.3)
    for x in (-0.4, 0.6, 1.6):
        canvas.line([(x, 0), (x + swing(frame, FRAMES, x * 2) * 0.6, 1.8)], colour, 0.3)
    canvas.polygon(ribbon(curve((3, 0), (-4, -3), (-2.2, 2.4)), (0.5, 1.3, 1, 0.4, 0.9)), colour)
    canvas.circle((1.8, -0.7), 0.35, INK)


@art(-7, -7, 7, 14, animated=True)
def jellyfish(canvas: Canvas, marking: int, frame: int) -> None:
    colour, squeeze = JELLIES[marking], swing(frame, FRAMES) * 0.6
    with canvas.translucent(0.78):
        for x in (-3, -1, 1, 3):
            trail = [(x + swing(frame, FRAMES, y * 0.7 + x) * 0.7, y) for y in range(12 - abs(x))]
            canvas.line(trail, colour, 0.55)
        canvas.polygon(oval((0, 0), 5 + squeeze, 5.2 - squeeze, 180, 360, 12), colour)
        canvas.line([(-4.4 - squeeze, 0), (4.4 + squeeze, 0)], lighter(colour, 0.5), 1.2)
        canvas.line(oval((0, 0), 3.4, 3.6, 210, 255, 4), WHITE, 0.7)


@art(-3, -3, 3, 2, animated=True)
def crawler(canvas: Canvas, marking: int, frame: int) -> None:
    colour = darker(inks.PARTY[marking], 0.25)
    for x in (-1, 0, 1):
        canvas.line(
            [(x * 0.6, 0), (x * 1.4 + swing(frame, FRAMES, x * 2) * 0.3, 0.9)], colour, 0.25
        )
    canvas.ellipse((0, -0.2), 1.3, 0.8, colour)


@art(-6, -10, 8, 10, animated=True)
def seahorse(canvas: Canvas, marking: int, frame: int) -> None:
    colour = (rgb("ffc247"), rgb("ff9457"), rgb("f78fb3"))[marking]
    canvas.polygon([(0, 0), (-4, -2 + swing(frame, FRAMES) * 0.7), (-3.6, 2)], lighter(colour, 0.5))
    canvas.line([(-0.4, 3), *oval((1, 6.4), 1.8, 1.8, 190, -90, 9)], colour, 1.1)
    canvas.polygon(ribbon(curve((-0.4, -5), (1.4, 0), (-0.8, 5)), (1.1, 2.4, 0.6)), colour)
    canvas.polygon([(-2, -6), (-1.8, -8.8), (-0.6, -7.6), (0.4, -9), (1, -7)], darker(colour, 0.15))
    canvas.line([(0, -5.6), (4.4, -4.6)], colour, 1.3)
    canvas.circle((0, -5.6), 2.1, colour)
    eye(canvas, (0.6, -5.9), 0.8)


@art(-12, -11, 13, 4, animated=True)
def lobster(canvas: Canvas, marking: int, frame: int) -> None:
    """The wild ones are blue. The rival crew, whose marking is `MARKINGS`, is red."""
    colour, step = RED if marking == MARKINGS else rgb("4f7fc4"), swing(frame, FRAMES)
    dark = darker(colour, 0.3)
    for x in (-2.0, 0.0, 2.0):
        canvas.line([(x, 0), (x + swing(frame, FRAMES, x), 2.6)], dark, 0.6)
    for lean in (0, 3):
        canvas.line(curve((4, -2), (6, -10), (-2 + lean + step, -8.5)), dark, 0.35)
    canvas.polygon([(-7, 0), (-11, -1.8), (-10.6, 2)], dark)
    for x, radius in ((-6.6, 1.4), (-4.6, 1.8), (-2.4, 2.1)):
        canvas.circle((x, -0.6), radius, colour, dark, 0.3)
    canvas.ellipse((1.4, -1), 3.8, 2.3, colour, dark, 0.3)
    for y in (-3.6 + step * 0.6, 0.4):
        canvas.line([(4, -0.6), (7, y)], dark, 0.9)
        canvas.ellipse((8.8, y), 2.6, 1.5, colour, dark, 0.3)
        canvas.line([(9.4, y), (11.4, y)], dark, 0.45)
    eye(canvas, (3.4, -3), 0.95)


@art(-10, -7, 7, 6, animated=True)
def piranha(canvas: Canvas, _marking: int, frame: int) -> None:
    back = rgb("a9bcc9")
    _tail(canvas, (-4.6, 0), 3.6, darker(back, 0.25), frame)
    canvas.polygon([(1.4, -3), (-2, -5.6), (-3, -2)], darker(back, 0.25))
    canvas.ellipse((0, 0), 5.2, 3.7, back)
    canvas.polygon(oval((0.3, 0.7), 5.3, 3.2, 0, 180, 10), rgb("f0664f"))
    for x in (3, 4.3):
        canvas.polygon([(x - 0.6, 1), (x, -0.4), (x + 0.6, 1)], WHITE)
    eye(canvas, (2.6, -1.4), 1.05)


@art(-18, -5, 19, 5, animated=True)
def snake(canvas: Canvas, _marking: int, frame: int) -> None:
    spine = _wriggle(30, frame)
    for index in range(len(spine) - 1, 0, -1):
        canvas.line(
            spine[index - 1 : index + 1], rgb("1d3350") if index % 2 else rgb("e8f3f5"), 2.1
        )
    canvas.ellipse((15.4, 0), 2.4, 1.5, rgb("ffd95a"))
    canvas.circle((16, -0.4), 0.45, INK)


@art(-14, -6, 8, 7, animated=True)
def frog(canvas: Canvas, _marking: int, frame: int) -> None:
    green, kick = rgb("7ccf5a"), swing(frame, FRAMES)
    for side in (-1, 1):
        foot = -9 - kick * 2.6, side * 2.0
        canvas.line(
            [(-3, side * 0.8), (-4.4 - kick * 2.2, side * (3 - kick * 1.3)), foot],
            darker(green, 0.15),
            1.4,
        )
        canvas.ellipse(foot, 1.4, 1, darker(green, 0.15))
    canvas.ellipse((0, 0), 5, 2.7, green)
    canvas.ellipse((0.6, 1.2), 3.8, 1.3, lighter(green, 0.6))
    canvas.line([(2, 1), (1.6 - kick, 4)], darker(green, 0.15), 1)
    canvas.circle((3, -2.4), 1.7, green)
    eye(canvas, (3.2, -2.5), 1.1)


def _gull_body(canvas: Canvas) -> None:
    canvas.polygon([(6, -2.4), (9.6, -1.4), (6, -0.8)], rgb("ffb23e"))
    outline = rounded([(-10, -2), (2, -2.4), (3.4, -4.6), (7.4, -3.6), (6, 1), (0, 3.4), (-5, 1.4)])
    canvas.polygon(outline, WHITE, inks.STEEL, 0.3)
    canvas.circle((5.2, -2.5), 0.45, INK)


@art(-11, -13, 11, 11, animated=True)
def gull(canvas: Canvas, _marking: int, frame: int) -> None:
    tip = -4.0, -2 + swing(frame, FRAMES) * 9.5
    _gull_body(canvas)
    wing = curve((0, -0.6), (2, tip[1] * 0.7), tip, 6)
    canvas.polygon(ribbon(wing, (2.2, 2, 0.2)), inks.PALE_STEEL, inks.STEEL, 0.3)
    canvas.line(wing[-2:], inks.DARK_STEEL, 0.9)


@art(-11, -7, 11, 7)
def perched_gull(canvas: Canvas) -> None:
    for x in (-0.6, 1.2):
        canvas.line([(x, 2), (x, 5)], rgb("ffb23e"), 0.5)
    _gull_body(canvas)
    canvas.polygon(ribbon(curve((2, 0), (-2, 0.6), (-8, -1.6)), (0.6, 1.8, 0.2)), inks.STEEL)


@art(-17, -6, 18, 6, animated=True)
def eel(canvas: Canvas, _marking: int, frame: int) -> None:
    colour, spine = rgb("4a62d8"), _wriggle(28, frame)
    canvas.polygon(ribbon([(x, y - 1) for x, y in spine], (0.4, 1.8, 1.5, 0.2)), rgb("ffd95a"))
    canvas.polygon(ribbon(spine, (1.6, 1.6, 1.2, 0.2)), colour)
    canvas.ellipse((14, 0), 2.8, 1.7, colour)
    eye(canvas, (14.6, -0.4), 0.75)


@art(-16, -6, 12, 6, animated=True)
def squid(canvas: Canvas, _marking: int, frame: int) -> None:
    colour, spread = rgb("f9b8c4"), 1.2 + swing(frame, FRAMES) * 0.7
    for arm in (-2, -1, 0, 1, 2):
        canvas.line(
            curve((-3, arm * 0.6), (-8, arm * spread * 1.2), (-14 + abs(arm), arm * spread)),
            darker(colour, 0.08),
            0.8,
        )
    canvas.polygon(rounded([(4, 0), (6, -5), (12, 0), (6, 5)], 1), darker(colour, 0.12))
    canvas.polygon(ribbon(curve((-4, 0), (2, 0), (10, 0)), (2, 2.8, 2.2, 0.4)), colour)
    for x in (1.6, 3.8, 6):
        canvas.circle((x, x % 2 - 1), 0.5, inks.CORAL)
    eye(canvas, (-2, -0.2), 1.3)


@art(-11, -7, 12, 9, animated=True)
def turtle(canvas: Canvas, _marking: int, frame: int) -> None:
    skin, shell, stroke = rgb("a5dd9a"), rgb("4f9a62"), swing(frame, FRAMES)
    canvas.line([(-4.6, 1), (-8, 2.4 + stroke * 0.7)], skin, 1.7)
    canvas.ellipse((8, -0.8), 2.8, 2, skin)
    canvas.ellipse((0, 0.6), 6, 1.6, CREAM)
    canvas.polygon(oval((0, 0.4), 6.6, 5.2, 180, 360, 12), shell)
    for x, y in ((-3.4, -1.2), (0, -2.6), (3.4, -1.2)):
        canvas.circle((x, y), 1.3, lighter(shell, 0.28))
    canvas.polygon(ribbon(curve((3.4, 1), (3.6, 4), (stroke * 3, 6.6)), (1, 1.4, 0.2)), skin)
    canvas.circle((8.8, -1.3), 0.5, INK)


@art(-36, -17, 27, 14, animated=True)
def shark(canvas: Canvas, _marking: int, frame: int) -> None:
    grey = rgb("8ca3b8")
    with canvas.placed((-22, 0), swing(frame, FRAMES) * 9):
        canvas.polygon([(4, 0), (-10, -12), (-5.5, 0), (-8, 8)], darker(grey, 0.14))
    canvas.polygon([*curve((6, -6), (2, -13), (-5, -15)), (-5, -5)], darker(grey, 0.14))
    belly = curve((25, 0), (12, 13), (-23, 1.2))
    canvas.polygon(curve((-23, -1.2), (10, -14), (25, 0)) + belly, grey)
    canvas.polygon(belly + curve((-23, 1.2), (6, 3), (25, 0)), rgb("eaf2f5"))
    canvas.polygon([(7, 3), (-3, 12), (0, 3)], darker(grey, 0.14))
    for x in (6, 8, 10):
        canvas.line(curve((x, -3), (x - 1, -1), (x, 1), 3), darker(grey, 0.3), 0.4)
    canvas.line(curve((13, 2.2), (16, 4.4), (20, 2.8)), darker(grey, 0.55), 0.5)
    eye(canvas, (17, -2), 1.2)


@art(-22, -25, 29, 9, animated=True)
def rowboat(canvas: Canvas, rowing: bool, frame: int) -> None:
    """Its waterline is at y 0."""
    oilskin, pull = rgb("ffc933"), swing(frame, FRAMES) * rowing
    canvas.line(curve((3, -7), (14, -22), ROD_TIP), inks.DARK_WOOD, 0.6)
    with canvas.placed((-1, -3), pull * 9):
        inks.block(canvas, (-3.6, -9, 7.2, 10), oilskin, 2.6)
        inks.ball(canvas, (0.4, -11.4), 2.7, rgb("f6c9a0"))
        canvas.polygon(oval((1, -10.6), 2.6, 3.6, 0, 180, 6), WHITE)
        canvas.circle((1.8, -11.9), 0.4, INK)
        inks.shape(
            canvas, [(-4.8, -11.4), *oval((0.3, -13.2), 2.8, 3, 180, 360, 6), (4.6, -12.9)], oilskin
        )
        inks.rod(canvas, [(0, -6.4), (4.4, -4.6)], oilskin, 1.7)
    inks.shape(canvas, [(-17, -5), *curve((19, -6.4), (15, 4), (6, 3.6)), (-14, 3.6)], WOOD)
    canvas.line([(-16.6, -4.4), (18, -5.6)], inks.TEAL, 1.5)
    inks.rod(canvas, [(0, -6), (-7 + pull * 7, 6)], lighter(WOOD, 0.4), 0.9)


@art(-8, -9, 8, 10)
def net(canvas: Canvas) -> None:
    with canvas.translucent(0.45):
        canvas.polygon(oval((0, -3), 6.5, 11, 0, 180, 10), CREAM)
    canvas.line(oval((0, -3), 6.5, 1.6), WOOD, 0.7)


PICTURES: Final[dict[str, Callable[[int, int], Artwork]]] = {
    picture.__name__: picture
    for picture in (
        *(minnow, shrimp, jellyfish, crawler, seahorse, lobster, piranha),
        *(snake, frog, gull, eel, squid, turtle, shark),
    )
}
