"""Lending a claw, and the backup job. Both last only until a crab's own work is ready."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.crew import crusher, drill, energy, fixer, hauler, scout, smelter
from crab_env.sim.crew.claws import let_go
from crab_env.sim.crew.crab import GLANCE, Activity, Crab, Task
from crab_env.sim.crew.rides import travel
from crab_env.sim.events import Happening
from crab_env.sim.line.field import drop_nodule
from crab_env.sim.purposes import SCATTERING
from crab_env.sim.roles import CRUSHER, DRILL, ENERGY, HAULER, SCOUT, SMELTER

if TYPE_CHECKING:
    from crab_env.sim.game import Game

CHASE_HASTE: Final = 1.2
HOLD_REACH: Final = 12.0
TOW_GAP: Final = 10.0  # behind the partner


def own_work_is_ready(game: Game, crab: Crab) -> bool:
    role = crab.role
    if role is HAULER:
        return hauler.work_is_ready(game, crab)
    if role is SMELTER:
        return smelter.work_is_ready(game)
    if role is CRUSHER:
        return crusher.work_is_ready(game, crab)
    if role is SCOUT:
        return scout.work_is_ready(game)
    if role is DRILL:
        return drill.work_is_ready(game, crab)
    if role is ENERGY:
        return energy.work_is_ready(game, crab)
    return fixer.work_is_ready(game, crab)


def lend_a_claw(game: Game, crab: Crab, partner: Crab) -> None:
    loaded = crab.nodules.count > 0
    if not crab.on_duty or (not loaded and own_work_is_ready(game, crab)):
        let_go(game, crab)
    elif crab.task is Task.CHASING:
        _chase(game, crab, partner)
    else:
        tow(crab, partner)
        if loaded and partner.task is Task.STACKING:
            _stack_alongside(game, crab, partner)
        else:
            crab.due_at = game.clock.seconds + hauler.STACK_SECONDS / crab.pace


def _chase(game: Game, crab: Crab, partner: Crab) -> None:
    if crab.distance_to(partner.x, partner.depth) <= HOLD_REACH:
        crab.begin(Task.HELPING)
        partner.interrupt()
        game.tell(Happening.HELP_BEGUN, crab, other=partner)
    elif game.clock.seconds > crab.due_at:
        let_go(game, crab)
    else:
        crab.following = partner
        crab.following_gap = -TOW_GAP * partner.facing
        travel(game, crab, partner.x + crab.following_gap, partner.depth, CHASE_HASTE)
        crab.look_again(GLANCE)


def tow(helper: Crab, partner: Crab) -> None:
    """Keep a helper in step behind its partner."""
    helper.facing = partner.facing
    helper.x = partner.x - TOW_GAP * partner.facing
    helper.depth = partner.depth
    helper.step_x = partner.step_x
    helper.step_depth = partner.step_depth
    helper.activity = partner.activity if partner.active else Activity.IDLE


def _stack_alongside(game: Game, crab: Crab, partner: Crab) -> None:
    if game.clock.seconds < crab.due_at:
        crab.next_turn = min(crab.next_turn, game.clock.tick_at(crab.due_at))
    elif hauler.has_room(game, partner.hauls_to_annex):
        hauler.stack_one(game, crab, partner.hauls_to_annex)
        crab.due_at = game.clock.seconds + hauler.STACK_SECONDS / crab.pace
    elif own_work_is_ready(game, crab):
        _set_load_down(game, crab)


def do_backup_job(game: Game, crab: Crab) -> None:
    ready = own_work_is_ready(game, crab)
    if crab.nodules.count == 0:
        if ready or not crab.on_duty:
            crab.release_nodule()
            crab.finish()
        elif crab.task is not Task.DECIDING:
            hauler.haul(game, crab)
            crab.look_again(GLANCE)
        elif not hauler.goes_for_nodule(game, crab):
            crab.finish()
    elif crab.task is Task.DECIDING:
        if ready or not hauler.goes_for_nodule(game, crab):
            hauler.deliver(game, crab)
    elif ready and crab.task is Task.STACKING and not hauler.has_room(game, crab.hauls_to_annex):
        _set_load_down(game, crab)
        crab.finish()
    else:
        hauler.haul(game, crab)


def _set_load_down(game: Game, crab: Crab) -> None:
    """Leave the load at the field's edge, for whoever next has time."""
    luck = game.luck[SCATTERING]
    game.tell(Happening.LOAD_SET_DOWN, crab, float(crab.nodules.count))
    while crab.nodules.count > 0:
        x, depth = luck.between(520.0, 540.0), luck.between(0.74, 0.86)
        drop_nodule(game, x, depth, crab.nodules.take_fine_first())
