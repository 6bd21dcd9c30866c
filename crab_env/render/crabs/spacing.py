"""Shows crabs a little apart from where they stand, so that each can be seen.

The simulation lets crabs share a spot. On screen a crowd spreads out, a couple stands claw to
claw, and riders sit on what they ride. None of it reaches the game.
"""

import math
from collections.abc import Mapping
from typing import Final

import numpy as np
import pygame
from numpy.typing import NDArray

from crab_env.kit.ui.paint import Point
from crab_env.kit.ui.paper import Floats
from crab_env.render.camera import Camera
from crab_env.render.crabs.actor import Actor
from crab_env.render.crabs.rig import FIELD_UNITS, PAIR_GAP
from crab_env.sim import Game
from crab_env.sim.crew.crab import Activity, Crab, Ride, Task
from crab_env.sim.sea import trader

Complexes = NDArray[np.complex128]

COUPLE: Final = PAIR_GAP * FIELD_UNITS  # field units between two crabs that hold claws
ELBOW_ROOM: Final = (27.0, 22.0)  # from one crab's feet to the next, across and down
STALL: Final = ((-0.35, 0), (0.35, 0), (-0.35, 0.7), (0.35, 0.7))  # the ground it hides, in those
LANE: Final = 0.016  # in depth
MOST_SHIFT: Final = 2.4  # elbow rooms from its true place
MOST_RETREAT: Final = 0.25  # elbow rooms further back, where the buildings are
ROOTED: Final = 0.35  # how readily a crab at work gives way, against any other
NUDGES: Final = 8  # in a plan
SPRING: Final = 0.8  # the share of its last push that a crab starts a plan with
MOST_LINGER: Final = 50.0  # how far a wallowing crab may fall behind itself
MANTA_BACK: Final = 40.0  # its length, shared among its riders
PLAN_EVERY: Final = 0.1  # seconds
EASING: Final = 7.0  # a second


class Spacing:
    def __init__(self) -> None:
        self.camera = Camera(pygame.Rect(0, 0, 1280, 660))  # crowds are judged as it sees them
        self._wanted: dict[int, Point] = {}
        self._pushes: dict[int, complex] = {}  # in elbow rooms, across and down
        self._next_plan = 0.0  # seconds from now

    def update(self, game: Game, actors: Mapping[int, Actor], dt: float) -> None:
        """Ease every crab toward the place where it is best seen."""
        self._next_plan -= dt
        share = 1 - math.exp(-EASING * dt) if self._wanted else 1.0  # it may open paused
        if self._next_plan <= 0:
            self._wanted, self._next_plan = self._plan(game, actors), PLAN_EVERY
        for number, actor in actors.items():
            (x, depth), (to_x, to_depth) = actor.shift, self._wanted.get(number, (0.0, 0.0))
            actor.shift = x + (to_x - x) * share, depth + (to_depth - depth) * share
            if spot := actor.lingers_at:
                actor.shift = spot[0] - actor.crab.x, spot[1] - actor.crab.depth
                if abs(actor.shift[0]) > MOST_LINGER:
                    actor.reaction = actor.lingers_at = None

    def _plan(self, game: Game, actors: Mapping[int, Actor]) -> dict[int, Point]:
        camera = self.camera
        wanted = {n: _beside_company(game, actor, actors, camera) for n, actor in actors.items()}
        grounded = {n: a.crab for n, a in actors.items() if not a.crab.airborne}
        across, down = (length * camera.scale(0.8) for length in ELBOW_ROOM)
        places = [(c.x + wanted[n][0], c.depth + wanted[n][1]) for n, c in grounded.items()]
        fixtures = [camera.point(game.post.x, game.post.depth)]
        if game.trader.open:
            x, y = camera.point(game.trader.x, trader.DEPTH)
            fixtures += [(x + right * across, y - up * down) for right, up in STALL]
        pixels, still = (
            [*(camera.point(*place) for place in places), *fixtures],
            [0] * len(fixtures),
        )
        homes = np.array([complex(x / across, y / down) for x, y in pixels])
        # Each leans a way of its own, or two on one spot would never part.
        leans = [SPRING * self._pushes.get(n, 0) + 1e-4 * 1j ** (n * 1.53) for n in grounded]
        gives = [ROOTED if crab.activity is Activity.WORKING else 1.0 for crab in grounded.values()]
        pushes = _parted(homes, np.array([*leans, *still]), np.array([*gives, *still])).tolist()
        self._pushes = dict(zip(grounded, pushes, strict=False))  # the fixtures' come last
        for (number, crab), (x, y), push in zip(grounded.items(), pixels, pushes, strict=False):
            to_x, to_depth = camera.place((x + push.real * across, y + push.imag * down))
            wanted[number] = to_x - crab.x, to_depth - crab.depth
        return wanted


def _parted(homes: Complexes, pushes: Complexes, gives: Floats) -> Complexes:
    """Pushes from their homes that leave bodies about 1 apart. One with no give stays put."""
    for _ in range(NUDGES):
        places = homes + pushes
        gaps = places[:, None] - places
        lengths = np.abs(gaps) + 1e-9
        pushes = pushes + 0.5 * gives * (gaps * (np.maximum(0, 1 - lengths) / lengths)).sum(axis=1)
        pushes /= np.maximum(1, np.abs(pushes) / MOST_SHIFT)
        pushes = pushes.real + 1j * np.maximum(pushes.imag, -MOST_RETREAT)
    return pushes


def _beside_company(game: Game, actor: Actor, actors: Mapping[int, Actor], camera: Camera) -> Point:
    crab = actor.crab
    couple = COUPLE * camera.unit / (camera.along(crab.x + 1) - camera.along(crab.x))
    if actor.dance and (other := crab.dance_partner):
        side = 1 if actor.dance.on_the_right else -1
        return (other.x - crab.x + side * couple) / 2, (other.depth - crab.depth) / 2
    if crab.ride is Ride.MANTA:
        manta = game.manta
        seat = (manta.riders.index(crab) + 0.5) / len(manta.riders) - 0.5
        return manta.x + MANTA_BACK * seat - crab.x, manta.depth - crab.depth
    if crab.task is Task.HELPING and (partner := crab.partner):
        lead = actors[partner.id].place[0]
        return lead - partner.facing * couple * 0.9 - crab.x, actors[partner.id].shift[1]
    return 0.0, _lane(crab) if actor.walking else 0.0


def _lane(crab: Crab) -> float:
    """Walkers keep to lanes of their own, so that one does not hide another all the way."""
    return LANE * (crab.id % 5 - 2)
