"""Crabminer as a Gymnasium environment and a Pygame game.

env = gymnasium.make("crab_env:Crabminer-v0")
"""

import warnings

import gymnasium

from crab_env.env import CrabminerEnv
from crab_env.kit.errors import BadInputError
from crab_env.observation import OBSERVATION_NAMES, VERB_NAMES, read_observation
from crab_env.scenarios.tracks import TRACKS as _TRACKS

__all__ = ["OBSERVATION_NAMES", "VERB_NAMES", "BadInputError", "CrabminerEnv", "read_observation"]

# Gymnasium takes any v0 that has a v1 to be obsolete, but this one is the classic track.
warnings.filterwarnings("ignore", ".*Crabminer-v0 is out of date", DeprecationWarning)

for _track in _TRACKS.values():
    gymnasium.register(
        _track.env_id,
        entry_point="crab_env.env:CrabminerEnv",
        vector_entry_point="crab_env.vector:CrabminerVectorEnv",
        kwargs={} if _track.name == "classic" else {"track": _track.name},
    )
gymnasium.register("CrabRouting-v0", entry_point="crab_env.routing:CrabRoutingEnv")
gymnasium.register("CrabRoutingPuzzle-v0", entry_point="crab_env.routing:CrabRoutingPuzzleEnv")
