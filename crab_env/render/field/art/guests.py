"""The sea's visitors: octopus, eel, trader, turtle, manta and whale."""

import math
from typing import Final

from crab_env.kit.ui.artwork import art
from crab_env.kit.ui.colours import INK, WHITE, darker, lighter, mix, rgb
from crab_env.kit.ui.paint import Canvas, oval, rounded
from crab_env.render import inks
from crab_env.render.field.art import metal, ornaments
from crab_env.render.inks import (
    CREAM,
    PINK,
    WOOD,
    blob,
    block,
    curve,
    eye,
    ribbon,
    rod,
    shape,
    swing,
)

FRAMES: Final = 10
OCTOPUS: Final = rgb("c2559c")
MORAY: Final = rgb("8aa33b")
HERMIT: Final = rgb("ef7d57")
TURTLE_SKIN: Final = rgb("8fce8a")
TURTLE_SHELL: Final = rgb("8a6a3a")
MANTA: Final = rgb("2c4668")
WHALE: Final = rgb("5b8fc0")


@art(-25, -36, 25, 5, animated=True)
def octopus(canvas: Canvas, loot: int, startled: bool, frame: int) -> None:
    for arm in (0, 5, 1, 4, 2, 3):
        side, curl = (arm - 2.5) / 2.5, swing(frame, FRAMES, arm * 1.9)
        bend = side * 14 + curl * 1.5, -1.0
        spine = curve((side * 5, -13), (side * 7, 0), bend, 6)
        spine += curve(
            bend, (bend[0] + side * 7, 0), (bend[0] + side * 5 + curl, -6 - curl * 2), 5
        )[1:]
        shape(canvas, ribbon(spine, (2.6, 1.9, 1.2, 0.3)), darker(OCTOPUS, 0.14 * abs(side)))
        for point in spine[3:9:2]:
            canvas.circle((point[0], point[1] + 0.5), 0.55, lighter(PINK, 0.4))
    with canvas.placed((0, swing(frame, FRAMES) * 0.7)):
        shape(canvas, rounded([(-8, -9), (-15, -26), (-4, -36), (11, -31), (10, -9)], 3), OCTOPUS)
        for x, y, radius in ((-6, -27, 1.9), (-1, -30, 1.2), (-8.4, -22.6, 1)):
            canvas.circle((x, y), radius, lighter(OCTOPUS, 0.3))
        canvas.box((-9.6, -21.4, 19.6, 6.4), darker(OCTOPUS, 0.66), radius=3)  # a robber's mask
        for x in (-2, 5.4):
            eye(canvas, (x, -18.2), 3.2 if startled else 2.4)
        if startled:
            canvas.ellipse((2, -12.4), 1.2, 1.5, INK)
        else:
            canvas.line(curve((-0.5, -13), (2.5, -11.4), (5, -13.6)), INK, 0.6)
    for x in (-17, 17)[:loot]:
        metal.nodule(False).onto(canvas, (x, -5), 1.25)


@art(-12, -40, 36, 4, animated=True)
def eel(canvas: Canvas, snapping: bool, frame: int) -> None:
    sway = swing(frame, FRAMES)
    neck = (20.0, -15.0) if snapping else (4 + sway * 3, -28 + sway)
    spine = curve((0, 0), (-9 - sway * 2, -24), neck, 12)
    shape(
        canvas, ribbon([(x - 1.6, y - 1.2) for x, y in spine], (1.5, 3.8, 3.4)), lighter(MORAY, 0.4)
    )
    shape(canvas, ribbon(spine, (2.4, 3.1, 3.3)), MORAY)
    for index, (x, y) in enumerate(spine[1:-1]):
        canvas.circle((x + (-1) ** index, y), 0.8, darker(MORAY, 0.4))
    with canvas.placed(neck, 14 if snapping else 0):
        with canvas.placed(degrees=42 if snapping else 18 + sway * 6):
            shape(canvas, rounded([(-2, -1), (11, 0), (10, 3), (-2, 4)]), lighter(MORAY, 0.25))
            for x in (5, 7.5):
                canvas.polygon([(x - 0.8, 0.2), (x, -1.8), (x + 0.8, 0.2)], WHITE)
        for x in (5, 7.3, 9.4):
            canvas.polygon([(x - 0.8, 0), (x, 2.2), (x + 0.8, 0)], WHITE)
        shape(canvas, rounded([(-4, -4), (5, -5.4), (13, -1), (11, 0.8), (-4, 2)]), MORAY)
        eye(canvas, (4, -2.4), 1.6)
        canvas.line([(2, -4.8), (6.2, -3.4)], INK, 0.7)


