"""The native vector env: many games to a process, with their results in shared memory.

envs = gymnasium.make_vec("crab_env:Crabminer-v0", num_envs=64)
"""

from crab_env.vector.env import CrabminerVectorEnv
from crab_env.vector.worker import WorkerDiedError

__all__ = ["CrabminerVectorEnv", "WorkerDiedError"]
