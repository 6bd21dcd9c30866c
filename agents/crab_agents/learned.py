"""A neural policy as an agent: the one that ships, or the best of a training folder."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from crab_agents.agent_files import POLICY_FILE
from crab_agents.network import Network
from crab_agents.protocol import Context
from crab_env.kit.errors import BadInputError
from crab_env.observation import Mask, Observation, observation_names

# learned.md says how these were made.
SHIPPED = Path(__file__).with_name("learned.npz")
SHIPPED_FOR_SEAS = Path(__file__).with_name("learned_seas.npz")


class Learned:
    def __init__(self, path: Path = SHIPPED) -> None:
        self.network = Network.load(path / POLICY_FILE if path.is_dir() else path)
        self._dice = np.random.default_rng(0)

    def reset(self, context: Context) -> None:
        rules = self.network.rules
        spaces = rules.verb_names, observation_names(rules)
        if spaces != (context.verb_names, context.observation_names):
            raise BadInputError(f"these weights are for rules {rules.version}, unlike this game")
        self._dice = np.random.default_rng(context.seed)

    def act(self, observation: Observation, mask: Mask) -> int:
        return int(self.network.choose(observation, mask, self._dice))
