"""The env and the vector env, as a learner steps them."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from importlib.util import find_spec
from statistics import median
from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.vector import VectorEnv

from crab_env import CrabminerEnv
from crab_env.kit.processes import usable_cores
from crab_training.speed.figures import Effort, Figure, cpu_seconds
from crab_training.speed.workloads import EIGHTEEN, advisor_verbs

ENV_ID = "crab_env:Crabminer-v0"
MANY = 10  # times as many games, to see how the cost grows

Vector = VectorEnv[Any, Any, Any]


def steps(effort: Effort) -> Iterator[Figure]:
    rate = median(_steps_a_second(seed) for seed in range(effort.repeats))
    yield Figure("env_steps", "env steps, whole advisor games", rate, "/s")
    outside = median(cost for seed in range(effort.repeats) for cost in _outside_ticks_us(seed))
    yield Figure("step_overhead", "a step outside its ticks", outside, "µs", at_most=15)


def against_learner(effort: Effort) -> Iterator[Figure]:
    learner = ratio = None
    missing = "needs the train extra"
    if find_spec("sb3_contrib"):
        from crab_training.speed.learner import learner_steps_a_second

        pairs = [(learner_steps_a_second(), _steps_a_second(n)) for n in range(effort.repeats)]
        learner, env = map(median, zip(*pairs, strict=True))
        ratio, missing = env / learner, ""
    yield Figure("learner_steps", "MaskablePPO steps, free env", learner, "/s", missing=missing)
    yield Figure(
        "env_to_learner", "env against MaskablePPO", ratio, "×", at_least=0.8, missing=missing
    )


def _steps_a_second(seed: int) -> float:
    env, verbs = gym.make(ENV_ID), advisor_verbs(seed)

    def play() -> None:
        env.reset(seed=seed)
        for verb in verbs:
            env.step(verb)

    return len(verbs) / cpu_seconds(play)


def _outside_ticks_us(seed: int) -> Iterator[float]:
    """Each step of an advisor game, with its ticks taken out and run off the clock."""
    env = CrabminerEnv()
    ticks, env.config = env.config.step_ticks, replace(env.config, step_ticks=0)
    env.reset(seed=seed)
    for verb in advisor_verbs(seed):
        began = time.perf_counter()
        env.step(verb)
        yield 1e6 * (time.perf_counter() - began)
        env.game.advance(ticks)


def vector(effort: Effort) -> Iterator[Figure]:
    with (
        _vector(effort.games, workers=1) as one_core,
        _vector(effort.games, workers=2) as two_cores,
        _vector(effort.games, vectorization_mode="async") as stock,
        _vector(effort.games, vectorization_mode="sync") as in_turn,
    ):
        one, two, asynchronous, synchronous = _rates(effort, one_core, two_cores, stock, in_turn)
    games, alone = f"{effort.games} games", usable_cores() < 2
    yield Figure("vector_one", f"steps of {games}, one worker", one, "/s")
    yield Figure("vector_two", f"steps of {games}, two workers", two, "/s")
    missing = "needs two cores" if alone else ""
    for name, other, rate, target in (
        ("vector_gain", "one", one, 1.7),
        ("vector_to_sync", "SyncVectorEnv", synchronous, 1.8),
    ):
        gain = None if alone else two / rate
        yield Figure(
            name, f"two workers against {other}", gain, "×", at_least=target, missing=missing
        )
    lead = two / asynchronous
    yield Figure("vector_to_async", "two workers against AsyncVectorEnv", lead, "×", at_least=1)


def growth_with_games(effort: Effort) -> Iterator[Figure]:
    with _vector(effort.games, workers=1) as few, _vector(MANY * effort.games, workers=1) as many:
        few_rate, many_rate = _rates(effort, few, many)
    label = f"cost per step, {many.num_envs} games against {few.num_envs}"
    yield Figure("games_growth", label, few_rate / many_rate, "×", at_most=1.3)


def _vector(games: int, **keywords: Any) -> closing[Vector]:
    return closing(gym.make_vec(ENV_ID, games, scenario=EIGHTEEN, **keywords))


def _rates(effort: Effort, *vectors: Vector) -> list[float]:
    """Steps a second by the wall clock, the median of each one's runs. They take turns."""
    rates: list[list[float]] = [[] for _ in vectors]
    for repeat in range(effort.repeats):
        for envs, own in zip(vectors, rates, strict=True):
            envs.reset(seed=repeat * envs.num_envs)
            waits = np.zeros(envs.num_envs, np.int64)
            began = time.perf_counter()
            for _ in range(effort.steps):
                envs.step(waits)
            own.append(effort.steps * envs.num_envs / (time.perf_counter() - began))
    return [median(own) for own in rates]
