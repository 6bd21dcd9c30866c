"""The way to market: the riser and its barge, the ship with an order, and the rival's line."""

from typing import Final

from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.colours import WARNING, WHITE
from crab_env.kit.ui.paint import Point
from crab_env.render import inks
from crab_env.render.batch import AFLOAT
from crab_env.render.field import sky
from crab_env.render.field.art import metal, ships
from crab_env.render.field.art.buildings import COLLECTOR_HEIGHT
from crab_env.render.field.plots import PLOT_DEPTH, WINDOW_LIGHT
from crab_env.render.field.scene import Scene
from crab_env.render.field.weather import presence
from crab_env.render.sealife import art as sealife_art
from crab_env.sim import Game

RISER_ORDER: Final = PLOT_DEPTH - 0.001
BERTH: Final = 115.0  # units right of the riser
SAILING: Final = 7.0  # game seconds, in or out
VOYAGE: Final = 260.0  # units sailed in view
STERN: Final = 50.0  # units from the ship's middle
RIDGE: Final = ((958.0, 0.10, 52.0), (979.0, 0.10, 68.0))  # where each lobster stands
BARGE_PERCHES: Final = ((-13, -21), (25, -13))  # units from its middle


def perches(game: Game) -> tuple[Point, ...]:
    """Where a gull can rest, in the food web's plane."""
    x = game.layout.collector
    on_barge = tuple((x + across, up) for across, up in BARGE_PERCHES)
    berthed = game.order.on and presence(game.order, game.clock.seconds, SAILING) == 1
    return (*on_barge, (x + BERTH + 33, -27)) if berthed else on_barge


def draw_shipping(scene: Scene, cargo: list[tuple[Artwork, float]]) -> None:
    """`cargo` is what is in the riser, each with how far up it has come."""
    camera, batch, x = scene.camera, scene.batch, scene.game.layout.collector
    pipe, foot = camera.point(x, PLOT_DEPTH)
    pipe, foot = round(pipe), foot - COLLECTOR_HEIGHT * camera.zoom
    top = foot
    while top > scene.waterline:
        top = max(scene.waterline, top - ships.RISER_SECTION * camera.zoom)
        batch.put(ships.riser(), (pipe, top), camera.zoom, RISER_ORDER - (foot - top) * 1e-9)
    for picture, risen in cargo:
        at = pipe, foot + (scene.waterline - foot) * risen
        batch.put(picture, at, camera.zoom * 1.15, RISER_ORDER)
        batch.shine(at, 12, inks.BRASS, bloom=0.07)
    _draw_order(scene)
    _float(scene, ships.barge(), x)


def _float(
    scene: Scene, picture: Artwork, x: float, flip: bool = False, opacity: float = 1
) -> Point:
    bob, tilt = sky.heave(scene.batch, scene.weather, x)
    at = scene.camera.screen_x(x), scene.waterline + bob
    scene.batch.put(picture, at, scene.camera.unit, AFLOAT, flip=flip, tilt=tilt, opacity=opacity)
    scene.batch.shine((at[0], at[1] - 10 * scene.camera.unit), 50, WINDOW_LIGHT, flat=0.6)
    return at


def _draw_order(scene: Scene) -> None:
    order, now = scene.game.order, scene.game.clock.seconds
    here = presence(order, now, SAILING)
    if not here:
        return
    # It comes in from the right, slowing, and backs out the same way, clear of the barge.
    x = scene.game.layout.collector + BERTH + VOYAGE * (1 - here) ** 2
    crates = ships.CRATES * order.sent // max(1, order.size)
    left, top = _float(scene, ships.cargo_ship(crates), x, flip=True, opacity=here * 4)
    if order.on:
        scene.tag(f"{order.sent}/{order.size}", (left, scene.waterline + 14 * scene.camera.unit))
    if order.on and order.racing:
        _draw_rival(scene, (left + STERN * scene.camera.unit, top))


def _draw_rival(scene: Scene, stern: Point) -> None:
    order, batch, camera, now = (
        scene.game.order,
        scene.batch,
        scene.camera,
        scene.game.clock.seconds,
    )
    lobsters = [
        (camera.screen_x(x), camera.screen_y(depth) - height * camera.unit)
        for x, depth, height in RIDGE
    ]
    for index, at in enumerate(lobsters):
        frame = batch.frame(sealife_art.FRAMES, 0.7, index / 2)
        batch.put(
            sealife_art.lobster(sealife_art.MARKINGS, frame), at, camera.unit * 1.1, 0.1, flip=True
        )
    start = lobsters[0]
    line = inks.curve(start, (stern[0], (start[1] + stern[1]) / 2), stern, 40)
    scene.cable(line[::4], WARNING, 0.9)
    risen = order.size * (now - order.began_at) / order.rival_seconds % 1
    batch.put(metal.ingot(False), line[round(risen * 40)], camera.unit)
    scene.tag(
        f"{order.rival_sent(now)}/{order.size}",
        (start[0] - 24 * camera.unit, start[1]),
        WARNING,
        WHITE,
    )
