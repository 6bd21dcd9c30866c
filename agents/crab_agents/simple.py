"""The two floors that any agent should clear."""

from __future__ import annotations

import numpy as np

from crab_agents.protocol import Context
from crab_env.observation import Mask, Observation


class Idle:
    """Leaves the starting crew to itself."""

    def act(self, observation: Observation, mask: Mask) -> int:
        return 0


class Random:
    """Picks evenly among the allowed verbs, which soon retires the crew."""

    def __init__(self) -> None:
        self._dice = np.random.default_rng(0)

    def reset(self, context: Context) -> None:
        self._dice = np.random.default_rng(context.seed)

    def act(self, observation: Observation, mask: Mask) -> int:
        return int(self._dice.choice(np.flatnonzero(mask)))
