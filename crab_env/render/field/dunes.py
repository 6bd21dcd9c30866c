"""What is on the dunes: ropes, kelp, finds, the wreck, the tide pool and plankton."""

import cmath
import math
from itertools import pairwise
from typing import Final

from crab_env.kit.i18n import N_, _
from crab_env.kit.ui.colours import rgb
from crab_env.render import inks
from crab_env.render.batch import ON_THE_GROUND
from crab_env.render.field.art import bits, ground, metal, plants
from crab_env.render.field.scene import GOLDEN, Scene
from crab_env.render.palette import ROLE_COLOURS
from crab_env.sim import Game, upgrades
from crab_env.sim.crew.crab import Task
from crab_env.sim.ground import DUNES, FIELD_LEFT, FIELD_RIGHT, KELP_EDGE, dune_at
from crab_env.sim.maths import clamp
from crab_env.sim.sea.wreck import SINKS_IN

TIDE_POOL: Final = (458.0, 0.93, 22.0)  # x, depth, radius
SIGNS: Final = (N_("Middle dune  ${price}"), N_("Back dune  ${price}"))
SIGN_X: Final = 460.0
SIGN_WOOD: Final = rgb("f6dfb2")
NODULE_SIZE: Final = 1.3
WRECK_SETTLES: Final = 5.0  # game seconds
PLANKTON: Final = rgb("5fe8c4")
PLANKTON_LIGHT: Final = rgb("149c78")
# Each stalk's x, depth and kind: the forest, and strays beyond the field's end.
KELP: Final = (
    *((FIELD_LEFT - 6 + i * GOLDEN % 1 * 108, 0.04 + 0.95 * i / 25, i % 3) for i in range(26)),
    *((-170 + i * GOLDEN % 1 * 160, 0.1 + 0.11 * i, i % 3) for i in range(8)),
)
SWARM: Final = [cmath.rect(0.9 * math.sqrt(i / 26), math.tau * i * GOLDEN) for i in range(26)]
KELP_PARTS_WITHIN: Final = 26.0  # units of a crab


def pool_water(game: Game) -> float:
    """How full the tide pool is, from 0 to 1."""
    return clamp((game.tide.level + 0.35) / 1.15, 0, 1)


def draw_dunes(scene: Scene) -> None:
    level = round(pool_water(scene.game) * ground.POOL_LEVELS)
    at = scene.camera.point(*TIDE_POOL[:2])
    scene.batch.put(ground.tide_pool(level), at, scene.camera.zoom, ON_THE_GROUND)
    _draw_ropes(scene)
    _draw_kelp(scene)
    _draw_finds(scene)
    _draw_plankton(scene)
    if scene.game.wreck.on:
        _draw_wreck(scene)


def _draw_ropes(scene: Scene) -> None:
    game = scene.game
    claimed, prices = game.level(upgrades.CLAIM), game.sea.upgrade_costs
    for index in range(claimed, len(SIGNS)):
        depth = DUNES[index + 1].front - 0.015
        stakes = range(int(FIELD_LEFT), int(FIELD_RIGHT) + 1, int(ground.ROPE_SPAN))
        _rope_off(scene, [(x, depth) for x in stakes])
        _sign(scene, SIGNS[index], prices[upgrades.CLAIM.index][index], SIGN_X, depth + 0.002)
    if not game.level(upgrades.KELP):
        depths = [
            d for d in (0.07, 0.28, 0.41, 0.6, 0.7, 0.79, 0.88, 0.97) if d >= DUNES[claimed].back
        ]
        _rope_off(scene, [(KELP_EDGE + index % 2 * 7 - 3, d) for index, d in enumerate(depths)])
        _sign(
            scene, N_("Kelp forest  ${price}"), prices[upgrades.KELP.index][0], KELP_EDGE - 6, 0.995
        )


def _rope_off(scene: Scene, stakes: list[tuple[float, float]]) -> None:
    camera = scene.camera
    for x, depth in stakes:
        scene.batch.stand(ground.stake(), x, depth)
    for start, end in pairwise(stakes):
        (ax, ay), (bx, by) = camera.point(*start, 10), camera.point(*end, 10)
        rope = ground.rope(round((bx - ax) / camera.zoom), round((by - ay) / camera.zoom))
        scene.batch.put(rope, (ax, ay), camera.zoom, start[1] + 0.001)


