"""The agent that presses the gold button, and nothing else."""

from __future__ import annotations

from crab_agents.protocol import VERB_NUMBERS, Context
from crab_env.diagnosis import advise
from crab_env.observation import Mask, Observation


class Coach:
    """It reads the game from a fork, which holds what the screen shows and none of the future."""

    def reset(self, context: Context) -> None:
        self._fork = context.fork

    def act(self, observation: Observation, mask: Mask) -> int:
        return VERB_NUMBERS[advise(self._fork().game).verb]
