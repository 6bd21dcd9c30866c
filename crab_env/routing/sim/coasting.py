"""Skipping the ticks in which creatures only move on. On a puzzle's board that is most of them."""

from __future__ import annotations

from mypy_extensions import i64

from crab_env.routing.sim.gulls import BITE, edge_period
from crab_env.routing.sim.pieces import TILE, Creature
from crab_env.routing.sim.signposts import LIFETIME
from crab_env.routing.sim.state import SURGE, State
from crab_env.routing.sim.terrain import magnitude


def coast(state: State) -> None:
    """Go to the next tick in which anything else can happen."""
    ticks = _quiet_ticks(state)
    if ticks <= 0:
        return
    for crab in state.crabs:
        crab.progress += crab.pace * ticks
    for gull in state.gulls:
        gull.progress += gull.pace * ticks
        if not gull.flying:
            gull.timer -= ticks
    if state.lure:
        state.lure -= ticks
    elif state.cooldown:
        state.cooldown -= min(state.cooldown, ticks)
    if state.tempo_ticks:
        state.tempo_ticks -= ticks
    state.ticks += ticks


def _quiet_ticks(state: State) -> i64:
    now = state.ticks
    if now == 0 or state.mania_ticks:  # a goal may be met from the start
        return 0
    quiet = min(state.deadline, state.length) - now - 1
    for crab in state.crabs:
        quiet = _before_arrival(crab, quiet)
    for gull in state.gulls:
        quiet = _before_arrival(gull, quiet)
        if not gull.flying:
            quiet = min(quiet, gull.timer)
            for crab in state.crabs:
                quiet = _before_bite(gull, crab, quiet)
    for spawner in state.terrain.spawners:
        quiet = min(quiet, -now % spawner.period)
    if state.gull_period:
        quiet = min(quiet, -now % edge_period(state))
        if not state.in_surge():
            quiet = min(quiet, state.length - SURGE - now)
    if state.evicts and state.posts:
        quiet = min(quiet, state.posts[0].placed + LIFETIME - now)
    if state.lure:
        quiet = min(quiet, state.lure - 1)
    if state.tempo_ticks:
        quiet = min(quiet, state.tempo_ticks - 1)
    return quiet


def _before_arrival(creature: Creature, most: i64) -> i64:
    return _ticks_within(TILE - 1 - creature.progress, creature.pace, most)


def _before_bite(gull: Creature, crab: Creature, most: i64) -> i64:
    apart = magnitude(gull.fine_x() - crab.fine_x()) + magnitude(gull.fine_y() - crab.fine_y())
    return _ticks_within(apart - BITE - 1, gull.pace + crab.pace, most) if apart > BITE else 0


def _ticks_within(room: i64, pace: i64, most: i64) -> i64:
    return min(most, room // pace) if pace else most
