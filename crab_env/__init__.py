"""Crabminer as a Gymnasium environment and a Pygame game.

env = gymnasium.make("crab_env:Crabminer-v0")
"""

import gymnasium

from crab_env.env import CrabminerEnv
from crab_env.kit.errors import BadInputError
from crab_env.observation import OBSERVATION_NAMES, VERB_NAMES, read_observation

__all__ = ["OBSERVATION_NAMES", "VERB_NAMES", "BadInputError", "CrabminerEnv", "read_observation"]

gymnasium.register(
    "Crabminer-v0",
    entry_point="crab_env.env:CrabminerEnv",
    vector_entry_point="crab_env.vector:CrabminerVectorEnv",
)
