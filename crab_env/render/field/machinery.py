"""The line's machinery off the plots: power, the conveyor, the pad, the second rim and the lamp."""

import math
from typing import Final

from crab_env.kit.ui.colours import rgb
from crab_env.kit.ui.paint import Point
from crab_env.render import inks
from crab_env.render.batch import ON_THE_GROUND
from crab_env.render.field.art import bits, metal, works
from crab_env.render.field.lava import FIRELIGHT
from crab_env.render.field.plots import ANNEX_DEPTH, PLOT_DEPTH
from crab_env.render.field.scene import GOLDEN, Scene
from crab_env.sim import ground, upgrades
from crab_env.sim.crew.vitals import LAMP_REACH
from crab_env.sim.line import conveyor
from crab_env.sim.line.layout import PAD_DEPTH
from crab_env.sim.line.power import ENGINE_STORE, LEFTMOST

ENGINE_DEPTH: Final = PLOT_DEPTH + 0.012
BELT_DEPTH: Final = PLOT_DEPTH + 0.026
RIM_PLACE: Final = ground.SECOND_RIM_X + 7, 0.915
LAMP_PLACE: Final = ground.LAMP_X - 16, ground.LAMP_DEPTH - 0.035  # clear of the first plot
TOWER_DEPTH: Final = PLOT_DEPTH - 0.045
CORD_LENGTH: Final = ground.ENGINE_X - LEFTMOST
CORD: Final = rgb("f08a24")
POWER_LIGHT: Final = rgb("2c8a60")
LAMP_LIGHT: Final = rgb("a8741e")


def draw_machinery(scene: Scene, post_held: bool) -> None:
    game = scene.game
    _draw_engine(scene)
    _draw_post(scene, post_held)
    if game.level(upgrades.CONVEYOR):
        _draw_conveyor(scene)
    if game.level(upgrades.PAD):
        _draw_pad(scene, game.level(upgrades.PAD))
    if game.level(upgrades.LAMP):
        _draw_lamp(scene, game.level(upgrades.LAMP))
    if game.level(upgrades.RIM):
        at = scene.camera.point(*RIM_PLACE)
        scene.batch.put(works.second_rim(), at, scene.camera.zoom * 1.12, ON_THE_GROUND)
        scene.batch.shine(at, 30, FIRELIGHT, flat=0.7, bloom=0.12)


def _draw_engine(scene: Scene) -> None:
    game, batch, camera = scene.game, scene.batch, scene.camera
    level, at = game.level(upgrades.ENGINE), camera.point(ground.ENGINE_X, ENGINE_DEPTH)
    turn = (1.3 - 0.3 * level) / (2 if game.surge.on else 1)
    batch.put(
        works.engine(level, batch.frame(works.ENGINE_FRAMES, turn)), at, camera.zoom, ENGINE_DEPTH
    )
    batch.shine((at[0], at[1] - 12 * camera.zoom), 30, POWER_LIGHT)
    cells = int(game.engine.charges / ENGINE_STORE * works.ENGINE_CELLS)
    batch.put(works.engine_gauge(cells), at, camera.zoom, ENGINE_DEPTH)


def _draw_post(scene: Scene, held: bool) -> None:
    post, camera = scene.game.post, scene.camera
    outlet = ground.ENGINE_X - 12
    # Whatever cord is not paid out lies in wider loops.
    slack = 0.004 + 0.012 * (1 - (outlet - post.x) / CORD_LENGTH)
    steps = max(24, round((outlet - post.x) / 6))
    cord = []
    for step in range(steps + 1):
        share = (step / steps) ** 1.3  # closer together round the bend at the engine
        x = outlet + (post.x - outlet) * share
        depth = post.depth + (ENGINE_DEPTH - post.depth) * math.exp(-(outlet - x) / 22) * (
            1 - share
        )
        cord.append(
            camera.point(x, depth + slack * math.sin(x / 14) * math.sin(math.pi * share) ** 0.5)
        )
    scene.cable(cord, CORD, 1.3)
    picture = works.post(scene.game.engine.charges >= 1, post.pinned)
    scene.batch.stand(picture, post.x, post.depth, 7 + scene.batch.wave(1.4) if held else 0)
    scene.batch.shine(camera.point(post.x, post.depth, 20), 26, POWER_LIGHT)


