"""The rivals that a player races: built-in agents, slowed to a person's pace."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from crab_agents.protocol import USUAL_STEP_SECONDS, Agent, Context
from crab_env.observation import Mask, Observation

PURCHASES = ("hire:", "apprentice:", "build:", "research:", "equip:")
REST = ("shift:", "custom:", "night_scouts")
NOVELTIES = ("move:", "post:", "overclock", "research:", "equip:")


class Rung(NamedTuple):
    agent: str  # that it plays as
    seconds: int  # between two purchases, at least
    never: tuple[str, ...] = ()  # how the verbs that it does without begin


#: From the slowest. Only the last has a network, so new weights leave the others where they are.
LADDER = {
    "shuffles": Rung("all_hands", 4),
    "hermit": Rung("expert", 56, (*REST, *NOVELTIES)),
    "fiddler": Rung("expert", 60, REST),
    "nipper": Rung("expert", 60),
    "kingclaw": Rung("learned", 4),
}


class Paced:
    """An agent that mulls over each purchase. Meanwhile it retires nobody, but runs the line."""

    def __init__(self, agent: Agent, rung: Rung) -> None:
        self._agent, self._rung = agent, rung

    def reset(self, context: Context) -> None:
        def verbs(*starts: str) -> Mask:
            return np.array([name.startswith(starts) for name in context.verb_names])

        self._purchases = verbs(*PURCHASES)
        self._known = ~verbs(*self._rung.never)
        self._meanwhile = self._known & ~verbs(*PURCHASES, "retire:")
        self._left = 0  # steps until its next purchase
        if hasattr(self._agent, "reset"):
            self._agent.reset(context)

    def act(self, observation: Observation, mask: Mask) -> int:
        verb = self._agent.act(observation, mask & (self._meanwhile if self._left else self._known))
        pause = self._rung.seconds // USUAL_STEP_SECONDS
        self._left = max(0, (pause if self._purchases[verb] else self._left) - 1)
        return verb
