"""A tick after its actions: the systems, in the order they run."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from crab_env.routing.sim import signposts
from crab_env.routing.sim.crabs import LURE_COOLDOWN, move_crabs, spawn_crab
from crab_env.routing.sim.gulls import add_gull, eat, let_in_edge_gull, move_gulls
from crab_env.routing.sim.state import (
    BANK_ALL,
    BANK_GOLDEN,
    BANK_SOME,
    CALM,
    CRAB_MANIA,
    GULL_MANIA,
    LOST,
    NO_GOAL,
    SURVIVE,
    UNDECIDED,
    WON,
    State,
)
from crab_env.routing.sim.tides import set_tempo, spin

MANIA_PERIOD: Final = 8  # of every spawner
MANIA_GULL_CAP: Final = 18


def run_tick(state: State) -> None:
    signposts.expire(state)
    _fire_spawners(state)
    let_in_edge_gull(state)
    bankers = move_crabs(state)
    if bankers is not None:
        for banker in bankers:
            spin(state, banker)
    move_gulls(state)
    eat(state)
    _run_timers(state)
    state.ticks += 1
    if state.goal != NO_GOAL and state.verdict == UNDECIDED:
        state.verdict = _judge(state)


def _fire_spawners(state: State) -> None:
    for spawner in state.terrain.spawners:
        if state.ticks % (spawner.period if state.mania == CALM else MANIA_PERIOD):
            continue
        if state.mania == GULL_MANIA:
            if len(state.gulls) < MANIA_GULL_CAP:
                add_gull(state, spawner.x, spawner.y, spawner.heading)
        elif len(state.crabs) < state.crab_cap * (2 if state.mania == CRAB_MANIA else 1):
            spawn_crab(state, spawner.x, spawner.y, spawner.heading)


def _run_timers(state: State) -> None:
    if state.lure:
        state.lure -= 1
        if not state.lure:
            state.cooldown = LURE_COOLDOWN
    elif state.cooldown:
        state.cooldown -= 1
    if state.mania_ticks:
        state.mania_ticks -= 1
        if not state.mania_ticks:
            state.mania = CALM
    if state.tempo_ticks:
        state.tempo_ticks -= 1
        if not state.tempo_ticks:
            set_tempo(state, CALM, 0)


def total_banked(state: State) -> i64:
    return state.spawned - state.eaten - len(state.crabs)


def _judge(state: State) -> i64:
    goal = state.goal
    if state.eaten and goal in (BANK_ALL, SURVIVE):
        return LOST
    if (
        (goal == BANK_ALL and not state.crabs)
        or (goal == BANK_SOME and total_banked(state) >= state.goal_crabs)
        or (goal == BANK_GOLDEN and state.goldens > 0)
    ):
        return WON
    if state.ticks >= state.deadline:
        return WON if goal == SURVIVE else LOST
    return UNDECIDED