def _draw_conveyor(scene: Scene) -> None:
    game, batch, camera = scene.game, scene.batch, scene.camera
    length = game.layout.ore_pile - conveyor.SHORT_OF_PILE - conveyor.HEAD
    belt = works.belt(batch.frame(works.BELT_FRAMES, 0.25) if game.conveyor.nodules else 0)
    left, y = camera.point(conveyor.HEAD, BELT_DEPTH)
    sections = [
        (left + along * camera.zoom, y) for along in range(0, round(length), works.BELT_SECTION)
    ]
    batch.scatter(belt, sections, camera.zoom, BELT_DEPTH)
    for nodule in game.conveyor.nodules:
        at = camera.screen_x(nodule.x), y - works.BELT_HEIGHT * camera.zoom
        batch.put(metal.nodule(nodule.fine), at, camera.zoom, BELT_DEPTH)
    batch.put(
        works.belt_head(), camera.point(conveyor.HEAD - 3, BELT_DEPTH), camera.zoom, BELT_DEPTH
    )


def _draw_pad(scene: Scene, level: int) -> None:
    batch, x = scene.batch, scene.game.layout.pad
    at = scene.camera.point(x, PAD_DEPTH)
    batch.put(works.pad(level), at, scene.camera.zoom, ON_THE_GROUND)
    batch.shine(at, 44, POWER_LIGHT, flat=0.5)
    for index in range(2 * level):
        risen = (batch.time / 1.8 + index * GOLDEN) % 1
        spark_x = x + (index * 0.37 % 1 - 0.5) * 30
        batch.stand(
            bits.sparkle(inks.CHARGE),
            spark_x,
            PAD_DEPTH,
            risen * 16,
            size=0.5,
            opacity=2 - 2 * risen,
        )


def _draw_lamp(scene: Scene, level: int) -> None:
    scene.batch.stand(works.lamp(level), *LAMP_PLACE)
    night = scene.weather.night
    if night:
        reach = LAMP_REACH[level] * scene.game.sea.lamp_reach
        scene.light_ground(ground.LAMP_X, ground.LAMP_DEPTH, reach, LAMP_LIGHT)
        flame = scene.camera.point(*LAMP_PLACE, works.LAMP_HEIGHT)
        scene.batch.shine(flame, 20, inks.LAMPLIGHT, bloom=0.45 * night)
        scene.batch.shine(flame, 40 + 30 * level, inks.LAMPLIGHT, flat=0.08, bloom=0.3 * night)


def draw_cableway(scene: Scene, bars: list[tuple[bool, float]]) -> None:
    """From the annex's yard to the bar stack. Each bar is whether it is fine, and how far along."""
    layout, batch, camera = scene.game.layout, scene.batch, scene.camera
    ends = (layout.annex_yard + 20, ANNEX_DEPTH - 0.02), (layout.bar_stack - 21.5, TOWER_DEPTH)
    for x, depth in ends:
        batch.stand(works.cable_tower(), x, depth)
    (ax, ay), (bx, by) = (camera.point(x, depth, works.TOWER_HEIGHT) for x, depth in ends)

    def along(share: float) -> Point:
        sag = 4 * share * (1 - share) * 6 * camera.unit
        return ax + (bx - ax) * share, ay + (by - ay) * share + sag

    scene.cable([along(step / 16) for step in range(17)], inks.DARK_STEEL, 0.6)
    scale = camera.scale(TOWER_DEPTH)
    for fine, share in bars:
        x, y = along(share)
        batch.put(metal.bar(fine), (x, y + 7.6 * scale), scale, TOWER_DEPTH)
        batch.put(works.bucket(), (x, y), scale, TOWER_DEPTH)
    for empty in range(3):
        batch.put(
            works.bucket(),
            along(1 - (batch.time / 14 + empty / 3) % 1),
            scale * 0.8,
            TOWER_DEPTH - 0.01,
        )