def _sign(scene: Scene, name: str, price: int, x: float, depth: float) -> None:
    if not scene.captioned:
        return
    scene.batch.stand(ground.stake(), x, depth)
    board = scene.label(_(name).format(price=price), SIGN_WOOD, inks.DARK_WOOD)
    scene.batch.add(depth, board.surface, board.rect(scene.camera.point(x, depth, 15)).topleft)


def _draw_kelp(scene: Scene) -> None:
    batch, camera, weather = scene.batch, scene.camera, scene.weather
    if not camera.sees(FIELD_LEFT, KELP_EDGE + 30):
        return
    waders = [crab for crab in scene.game.crew.crabs if crab.x < KELP_EDGE + KELP_PARTS_WITHIN]
    for x, depth, kind in KELP:
        bend = 3.5 * batch.wave(5, x / 140 + depth) + 2 * weather.tide
        bend += 5 * weather.storm * batch.wave(1.7, x / 90)
        for crab in waders:
            if abs(crab.depth - depth) < 0.1 and abs(x - crab.x) < KELP_PARTS_WITHIN:
                bend += 9 * math.sin(math.pi * (x - crab.x) / KELP_PARTS_WITHIN)
        picture = plants.kelp(kind, round(clamp(bend, -plants.KELP_BENDS, plants.KELP_BENDS)))
        scale = camera.scale(dune_at(depth).middle) * 0.9
        # Only the nearest fronds pass in front of a crab, or the forest would swallow it.
        batch.put(picture, camera.point(x, depth), scale, depth - 0.2)


def _draw_finds(scene: Scene) -> None:
    game, batch = scene.game, scene.batch
    flutter = 0.4 if game.storm.on else 0.9
    for flag in game.field.flags:
        if flag.chest:
            batch.stand(ground.chest(), flag.x, flag.depth, size=1.15)
            batch.shine(scene.camera.point(flag.x, flag.depth, 8), 18, inks.BRASS)
        else:
            frame = batch.frame(ground.FLAG_FRAMES, flutter, flag.x)
            picture, size = ground.flag(flag.fine, frame), 0.6 + 0.6 * round(flag.richness * 4) / 4
            # Drawn a little early, so that it never covers the face of the drill at its foot.
            batch.stand(picture, flag.x, flag.depth, size=size, order=flag.depth - 0.04)
            buried = ground.deposit(min(flag.size, len(ground.DEPOSIT)))
            batch.stand(buried, flag.x, flag.depth, order=ON_THE_GROUND)
    for nodule in game.field.nodules:
        batch.stand(metal.nodule(nodule.fine), nodule.x, nodule.depth, size=NODULE_SIZE)
    for crab in game.crew.crabs:
        if crab.task is Task.DRILLING:
            batch.stand(ground.hole(), crab.x, crab.depth, order=ON_THE_GROUND)
        if crab.limping:
            leg = ground.dropped_leg(*ROLE_COLOURS[crab.role.name])
            batch.stand(leg, crab.leg_x, crab.leg_depth)


def _draw_wreck(scene: Scene) -> None:
    wreck, now = scene.game.wreck, scene.game.clock.seconds
    falling = max(0.0, 1 - (now - wreck.began_at) / WRECK_SETTLES)
    left = min(1.0, wreck.seconds_left(now) / SINKS_IN)
    picture, depth = ground.wreck(wreck.plates, not falling), wreck.depth - 0.02
    at = scene.camera.afloat(wreck.x, depth, 0.8 * falling**2)
    scene.batch.put(
        picture, at, scene.camera.scale(depth), depth, opacity=5 * (1 - falling), sunk=1 - left
    )


def _draw_plankton(scene: Scene) -> None:
    batch, plankton = scene.batch, scene.game.plankton
    reach = round(plankton.radius / 5) * 5
    speck = bits.speck(PLANKTON)
    for patch in plankton.patches:
        if not scene.camera.sees(patch.x, reach * 1.5):
            continue
        scene.light_ground(patch.x, patch.depth, reach, PLANKTON_LIGHT)
        (x, y), across, down = scene.patch(patch.x, patch.depth, reach)
        turn = cmath.exp(1j * batch.time / 11)
        swarm = [(x + (at := s * turn).real * across, y + at.imag * down) for s in SWARM]
        # A different third of them is bright each moment.
        bright = swarm[batch.frame(3, 1.5) :: 3]
        batch.scatter(speck, swarm, scene.camera.unit * 0.45, ON_THE_GROUND)
        batch.scatter(speck, bright, scene.camera.unit * 0.75, ON_THE_GROUND)
