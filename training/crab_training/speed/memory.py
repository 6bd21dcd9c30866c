"""Resident memory, measured in fresh processes that have loaded nothing but the env."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from typing import cast

from crab_agents import load_agent
from crab_agents.protocol import Seat
from crab_env import CrabminerEnv
from crab_env.kit.processes import resident_megabytes
from crab_env.kit.workers import in_fresh_process
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_training.speed.figures import Effort, Figure
from crab_training.speed.workloads import EIGHTEEN


def memory(effort: Effort) -> Iterator[Figure]:
    whole = growth = further = None
    missing = "needs Linux"
    if resident_megabytes() is not None:
        settled, whole = in_fresh_process(over_a_long_game, effort.long_minutes)
        growth, missing = whole - settled, ""
        further = 1000 * in_fresh_process(for_each_further_game, effort.games, effort.minutes)
    span = "growth from minute {} to {}".format(*effort.long_minutes)
    yield Figure("memory", "a process with one env", whole, "MB", at_most=100, missing=missing)
    yield Figure("memory_a_game", "each further game", further, "KB", at_most=300, missing=missing)
    yield Figure("memory_growth", span, growth, "MB", at_most=1, missing=missing)


def over_a_long_game(minutes: tuple[int, int]) -> list[float]:
    """Megabytes at these minutes of one advisor game."""
    env = CrabminerEnv(endless=True, max_minutes=minutes[-1])
    env.reset(seed=0)
    seat, readings = Seat(load_agent("advisor"), env), []
    for minute in minutes:
        while env.game.clock.minutes < minute:
            env.step(seat.choose())
        readings.append(_megabytes())
    return readings


def for_each_further_game(games: int, minutes: int) -> float:
    envs = [_played(0, minutes)]
    with_one = _megabytes()
    envs += [_played(1 + seed, minutes) for seed in range(games)]
    return (_megabytes() - with_one) / games


def _played(seed: int, minutes: int) -> CrabminerEnv:
    env = CrabminerEnv(EIGHTEEN, endless=True)
    env.reset(seed=seed)
    env.game.advance(minutes * TICKS_PER_MINUTE)
    env.step(0)
    return env


def _megabytes() -> float:
    gc.collect()
    return cast(float, resident_megabytes())