@art(-4, -6, 4, 0)
def eel_eyes(canvas: Canvas) -> None:
    for x in (-1.2, 1.2):
        canvas.circle((x, -3.4), 0.85, rgb("e8f07a"))
        canvas.circle((x, -3.4), 0.4, INK)


@art(-25, -52, 27, 5, animated=True)
def trader(canvas: Canvas, wares: int, lanterns: bool, frame: int) -> None:
    inks.shadow(canvas, 20)
    for leg in range(4):
        x, step = 1 + leg * 3.6, swing(frame, FRAMES, leg * 2.2) * 1.6
        rod(canvas, [(x, -6), (x + 2.5 + step, -4), (x + 2 + step, 0)], darker(HERMIT, 0.12), 1.2)
    blob(canvas, (10, -8), 7, 4.8, HERMIT)
    shell = rgb("f3ddbb")
    for x, y, radius in ((-19, -13, 3), (-13, -12, 6.5), (-3, -11, 10)):
        blob(canvas, (x, y), radius, radius * 0.95, shell)
    whorl = [
        (-3 + math.cos(i * 0.45) * i * 0.3, -11 + math.sin(i * 0.45) * i * 0.3) for i in range(27)
    ]
    canvas.line(whorl, inks.CORAL, 1.3)
    for x in (11, 15.5):
        rod(canvas, [(x - 1, -11), (x, -16)], HERMIT, 1)
        eye(canvas, (x, -17), 2.1)
    canvas.line(curve((11, -8.4), (13, -6.4), (15, -8.6)), INK, 0.55)
    with canvas.placed((19, -8), swing(frame, FRAMES) * 14):
        shape(canvas, rounded([(-3, 2), (-1, -6), (2, -6), (1.4, -2), (5, -4), (5, 2)], 1), HERMIT)
    for x in (-17, 7):
        rod(canvas, [(x, -22), (x, -40)], WOOD, 1.1)
    for ware in range(wares):
        block(canvas, (-15 + ware * 5.2, -30.5 + ware % 2, 4, 5), inks.PARTY[ware + 1], 1.4)
    block(canvas, (-19, -26, 28, 5), WOOD)
    metal.awning(canvas, (-22, -48, 34, 8), inks.RED)
    if lanterns:
        ornaments.lantern_string(canvas, curve((-23, -38), (-5, -34), (13, -38), 7))


@art(-32, -22, 36, 22, animated=True)
def turtle(canvas: Canvas, frame: int) -> None:
    """Its passenger sits at (0, -13)."""
    stroke = swing(frame, FRAMES)

    def flipper(at: tuple[float, float], length: float, degrees: float, shade: float) -> None:
        with canvas.placed(at, degrees):
            spine = curve((0, 0), (2, length * 0.6), (-length * 0.4, length))
            shape(canvas, ribbon(spine, (2, 3.6, 2.8, 0.3)), darker(TURTLE_SKIN, shade))

    flipper((13, 0), 14, 10 - stroke * 28, 0.25)
    flipper((-14, 1), 10, 60 + stroke * 14, 0.08)
    rod(canvas, [(14, -1), (23, -4)], TURTLE_SKIN, 5.4)
    blob(canvas, (26, -5), 6.6, 4.8, TURTLE_SKIN)
    eye(canvas, (27.4, -6.4), 1.7)
    canvas.line(curve((27, -2.6), (30, -1.8), (32, -3.6)), inks.edge(TURTLE_SKIN), 0.5)
    blob(canvas, (0, 1), 17, 4, rgb("f1e3ae"))
    shape(canvas, oval((0, 0), 19, 14, 180, 360, 16), TURTLE_SHELL)
    for x, y, radius in (
        (-12.4, -4.4, 3),
        (-6.4, -8.4, 3.4),
        (1, -9.4, 3.6),
        (8, -7.6, 3.3),
        (13.4, -3.8, 2.6),
        (-3.4, -3, 2.6),
        (4.6, -2.8, 2.6),
    ):
        canvas.polygon(oval((x, y), radius, radius * 0.85, steps=6), lighter(TURTLE_SHELL, 0.25))
    rod(canvas, [(-19, 0), (19, 0)], lighter(TURTLE_SHELL, 0.45), 1.8)
    flipper((10, 2), 17, 30 + stroke * 32, 0)


