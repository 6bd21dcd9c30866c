"""The signs of a sea that move: what drifts in its water, its creatures, its ice and its ships."""

import math
from typing import Final

from crab_env.kit.ui.colours import rgb
from crab_env.kit.ui.paint import Point
from crab_env.render.batch import AFLOAT, IN_THE_WATER, ON_THE_GROUND
from crab_env.render.field import sky
from crab_env.render.field.art import bits, guests, ships, strewn
from crab_env.render.field.machinery import ENGINE_DEPTH
from crab_env.render.field.scene import GOLDEN, Scene
from crab_env.render.field.seascape.signs import Drift
from crab_env.sim.ground import ENGINE_X

SMOKE: Final = rgb("3b3a40")
GLOW_LIGHT: Final = rgb("1d6f80")


def draw_sea_signs(scene: Scene) -> None:
    scape = scene.seascape
    for sign, strength in scape.signs:
        for drift in sign.drifts:
            _draw_drift(scene, drift, strength)
    for condition, (draw, count) in _LIVING.items():
        for index in range(math.ceil(count * scape.strength(condition))):
            draw(scene, index)


def _draw_drift(scene: Scene, drift: Drift, strength: float) -> None:
    camera, view = scene.camera, scene.camera.viewport
    margin = drift.picture.reach * drift.size * camera.unit
    top = scene.waterline - drift.picture.bounds[1] * drift.size * camera.unit
    wide, tall = view.width + 2 * margin, max(1, camera.crest_y - top)
    across, down = (speed * scene.batch.time * camera.unit for speed in drift.velocity)
    pixels = [
        (
            view.left - margin + (i * GOLDEN * wide + across * pace - camera.scroll) % wide,
            top + ((i * 0.414 + 0.3) * tall + down * pace) % tall,
        )
        for i in range(math.ceil(drift.many * strength))
        for pace in (0.7 + i % 4 * 0.2,)
    ]
    scene.batch.scatter(drift.picture, pixels, camera.unit * drift.size, IN_THE_WATER)


def _crossing(scene: Scene, index: int, speed: float, margin: float) -> float:
    """The column of one of a procession, which leaves on one side to enter on the other."""
    camera = scene.camera
    wide = camera.viewport.width + 2 * margin * camera.unit
    gone = (index + 0.6) * GOLDEN * wide + speed * scene.batch.time * camera.unit - camera.scroll
    return camera.viewport.left + gone % wide - margin * camera.unit


def _iceberg(scene: Scene, index: int) -> None:
    at = _crossing(scene, index, 0.8, 50), scene.waterline
    scene.batch.put(strewn.iceberg(index % 3), at, scene.camera.unit, ON_THE_GROUND)


def _freighter(scene: Scene, index: int) -> None:
    westward = index % 2 == 1
    x = _crossing(scene, index, (5 + index) * (-1 if westward else 1), 40)
    bob, _tilt = sky.heave(scene.batch, scene.weather, 200 * index)
    picture, at = ships.cargo_ship(ships.CRATES), (x, scene.waterline + bob / 2)
    scene.batch.put(picture, at, scene.camera.unit * 0.55, AFLOAT - 0.1, flip=westward)


def _in_open_water(scene: Scene, x: float, share: float) -> Point:
    return x, scene.waterline + (scene.camera.crest_y - scene.waterline) * share


def _octopus(scene: Scene, index: int) -> None:
    batch = scene.batch
    share = 0.4 + 0.35 * (index * 0.414 % 1) + 0.04 * batch.wave(4, index / 3)
    at = _in_open_water(scene, _crossing(scene, index, 6 + index % 3, 20), share)
    picture = guests.octopus(0, False, batch.frame(guests.FRAMES, 1.6, index / 3))
    batch.put(picture, at, scene.camera.unit * 0.5, ON_THE_GROUND)


def _garden_eel(scene: Scene, index: int) -> None:
    picture = strewn.garden_eel(scene.batch.frame(guests.FRAMES, 2.6, index * GOLDEN))
    in_front = index % 3 == 0
    depth, size = (1.015, 1.0) if in_front else (0.0, 1.7)
    scene.batch.stand(picture, 860 * (index * GOLDEN % 1), depth, size=size, flip=index % 2 == 0)


def _smoke(scene: Scene, index: int) -> None:
    risen = (scene.batch.time / 4 + index * GOLDEN) % 1
    x = ENGINE_X + 6 - 22 * risen + 5 * math.sin(index * 2.4 + risen * 5)
    size = 0.8 + round(risen * 4) * 0.35
    scene.batch.stand(
        bits.puff(SMOKE), x, ENGINE_DEPTH, 28 + 80 * risen, size=size, opacity=2 - 2 * risen
    )


def _night_light(scene: Scene, index: int) -> None:
    if scene.weather.night:
        at = scene.camera.point(860 * (index * GOLDEN % 1), 0.0, 8)
        scene.batch.shine(at, 46, GLOW_LIGHT, flat=0.5)


# What each condition has on the move, and how many at strength 1.
_LIVING: Final = {
    "cold_water": (_iceberg, 4),
    "busy_shipping": (_freighter, 5),
    "octopus_colony": (_octopus, 6),
    "eel_nest": (_garden_eel, 22),
    "weak_engine": (_smoke, 8),
    "long_nights": (_night_light, 5),
}
