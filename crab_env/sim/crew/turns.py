"""The crew's part of a tick. Each crab takes a turn if one is due, and moves on."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.crew import crusher, drill, energy, fixer, hauler, scout, smelter, vitals
from crab_env.sim.crew.crab import Activity, Crab, Task
from crab_env.sim.crew.dancing import ask_to_dance, stop_dancing
from crab_env.sim.crew.rides import fly
from crab_env.sim.crew.second_jobs import do_backup_job, lend_a_claw, tow
from crab_env.sim.events import Happening
from crab_env.sim.roles import CRUSHER, DRILL, ENERGY, HAULER, SCOUT, SMELTER

if TYPE_CHECKING:
    from crab_env.sim.game import Game

SLEEPING_TURN: Final = 600  # ticks; the roll call wakes it


def run(game: Game) -> None:
    now = game.clock.ticks
    for crab in game.crew.crabs:
        if now >= crab.next_turn:
            _take_turn(game, crab)
        crab.x += crab.step_x
        crab.depth += crab.step_depth


def _take_turn(game: Game, crab: Crab) -> None:
    vitals.book_time(game, crab)
    crab.last_turn = game.clock.ticks
    crab.pace = vitals.pace(game, crab)
    crab.activity = Activity.IDLE
    crab.step_x = crab.step_depth = 0.0
    crab.next_turn = crab.last_turn + game.rules.idle_ticks
    if crab.airborne:
        fly(game, crab)
    elif crab.asleep:
        _sleep(game, crab)
    elif crab.held == 0:
        _follow_rule(game, crab)

    helper = crab.helper
    if helper is not None and helper.task is Task.HELPING and helper.held == 0:
        vitals.book_time(game, helper)
        tow(helper, crab)
    if crab.activity is not Activity.IDLE:
        crab.idle_ticks = 0
        stop_dancing(crab)
    elif crab.held > 0:
        stop_dancing(crab)
    else:
        ask_to_dance(game, crab)


def _sleep(game: Game, crab: Crab) -> None:
    if crab.on_duty:
        crab.finish()
        game.tell(Happening.WOKE, crab)
    else:
        crab.activity = Activity.ASLEEP
        crab.next_turn = crab.last_turn + SLEEPING_TURN


def _follow_rule(game: Game, crab: Crab) -> None:
    """One step of a job leads straight into the next, but deciding on a job takes a tick."""
    while True:
        task = crab.task
        _act(game, crab)
        if task is Task.DECIDING or crab.task is task:
            return


def _act(game: Game, crab: Crab) -> None:
    role = crab.role
    partner = crab.partner
    if partner is not None:
        lend_a_claw(game, crab, partner)
    elif crab.backup:
        do_backup_job(game, crab)
    elif role is DRILL:
        drill.act(game, crab)
    elif role is HAULER:
        hauler.act(game, crab)
    elif role is SMELTER:
        smelter.act(game, crab)
    elif role is SCOUT:
        scout.act(game, crab)
    elif role is CRUSHER:
        crusher.act(game, crab)
    elif role is ENERGY:
        energy.act(game, crab)
    else:
        fixer.act(game, crab)
