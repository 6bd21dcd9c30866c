"""Every seat at once, as a PettingZoo parallel env."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.utils.seeding import np_random
from pettingzoo import ParallelEnv

from crab_env.kit import checks
from crab_env.kit.envs import draw_seed
from crab_env.kit.errors import BadInputError, quoted
from crab_env.routing.agents import STEP_TICKS, Entrant, checked_entrant
from crab_env.routing.envs.base import Info, metadata
from crab_env.routing.envs.rounds import RoundsEnv
from crab_env.routing.view import Mask, Observation, View, action_count, observation_space

Observations = dict[str, Observation]
Step = tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]]

_NAME = {"name": "crab_routing_v0"}


class CrabRoutingParallelEnv(RoundsEnv, ParallelEnv[str, Observation, SupportsIndex]):
    """`CrabRoutingEnv` with an agent named `seat_N` in each seat that is not given to `bots`."""

    metadata = metadata(STEP_TICKS) | _NAME

    def __init__(
        self, seats: int = 2, bots: Mapping[int, Entrant] | None = None, **keywords: Any
    ) -> None:
        super().__init__(seats, **keywords)
        self.metadata |= _NAME
        if not isinstance(bots, Mapping | None):
            raise BadInputError(f"bots: expected {{seat: name}}, not {quoted(bots)}")
        self._bots = {
            checks.whole(seat, 0, self._seats - 1, "a seat in bots"): checked_entrant(each, "bots")
            for seat, each in (bots or {}).items()
        }
        self._seat_of = {f"seat_{n}": n for n in range(self._seats) if n not in self._bots}
        if not self._seat_of:
            raise BadInputError("bots: they leave no seat for an agent")
        self.possible_agents = list(self._seat_of)
        self.agents: list[str] = []
        self.state_space = observation_space(*self._size, self._forecast)
        self.observation_spaces = {
            agent: observation_space(*self._size, self._forecast) for agent in self._seat_of
        }
        self.action_spaces = {
            agent: spaces.Discrete(action_count(*self._size)) for agent in self._seat_of
        }
        self._np_random: np.random.Generator | None = None

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Info]]:
        """It has no options, but PettingZoo requires it to take any."""
        if seed is not None or self._np_random is None:
            self._np_random, _ = np_random(seed)
        self._begin(draw_seed(self._np_random) if seed is None else seed, self._bots)
        self.agents = self.possible_agents.copy()
        return self._observations(), self._infos()

    def step(self, actions: Mapping[str, SupportsIndex]) -> Step:
        """An agent with no action waits."""
        rewards = self._step({self._seat(agent): action for agent, action in actions.items()})
        over = self.board.over
        step = (
            self._observations(),
            {agent: rewards[self._seat_of[agent]] for agent in self.agents},
            dict.fromkeys(self.agents, over),
            dict.fromkeys(self.agents, False),
            self._infos(),
        )
        if over:
            self.agents = []
        return step

    def _seat(self, agent: str) -> int:
        if agent not in self._seat_of:
            raise BadInputError(f"the agents are {', '.join(self._seat_of)}, not {quoted(agent)}")
        return self._seat_of[agent]

    def _observations(self) -> Observations:
        return {agent: self.view(agent).observe(self.board) for agent in self.agents}

    def _infos(self) -> dict[str, Info]:
        return {agent: self._info(self._seat_of[agent]) for agent in self.agents}

    def view(self, agent: str) -> View:
        """An agent's actions to and from the board's own terms."""
        return self._views[self._seat(agent)]

    def action_masks(self) -> dict[str, Mask]:
        return {agent: self.view(agent).mask(self.board) for agent in self.agents}

    def state(self) -> Observation:
        """For a central critic. Every seat sees the whole board, so this is seat 0's view."""
        return self._views[0].observe(self.board)
