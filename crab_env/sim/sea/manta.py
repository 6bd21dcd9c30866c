"""The manta ray glides straight along the deepest claimed dune, sweeping walkers along with it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.clock import TICK
from crab_env.sim.crew.crab import Crab, Ride
from crab_env.sim.crew.rides import is_walker, land, lift_off
from crab_env.sim.events import Happening
from crab_env.sim.ground import DUNES, TRACK
from crab_env.sim.luck import NEVER, Timetable
from crab_env.sim.upgrades import CLAIM

if TYPE_CHECKING:
    from crab_env.sim.game import Game

OFFSTAGE: Final = 80.0  # beyond the track's ends
SPEED: Final = 70.0  # units a second
REACH_X: Final = 40.0
REACH_DEPTH: Final = 0.40
SHORTEST_TRIP: Final = 40.0
LONGEST_RIDE: Final = 140.0
RIDE_MOOD: Final = 0.1


class Manta(Timetable):
    def __init__(self) -> None:
        super().__init__(first=400.0, pause=(240.0, 420.0), lasts=NEVER)
        self.x = 0.0
        self.depth = 0.0
        self.heading = 1.0  # 1 for right, -1 for left
        self.riders: list[Crab] = []
        self.carried: list[int] = []  # the ids of those who have had their ride on this sweep


def wake(game: Game) -> None:
    manta = game.manta
    if manta.begins(game.clock.seconds):
        manta.heading = 1.0 if manta.luck.chance(0.5) else -1.0
        manta.x = -OFFSTAGE if manta.heading > 0.0 else TRACK + OFFSTAGE
        manta.depth = DUNES[game.level(CLAIM)].middle
        manta.carried = []
        game.tell_at(Happening.MANTA, manta.x, manta.depth)
    elif manta.on:
        for crab in game.crew.crabs:
            if abs(crab.x - manta.x) < REACH_X and abs(crab.depth - manta.depth) < REACH_DEPTH:
                _sweep_up(game, crab)


def _sweep_up(game: Game, crab: Crab) -> None:
    manta = game.manta
    trip = (crab.goal_x - crab.x) * manta.heading
    if is_walker(crab) and trip >= SHORTEST_TRIP and crab.id not in manta.carried:
        crab.goal_x = crab.x + manta.heading * min(trip, LONGEST_RIDE)
        manta.riders.append(crab)
        manta.carried.append(crab.id)
        game.tally.manta_rides += 1
        lift_off(game, crab, Ride.MANTA, RIDE_MOOD)


def swim(game: Game) -> None:
    manta = game.manta
    step = manta.heading * SPEED * TICK
    manta.x += step
    if manta.riders:
        for rider in manta.riders.copy():
            rider.x += step
            if (rider.goal_x - rider.x) * manta.heading <= 0.0:
                manta.riders.remove(rider)
                land(game, rider)
    elif not -OFFSTAGE <= manta.x <= TRACK + OFFSTAGE:
        manta.end(game.clock.seconds)
