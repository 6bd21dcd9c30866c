"""The env that self-play learns in: opponents from a pool, and a reward that comes early."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium as gym
import numpy as np

from crab_env.routing import CrabRoutingEnv
from crab_env.routing.agents import Agent, Entrant
from crab_env.routing.envs.base import Info
from crab_env.routing.lookahead import outlook
from crab_env.routing.view import Observation
from crab_training.routing.settings import SelfPlaySettings

SMALL_START = 100  # points, so that the first few crabs of a round do not count for everything
SCALE = 10


class Sparring(gym.Wrapper[Observation, SupportsIndex, Observation, SupportsIndex]):
    """Rewards the change in the lead to come, as a share of all the points.

    A post pays seconds later, among the luck of gulls and the other seats' posts. The forecast
    pays for it at once, and takes that back if the crabs never come: a round's rewards still add
    up to its final share. It is a share because a raid halves a score, whatever its size.
    """

    env: CrabRoutingEnv

    def __init__(
        self, settings: SelfPlaySettings, selves: Sequence[Agent], round_ticks: int
    ) -> None:
        super().__init__(settings.env(round_ticks=round_ticks))
        self._settings = settings
        self._selves = selves
        self._dice = np.random.default_rng(0)
        self._share = 0.0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        if seed is not None:
            self._dice = np.random.default_rng([seed, 1])
        opponents = [self._opponent() for _ in range(self._settings.seats - 1)]
        start = self.env.reset(seed=seed, options={"opponents": opponents})
        self._share = self._share_to_come()
        return start

    def _opponent(self) -> Entrant:
        itself = self._selves and self._dice.random() < self._settings.self_play
        pool: Sequence[Entrant] = self._selves if itself else self._settings.bots
        return pool[int(self._dice.integers(len(pool)))]

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        observation, _, over, truncated, info = self.env.step(action)
        before, self._share = self._share, self._share_to_come()
        # Stable-Baselines3 copies each info, and has its own way to ask for masks.
        kept = {"is_success": info["is_success"]} if over else {}
        return observation, SCALE * (self._share - before), over, truncated, kept

    def _share_to_come(self) -> float:
        board, view = self.env.board, self.env.view
        return outlook(board, view.seat, view.team) / (sum(board.scores) + SMALL_START)
