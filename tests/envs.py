"""What the env's tests share."""

import gymnasium as gym
import numpy as np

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
