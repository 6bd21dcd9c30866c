"""What a crab does when its own work is not ready: loiter, lend a claw, or take the backup job."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.crew.claws import drop_helper
from crab_env.sim.crew.crab import Crab, Task
from crab_env.sim.events import Happening
from crab_env.sim.purposes import LOITERING
from crab_env.sim.roles import CRUSHER, DRILL, ENERGY, HAULER, Role

if TYPE_CHECKING:
    from crab_env.sim.game import Game

LOITER_ROLL_EVERY: Final = 30.0  # seconds
LOITER_CHANCE: Final = 0.3
LOITER_SECONDS: Final = 8.0
LONGEST_CHASE: Final = 20.0  # seconds
BETWEEN_PRESSINGS: Final = 2  # ticks in which a crusher's released helper looks elsewhere
ENOUGH_NODULES: Final = 12  # on the sand, for drills to need no help


def finds_other_work(game: Game, crab: Crab) -> bool:
    """Start helping or hauling if there is a chance to, and say whether there was."""
    if not crab.on_duty or _loiters(game, crab):
        return False
    for role in crab.role.helps:
        partner = _nearest_at_work(game, crab, role)
        if partner is not None:
            drop_helper(game, crab)
            crab.partner = partner
            partner.helper = crab
            crab.due_at = game.clock.seconds + LONGEST_CHASE
            crab.begin(Task.CHASING)
            game.tally.helps += 1
            return True
    if crab.role is not HAULER and game.field.has_free_nodule():
        crab.backup = True
        crab.interrupt()
        game.tally.backup_jobs += 1
        game.tell(Happening.BACKUP_BEGUN, crab)
        return True
    return False


def _loiters(game: Game, crab: Crab) -> bool:
    now = game.clock.seconds
    if now >= crab.next_loiter_roll:
        crab.next_loiter_roll = now + LOITER_ROLL_EVERY
        if game.luck[LOITERING].chance(LOITER_CHANCE):
            crab.loiters_until = now + LOITER_SECONDS
    return now < crab.loiters_until


def _nearest_at_work(game: Game, crab: Crab, role: Role) -> Crab | None:
    if role is DRILL and len(game.field.nodules) >= ENOUGH_NODULES:
        return None
    if role is HAULER and not game.field.has_free_nodule():
        return None
    nearest: Crab | None = None
    least = 0.0
    for other in game.crew.of(role):
        if other.helper is None and other.ride is None and _is_at_work(game, other):
            away = crab.distance_to(other.x, other.depth)
            if nearest is None or away < least:
                nearest, least = other, away
    return nearest


def _is_at_work(game: Game, crab: Crab) -> bool:
    role, task = crab.role, crab.task
    if role is DRILL:
        return task is Task.DRILLING
    if role is CRUSHER:
        between = game.clock.ticks - crab.pressed_at < BETWEEN_PRESSINGS
        return task is Task.PRESSING and not (between and game.rules.crushers_helper_moves_on)
    if role is HAULER:
        return crab.nodule is not None or crab.nodules.count > 0
    if role is ENERGY and task in (Task.TO_POST, Task.FETCHING_POST, Task.DRAGGING_POST):
        return True
    return crab.client is not None