@art(-66, -30, 36, 30, animated=True)
def manta(canvas: Canvas, frame: int) -> None:
    beat = swing(frame, FRAMES)
    canvas.line(curve((-20, 0), (-42, beat * 5), (-64, -beat * 3)), darker(MANTA, 0.2), 1.0)
    for side in (-1, 1):
        tip = -10.0, side * 21 + beat * 7
        wing = curve((24, side * 4), (12, side * 17 + beat), tip) + curve(
            tip, (-7, side * 7), (-24, 0)
        )
        shape(canvas, [*wing, (20, 0)], darker(MANTA, 0.15) if side < 0 else MANTA)
        patch = curve((15, side * 6), (9, side * 12 + beat), (-3, side * 15 + beat * 4))
        canvas.polygon(ribbon(patch, (0.3, 2, 0)), lighter(MANTA, 0.7))
        rod(
            canvas,
            curve((23, side * 4), (31, side * 6), (33, side * 2.6)),
            lighter(MANTA, 0.15),
            2.4,
        )
    canvas.ellipse((2, 0), 24, 6, lighter(MANTA, 0.12))
    for x in range(-12, 12, 5):
        canvas.circle((x, (x % 3 - 1) * 2), 0.7, lighter(MANTA, 0.6))
    for y in (-3.6, 3.6):
        eye(canvas, (21, y), 1.6)


@art(-100, -40, 78, 44, animated=True)
def whale(canvas: Canvas, frame: int) -> None:
    beat = swing(frame, FRAMES * 2)
    tail = -76.0, -6 + beat * 6
    with canvas.placed(tail, -beat * 16):
        flukes = [(6, 0), (-6, -13), (-22, -16), (-13, -3), (-9, 0), (-13, 3), (-21, 13), (-6, 11)]
        canvas.polygon(rounded(flukes), darker(WHALE, 0.1))
    canvas.polygon(rounded([(-8, -17), (-30, -25), (-27, -10)]), darker(WHALE, 0.1))
    back = curve((tail[0], tail[1] - 3), (-45, -6), (-15, -20)) + curve(
        (-15, -20), (30, -36), (62, -20)
    )
    brow = curve((62, -20), (78, -10), (74, 3))
    belly = curve((74, 3), (66, 27), (14, 24)) + curve((14, 24), (-40, 22), (tail[0], tail[1] + 3))
    canvas.polygon(back + brow + belly, WHALE)
    lip = curve((74, 3), (50, 9), (30, 6))
    pale = mix(WHALE, CREAM, 0.66)
    canvas.polygon(belly[:15] + curve(belly[14], (4, 8), (30, 6)) + lip[::-1], pale)
    for pleat in range(3):
        y = 9.5 + pleat * 4
        canvas.line(
            curve((68 - pleat * 5, y - 1), (42, y + 6), (6 - pleat * 4, y + 3)),
            mix(pale, WHALE, 0.4),
            0.6,
        )
    canvas.line([*lip, (27.5, 3.6)], darker(WHALE, 0.45), 0.9)
    canvas.line(curve((-6, -19), (28, -30), (56, -19)), lighter(WHALE, 0.2), 2)
    for x, y in ((58, -12), (63, -8), (54, -7), (-20, -8), (-28, -4), (-13, -3)):
        canvas.circle((x, y), 1.1, lighter(WHALE, 0.28))
    eye(canvas, (32, -3), 2.4)
    with canvas.placed((14, 11), beat * 9):
        canvas.polygon(
            ribbon(curve((0, 0), (-6, 16), (-27, 25)), (4, 6, 4, 0.6)), darker(WHALE, 0.16)
        )
