"""The things on the field that can be pointed at, and the pixels each one covers."""

from typing import Final, Literal, NamedTuple

import pygame

from crab_env.render.camera import Camera
from crab_env.render.field.plots import plots
from crab_env.render.field.seascape import LANDMARK_DEPTH, seascape_of
from crab_env.render.field.visitors import octopus_height
from crab_env.sim import Game
from crab_env.sim.line import power
from crab_env.sim.sea import eel, trader

# Width and height, in units.
CRAB: Final = (26, 22)
OCTOPUS: Final = (46, 40)
EEL: Final = (38, 38)
TRADER: Final = (48, 52)
LANDMARK: Final = (46, 54)
POST: Final = (16, 32)


class Target(NamedTuple):
    """A crab's `number` is its id. A plot's `name` is its row, "line" or "annex".

    A sight is only there to be explained. Its `name` is a condition's, or "plankton".
    """

    kind: Literal["crab", "octopus", "eel", "trader", "building", "post", "plot", "pin", "sight"]
    name: str = ""
    number: int = 0


Found = list[tuple[Target, pygame.Rect]]


def visitors(game: Game, camera: Camera) -> Found:
    found = []
    if (octopus := game.octopus).can_be_shooed:
        rect = _box(camera, octopus.x, octopus.depth, OCTOPUS, octopus_height(octopus))
        found.append((Target("octopus"), rect))
    if game.eel.on:
        found.append((Target("eel"), _box(camera, eel.X, eel.DEPTH, EEL)))
    if game.trader.on:
        found.append((Target("trader"), _box(camera, game.trader.x, trader.DEPTH, TRADER)))
    return found


def crabs(game: Game, camera: Camera) -> Found:
    return [
        (Target("crab", number=crab.id), _box(camera, crab.x, crab.depth, CRAB))
        for crab in game.crew.crabs
    ]


def movables(game: Game, camera: Camera) -> Found:
    post = Target("post"), _box(camera, game.post.x, game.post.depth, POST)
    built = [plot for plot in plots(game) if plot.building]
    return [post, *((Target("building", plot.building), plot.rect(camera)) for plot in built)]


def sights(game: Game, camera: Camera) -> Found:
    found = [
        (Target("sight", name), _box(camera, x, LANDMARK_DEPTH, LANDMARK))
        for name, x in seascape_of(game.sea).landmarks.items()
    ]
    reach = game.plankton.radius
    for number, patch in enumerate(game.plankton.patches):
        glow = _box(camera, patch.x, patch.depth, (reach * 1.2, reach), -reach / 2)
        found.append((Target("sight", "plankton", number), glow))
    return found


def places_for(held: str, game: Game, camera: Camera) -> Found:
    """Where the post or a building, once picked up, can be set down."""
    if held == "post":
        return [(Target("pin", number=pin), _around_pin(pin, camera)) for pin in range(power.PINS)]
    rows = {plot.row for plot in plots(game) if plot.building == held}
    return [
        (
            Target("plot", plot.row, plot.number),
            plot.rect(camera).union(plot.pixel(camera, (0, 13)), (1, 1)),
        )
        for plot in plots(game)
        if plot.row in rows
    ]


def _around_pin(pin: int, camera: Camera) -> pygame.Rect:
    x, half = power.pin_x(pin), power.PIN_SPACING / 2
    left, right = round(camera.screen_x(x - half)), round(camera.screen_x(x + half))
    return _box(camera, x, power.PIN_DEPTH, (0, 50), -16).move_to(left=left, width=right - left)


def _box(
    camera: Camera, x: float, depth: float, size: tuple[float, float], lift: float = 0
) -> pygame.Rect:
    rect = pygame.Rect(0, 0, size[0] * camera.scale(depth), size[1] * camera.scale(depth))
    left, bottom = camera.point(x, depth, lift - 2)
    rect.midbottom = round(left), round(bottom)
    return rect
