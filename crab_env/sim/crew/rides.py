"""Riding the vent and the chimney: up with the warm water, then a glide down to the goal."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.clock import TICK
from crab_env.sim.crew.claws import drop_helper
from crab_env.sim.crew.crab import Activity, Crab, Ride, Task
from crab_env.sim.crew.motion import is_at, stride, walk
from crab_env.sim.crew.vitals import book_time
from crab_env.sim.events import Happening
from crab_env.sim.ground import DEPTH_SCALE, VENT_ENTRANCE, VENT_X
from crab_env.sim.maths import toward

if TYPE_CHECKING:
    from crab_env.sim.game import Game

WORTH_IT: Final = 0.9  # of the time that walking would take
VENT_SIDE: Final = 760.0  # the vent serves crabs to the right of this
VENT_TRIP: Final = 200.0  # with further than this to go, leftward
CHIMNEY_TRIP: Final = 120.0  # from the chimney to the goal
VENT_RISE: Final = 1.8  # seconds
CHIMNEY_RISE: Final = 1.2
CHIMNEY_DEPTH: Final = 0.72
SURGE_LIFT: Final = 1.7
GLIDE_SPEED: Final = 200.0  # units a second
CONTACT_X: Final = 4.0
CONTACT_DEPTH: Final = 0.04
CHASE_TURN: Final = 15  # ticks
RIDE_MOOD: Final = 0.05


def travel(game: Game, crab: Crab, x: float, depth: float, haste: float = 1.0) -> bool:
    """Like `walk`, but by the vent or the chimney where that is quicker."""
    if crab.ride is Ride.TO_CHIMNEY and not game.chimney.on:
        crab.ride = None
    if crab.ride is None:
        if game.chimney.on or crab.x > VENT_SIDE:
            crab.ride = _quicker_ride(game, crab, x, depth, stride(game, crab) * haste)
        if crab.ride is None:
            return walk(game, crab, x, depth, haste)
        drop_helper(game, crab)
    _board(game, crab, haste)
    crab.goal_x = x
    crab.goal_depth = depth
    return False


def catch_up(game: Game, crab: Crab, other: Crab, gap: float, haste: float) -> bool:
    """Travel to a place `gap` to the right of another crab. True once in contact with it."""
    x = other.x + gap
    short_by = max(
        abs(x - crab.x) - CONTACT_X, (abs(other.depth - crab.depth) - CONTACT_DEPTH) * DEPTH_SCALE
    )
    if short_by <= 0.0:
        crab.ride = None
        return not other.airborne
    crab.following = other
    crab.following_gap = gap
    travel(game, crab, x, other.depth, haste)
    closing = (stride(game, crab) * haste + stride(game, other)) * TICK  # at the very most
    crab.look_again(min(CHASE_TURN, int(short_by / closing) + 1))
    return False


def _quicker_ride(game: Game, crab: Crab, x: float, depth: float, speed: float) -> Ride | None:
    if is_at(crab, x, depth):
        return None
    # Times are reckoned as the distance the crab could walk in them, which saves dividing.
    budget = WORTH_IT * crab.distance_to(x, depth)
    if crab.x > VENT_SIDE and crab.x - x > VENT_TRIP:
        aloft = _reckoned_rise(game, VENT_RISE) + (VENT_X - x) / GLIDE_SPEED
        if crab.distance_to(VENT_ENTRANCE[0], VENT_ENTRANCE[1]) + aloft * speed < budget:
            return Ride.TO_VENT
    glide = abs(x - game.chimney.x)
    if game.chimney.on and glide >= CHIMNEY_TRIP:
        aloft = _reckoned_rise(game, CHIMNEY_RISE) + glide / GLIDE_SPEED
        if crab.distance_to(game.chimney.x, CHIMNEY_DEPTH) + aloft * speed < budget:
            return Ride.TO_CHIMNEY
    return None


def _reckoned_rise(game: Game, seconds: float) -> float:
    return _rise_seconds(game, seconds) if game.rules.rides_reckon_on_surge else seconds


def _rise_seconds(game: Game, seconds: float) -> float:
    return seconds / SURGE_LIFT if game.surge.on else seconds


def _board(game: Game, crab: Crab, haste: float) -> None:
    if crab.ride is Ride.TO_VENT:
        if walk(game, crab, VENT_ENTRANCE[0], VENT_ENTRANCE[1], haste):
            game.tally.vent_rides += 1
            lift_off(game, crab, Ride.VENT, RIDE_MOOD)
    elif walk(game, crab, game.chimney.x, CHIMNEY_DEPTH, haste):
        game.tally.chimney_rides += 1
        lift_off(game, crab, Ride.CHIMNEY, RIDE_MOOD)


def lift_off(game: Game, crab: Crab, ride: Ride, mood: float) -> None:
    drop_helper(game, crab)
    book_time(game, crab)
    crab.ride = ride
    crab.activity = Activity.RIDING
    crab.step_x = crab.step_depth = 0.0
    crab.rides += 1
    crab.feel(mood)
    crab.interrupt()
    if game.events is not None:
        game.tell(Happening.RIDE_BEGUN, crab, name=ride.value)


def land(game: Game, crab: Crab) -> None:
    crab.ride = None
    crab.height = 0.0
    crab.interrupt()
    game.tell(Happening.LANDED, crab)


def fly(game: Game, crab: Crab) -> None:
    """A tick in the air. The turtle and the manta move their own passengers."""
    crab.activity = Activity.RIDING
    if crab.ride is Ride.TURTLE or crab.ride is Ride.MANTA:
        return
    crab.interrupt()
    if crab.ride is Ride.GLIDE:
        _glide(game, crab)
        return
    vent = crab.ride is Ride.VENT
    crab.height += TICK / _rise_seconds(game, VENT_RISE if vent else CHIMNEY_RISE)
    if vent:
        crab.x = toward(crab.x, VENT_X, GLIDE_SPEED / 2.0 * TICK)
    if crab.height >= 1.0:
        crab.height = 1.0
        crab.ride = Ride.GLIDE


def _glide(game: Game, crab: Crab) -> None:
    other = crab.following
    if other is not None:
        crab.goal_x = other.x + crab.following_gap
        crab.goal_depth = other.depth
    dx = crab.goal_x - crab.x
    share = GLIDE_SPEED * TICK / max(abs(dx), GLIDE_SPEED * TICK)
    crab.x += dx * share
    crab.depth += (crab.goal_depth - crab.depth) * share
    crab.height -= crab.height * share
    crab.facing = 1.0 if dx > 0.0 else -1.0
    if share >= 1.0:
        land(game, crab)


def is_walker(crab: Crab) -> bool:
    """Whether the turtle or the manta could pick it up: it is walking, on its own feet."""
    return (
        crab.activity is Activity.WALKING
        and crab.ride is None
        and crab.held == 0
        and crab.task is not Task.HELPING
        and crab.task is not Task.DRAGGING_POST
    )
