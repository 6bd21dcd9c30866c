"""Shows crabs a little apart from where they stand, so that each can be seen.

The simulation lets crabs share a spot. On screen a crowd spreads out, a couple stands claw to
claw, and riders sit on what they ride. None of it reaches the game.
"""

import math
from collections.abc import Mapping
from itertools import pairwise
from typing import Final

from crab_env.kit.ui.paint import Point
from crab_env.render.crabs.actor import Actor
from crab_env.render.crabs.rig import FIELD_UNITS, PAIR_GAP
from crab_env.sim import Game
from crab_env.sim.crew.crab import Crab, Ride, Task

COUPLE: Final = PAIR_GAP * FIELD_UNITS  # field units between two crabs that hold claws
ELBOW_ROOM: Final = 19.0  # between neighbours in a row
ROW: Final = 0.045  # crabs nearer than this in depth are in one row
LANE: Final = 0.014  # in depth
MOST_SHIFT: Final = 15.0  # from its true place, for the sake of elbow room
MOST_LINGER: Final = 50.0  # how far a wallowing crab may fall behind itself
MANTA_BACK: Final = 40.0  # its length, shared among its riders
PLAN_EVERY: Final = 0.1  # seconds
EASING: Final = 7.0  # a second


class Spacing:
    def __init__(self) -> None:
        self._wanted: dict[int, Point] = {}
        self._next_plan = 0.0  # seconds from now

    def update(self, game: Game, actors: Mapping[int, Actor], dt: float) -> None:
        """Ease every crab toward the place where it is best seen."""
        self._next_plan -= dt
        if self._next_plan <= 0:
            self._wanted, self._next_plan = _plan(game, actors), PLAN_EVERY
        share = 1 - math.exp(-EASING * dt)
        for number, actor in actors.items():
            (x, depth), (to_x, to_depth) = actor.shift, self._wanted.get(number, (0.0, 0.0))
            actor.shift = x + (to_x - x) * share, depth + (to_depth - depth) * share
            if spot := actor.lingers_at:
                actor.shift = spot[0] - actor.crab.x, spot[1] - actor.crab.depth
                if abs(actor.shift[0]) > MOST_LINGER:
                    actor.reaction = actor.lingers_at = None


def _plan(game: Game, actors: Mapping[int, Actor]) -> dict[int, Point]:
    wanted = {number: _beside_company(game, actor, actors) for number, actor in actors.items()}
    standing = [a for a in actors.values() if not (a.walking or a.crab.airborne or a.dance)]
    for actor, push in _elbow_room(standing, wanted):
        sideways, deeper = wanted[actor.crab.id]
        wanted[actor.crab.id] = sideways + max(-MOST_SHIFT, min(MOST_SHIFT, push)), deeper
    return wanted


def _beside_company(game: Game, actor: Actor, actors: Mapping[int, Actor]) -> Point:
    crab = actor.crab
    if actor.dance and (other := crab.dance_partner):
        side = 1 if actor.dance.on_the_right else -1
        return (other.x - crab.x + side * COUPLE) / 2, (other.depth - crab.depth) / 2
    if crab.ride is Ride.MANTA:
        manta = game.manta
        seat = (manta.riders.index(crab) + 0.5) / len(manta.riders) - 0.5
        return manta.x + MANTA_BACK * seat - crab.x, manta.depth - crab.depth
    if crab.task is Task.HELPING and (partner := crab.partner):
        lead = actors[partner.id].place[0]
        return lead - partner.facing * COUPLE * 0.9 - crab.x, actors[partner.id].shift[1]
    return 0.0, _lane(crab) if actor.walking else 0.0


def _lane(crab: Crab) -> float:
    """Walkers keep to lanes of their own, so that one does not hide another all the way."""
    return LANE * (crab.id % 5 - 2)


def _elbow_room(standing: list[Actor], wanted: Mapping[int, Point]) -> list[tuple[Actor, float]]:
    """How far each crab has to move along its row to clear its neighbours."""
    rows: list[list[Actor]] = []
    for actor in sorted(standing, key=lambda actor: actor.crab.depth):
        if not rows or actor.crab.depth - rows[-1][0].crab.depth > ROW:
            rows.append([])
        rows[-1].append(actor)
    pushes = []
    for row in rows:
        row.sort(key=lambda actor: actor.crab.x + wanted[actor.crab.id][0])
        places = [actor.crab.x + wanted[actor.crab.id][0] for actor in row]
        pushes += [(a, to - at) for a, at, to in zip(row, places, _apart(places), strict=True)]
    return pushes


def _apart(places: list[float]) -> list[float]:
    """Sorted places, with neighbours pushed apart until they nearly have their elbow room."""
    places = places.copy()
    for _ in range(len(places)):
        for left, right in pairwise(range(len(places))):
            overlap = max(0.0, ELBOW_ROOM - (places[right] - places[left])) / 2
            places[left] -= overlap
            places[right] += overlap
    return places
