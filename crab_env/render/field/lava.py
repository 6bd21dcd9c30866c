"""What moves at the outcrop: the lava's fall and drift, its glow, and the vent's bubbles."""

import math
from typing import Final

from crab_env.kit.ui.colours import lighter, rgb
from crab_env.kit.ui.paint import Point
from crab_env.render.batch import ON_THE_GROUND, SpriteBatch
from crab_env.render.field import basalt
from crab_env.render.field.art import bits
from crab_env.render.field.basalt import CAVE_DEPTH, CAVE_X, POOL_DEPTHS, POOL_HALF_WIDTH
from crab_env.render.field.scene import GOLDEN
from crab_env.render.palette import LAVA
from crab_env.sim.ground import VENT_X

FIRELIGHT: Final = rgb("ff9a3c")
FALL_HEIGHT: Final = 44.0  # units
RAFTS: Final = 5
BLOBS: Final = 12


def draw_lava(batch: SpriteBatch, surge: float, chill: float) -> None:
    """`chill` is the strength of cool lava."""
    camera = batch.camera
    if not camera.sees(CAVE_X, 160):
        return
    back, front = POOL_DEPTHS
    narrow = camera.zoom / camera.unit
    heat = 1 / (1 + 3 * chill)
    for index in range(RAFTS):
        gone = (batch.time / 16 + index / RAFTS) % 1
        turn = math.pi * (0.12 + 0.76 * (index * GOLDEN % 1))
        reach = 0.16 + 0.42 * gone
        x, depth = (
            CAVE_X + POOL_HALF_WIDTH * reach * math.cos(turn),
            back + 0.015 + (front - back) * reach * math.sin(turn),
        )
        batch.stand(
            bits.crust(),
            x,
            depth,
            size=0.55 * narrow,
            order=ON_THE_GROUND,
            opacity=2.5 * math.sin(math.pi * gone),
        )
    drip = bits.speck(lighter(LAVA[0], 0.5))
    for index in range(round(5 * heat)):
        fallen = (batch.time / 0.9 + index / 5) % 1
        batch.stand(
            drip,
            CAVE_X + (index * GOLDEN % 1 - 0.5) * 5,
            CAVE_DEPTH,
            FALL_HEIGHT * (1 - fallen**1.6) - 3,
            size=0.8,
        )
    for index in range(round(2 * heat + BLOBS * surge)):
        throws, flown = divmod(batch.time / 1.5 + index * GOLDEN, 1)
        side = (throws + index * 3) * GOLDEN % 1 * 2 - 1
        x = CAVE_X + side * (24 + 36 * surge * flown)
        height = 4 * flown * (1 - flown) * (7 + surge * (30 + index * 4))
        batch.stand(
            bits.lava_blob(), x, 0.85 + index % 4 * 0.015, height, size=0.6 if index < 2 else 1.1
        )
    pulse = 0.11 * heat + 0.01 * batch.wave(2.7) + 0.19 * surge
    batch.shine(
        camera.point(CAVE_X, CAVE_DEPTH + 0.04), 125, FIRELIGHT, flat=0.9 / narrow, bloom=pulse
    )
    batch.shine(camera.point(CAVE_X, CAVE_DEPTH + 0.05), 75, FIRELIGHT, flat=1 / narrow)


def draw_vent(batch: SpriteBatch, waterline: float, surge: float) -> None:
    camera = batch.camera
    x, y = camera.point(VENT_X, basalt.VENT_DEPTH)
    mouth = x, y - basalt.VENT_HEIGHT * camera.unit
    batch.shine(mouth, 16, FIRELIGHT, bloom=0.15)
    draw_plume(batch, mouth, waterline, 16 + round(14 * surge))


def draw_plume(batch: SpriteBatch, mouth: Point, waterline: float, bubbles: int) -> None:
    """Bubbles that spread out on their way from a vent's mouth to the surface."""
    unit = batch.camera.unit
    seconds = (mouth[1] - waterline) / unit / 34
    column = []
    for index in range(bubbles):
        risen = (batch.time / seconds + index * GOLDEN) % 1
        sway = math.sin(index * 2.4 + risen * 7) * (2 + 9 * risen)
        column.append((mouth[0] + sway * unit, mouth[1] + (waterline - mouth[1]) * risen))
    for first, size in enumerate((0.55, 0.8, 1.1)):
        batch.scatter(bits.bubble(), column[first::3], unit * size, 0.7)
