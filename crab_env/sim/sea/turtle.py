"""The sea turtle crosses the dunes and gives a lift to a crab with a long way to go."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.clock import TICK
from crab_env.sim.crew.crab import Crab, Ride
from crab_env.sim.crew.rides import is_walker, land, lift_off
from crab_env.sim.events import Happening
from crab_env.sim.ground import DEPTH_SCALE, TRACK
from crab_env.sim.luck import NEVER, Timetable
from crab_env.sim.maths import clamp, toward

if TYPE_CHECKING:
    from crab_env.sim.game import Game

OFFSTAGE: Final = 60.0  # beyond the track's ends
SPEED: Final = 85.0  # units a second
LONG_TRIP: Final = 160.0
SIGHT: Final = 400.0
PITY: Final = 400.0  # what a limp or a flat battery adds to a trip's length
LOOKS_BACK: Final = [50.0, 300.0]
REACH_X: Final = 50.0
REACH_DEPTH: Final = 0.53
RIDE_MOOD: Final = 0.15


class Turtle(Timetable):
    def __init__(self) -> None:
        super().__init__(first=180.0, pause=(150.0, 270.0), lasts=NEVER)
        self.x = 0.0
        self.depth = 0.0
        self.heading = 1.0  # 1 for right, -1 for left
        self.turned = False
        self.steers_for = 0.0  # a depth
        self.rider: Crab | None = None


def wake(game: Game) -> None:
    turtle = game.turtle
    if turtle.begins(game.clock.seconds):
        traffic = 0.0
        for crab in game.crew.crabs:
            if is_walker(crab):
                traffic += crab.goal_x - crab.x
        turtle.heading = 1.0 if traffic >= 0.0 else -1.0
        turtle.x = -OFFSTAGE if traffic >= 0.0 else TRACK + OFFSTAGE
        turtle.depth = turtle.steers_for = 0.6
        turtle.turned = False
        game.tell_at(Happening.TURTLE, turtle.x, turtle.depth)
    elif turtle.on and turtle.rider is None:
        _look_for_passenger(game)


def _look_for_passenger(game: Game) -> None:
    turtle = game.turtle
    best: Crab | None = None
    most = 0.0
    passed_one = False
    for crab in game.crew.crabs:
        if not is_walker(crab):
            continue
        ahead = (crab.x - turtle.x) * turtle.heading
        trip = (crab.goal_x - crab.x) * turtle.heading
        if trip >= LONG_TRIP and -REACH_X < ahead <= SIGHT:
            need = trip + PITY * (int(crab.limping) + int(crab.flat)) - ahead / 2.0
            if best is None or need > most:
                best, most = crab, need
        elif -trip >= LONG_TRIP and LOOKS_BACK[0] <= -ahead <= LOOKS_BACK[1]:
            passed_one = True
    if best is not None:
        turtle.steers_for = best.depth
        if abs(best.x - turtle.x) < REACH_X and abs(best.depth - turtle.depth) < REACH_DEPTH:
            turtle.rider = best
            turtle.steers_for = best.goal_depth
            game.tally.turtle_rides += 1
            lift_off(game, best, Ride.TURTLE, RIDE_MOOD)
    elif passed_one and not turtle.turned:
        turtle.turned = True
        turtle.heading = -turtle.heading


def swim(game: Game) -> None:
    turtle = game.turtle
    turtle.x += turtle.heading * SPEED * TICK
    turtle.depth = toward(turtle.depth, turtle.steers_for, SPEED * TICK / DEPTH_SCALE)
    rider = turtle.rider
    if rider is not None:
        rider.x = clamp(turtle.x, 0.0, TRACK)
        rider.depth = turtle.depth
        if (rider.goal_x - turtle.x) * turtle.heading <= 0.0:
            rider.x = rider.goal_x
            rider.depth = rider.goal_depth
            turtle.rider = None
            land(game, rider)
    elif not -OFFSTAGE <= turtle.x <= TRACK + OFFSTAGE:
        turtle.end(game.clock.seconds)
