"""Walking and working: the two ways a rule can spend a crab's turn.

A crab consults its rule once a turn, and in between carries on as it was. A turn ends early on the
tick the walk arrives, the ground changes or the work is done, so nothing waits for one.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from crab_env.sim.clock import TICK
from crab_env.sim.crew.crab import Activity, Crab, Task
from crab_env.sim.ground import DEPTH_SCALE, KELP_EDGE, TRACK, on_lip, to_next_lip_edge
from crab_env.sim.maths import clamp
from crab_env.sim.research import SPRING_LEGS
from crab_env.sim.roles import HAULER

if TYPE_CHECKING:
    from crab_env.sim.game import Game

LONGEST_WALK: Final = 30  # ticks in one turn, for a crab that is looking out for work
LONGEST_WORK: Final = 120

ARRIVED_X: Final = 0.5
ARRIVED_DEPTH: Final = 0.004

# What scales walking, besides pace.
LIMP: Final = 0.55
LIP: Final = 0.5
STORM: Final = 0.85
QUAKE: Final = 0.6
KELP: Final = 0.7
SPRING: Final = 1.3


def stride(game: Game, crab: Crab) -> float:
    """Units a second on level sand in a calm sea."""
    speed = crab.role.speed * crab.pace
    if crab.limping:
        speed *= LIMP
    if crab.role is HAULER and game.has(SPRING_LEGS):
        speed *= SPRING
    if crab.nodules.count > 0:
        speed *= game.sea.loaded_speed
    return speed


def _footing(game: Game, crab: Crab) -> float:
    footing = LIP if on_lip(crab.depth) else 1.0
    if crab.x < KELP_EDGE:
        footing *= KELP
    if game.storm.on:
        footing *= STORM
    if game.quake.on:
        footing *= QUAKE
    return footing


def is_at(crab: Crab, x: float, depth: float) -> bool:
    return abs(x - crab.x) <= ARRIVED_X and abs(depth - crab.depth) <= ARRIVED_DEPTH


def walk(game: Game, crab: Crab, x: float, depth: float, haste: float = 1.0) -> bool:
    """Walk toward a place, along both axes at once. True once there."""
    if is_at(crab, x, depth):
        return True
    dx = x - crab.x
    dy = (depth - crab.depth) * DEPTH_SCALE
    step = stride(game, crab) * haste * _footing(game, crab) * TICK
    longest = LONGEST_WALK if crab.task is Task.DECIDING else game.rules.errand_ticks
    ticks = _ticks_to_cover(_level_stretch(crab, dx, dy), step, longest)
    share = 1.0 / float(ticks)
    crab.step_x = clamp(dx * share, -step, step)
    crab.step_depth = clamp(dy * share, -step, step) * (1.0 / DEPTH_SCALE)
    if abs(dx) > ARRIVED_X:
        crab.facing = 1.0 if dx > 0.0 else -1.0
    crab.goal_x = x
    crab.goal_depth = depth
    crab.activity = Activity.WALKING
    crab.next_turn = crab.last_turn + ticks
    return False


def _level_stretch(crab: Crab, dx: float, dy: float) -> float:
    """How far it can go before one axis arrives, or the footing changes."""
    stretch = TRACK
    if abs(dx) > ARRIVED_X:
        stretch = abs(dx) - ARRIVED_X
        if (crab.x < KELP_EDGE) != (crab.x + dx < KELP_EDGE):
            stretch = abs(crab.x - KELP_EDGE)
    if abs(dy) > ARRIVED_DEPTH * DEPTH_SCALE:
        stretch = min(stretch, abs(dy) - ARRIVED_DEPTH * DEPTH_SCALE)
        stretch = min(stretch, to_next_lip_edge(crab.depth, dy > 0.0) * DEPTH_SCALE)
    return stretch


def work(crab: Crab) -> bool:
    """Work at the task in hand. True once it is done."""
    if crab.work_left <= 0.0:
        return True
    crab.activity = Activity.WORKING
    crab.next_turn = crab.last_turn + _ticks_to_cover(
        crab.work_left, crab.pace * TICK, LONGEST_WORK
    )
    return False


def _ticks_to_cover(amount: float, per_tick: float, most: i64) -> i64:
    if amount >= per_tick * float(most):
        return most
    return int(amount / per_tick) + 1
