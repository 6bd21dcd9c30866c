"""What the env's tests share."""

import textwrap

import gymnasium as gym
import numpy as np
from gymnasium.utils.env_checker import data_equivalence

from crab_env.kit.processes import start_python

ENV_ID = "crab_env:Crabminer-v0"
# Episodes of a few steps. Some games sell an ingot in time and some do not, so both endings occur.
SHORT = {
    "scenario": {"goal": {"stat": "earned", "threshold": 1}},
    "step_seconds": 10,
    "max_minutes": 1,
}


def make(**keywords):
    return gym.make(ENV_ID, **keywords)


def any_allowed(mask, generator):
    return int(generator.choice(np.flatnonzero(mask)))


def random_steps(env, seed=0):
    """Each step of an episode of allowed verbs, picked at random."""
    generator = np.random.default_rng(seed)
    _, info = env.reset(seed=seed)
    over = False
    while not over:
        step = env.step(any_allowed(info["action_mask"], generator))
        _, _, terminated, truncated, info = step
        over = terminated or truncated
        yield step


def assert_same(ours, theirs):
    """Equal in every value, type, dtype and key."""
    assert data_equivalence(ours, theirs, exact=True), f"{ours}\n!=\n{theirs}"


def run_python(code):
    """What `code` prints in a fresh interpreter."""
    with start_python(textwrap.dedent(code)) as process:
        output, _ = process.communicate(timeout=120)
    assert process.returncode == 0
    return output.decode().strip()
