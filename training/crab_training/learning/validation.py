"""Scoring a policy by its Tycoon time on fixed worlds that it never trains on."""

from __future__ import annotations

import numpy as np

from crab_agents import Agent
from crab_agents.network import Network
from crab_agents.protocol import Seat
from crab_env import CrabminerEnv
from crab_training.learning.settings import TrainingSettings
from crab_training.worlds import VALIDATION


class Validation:
    """Each method gives the mean minutes, a loss counting as the limit, and the win rate."""

    def __init__(self, settings: TrainingSettings) -> None:
        self._envs = {
            seed: CrabminerEnv(**settings.env_keywords)
            for seed in VALIDATION[: settings.validation_worlds]
        }

    def of_agent(self, agent: Agent) -> tuple[float, float]:
        for env in self._reset():
            Seat(agent, env).play()
        return self._score()

    def of_network(self, network: Network) -> tuple[float, float]:
        """All the games at once, since a network is much faster on a batch."""
        dice = np.random.default_rng(0)
        playing = self._reset()
        while playing:
            observations = np.array([env.observe() for env in playing])
            masks = np.array([env.action_masks() for env in playing])
            for env, verb in zip(playing, network.choose(observations, masks, dice), strict=True):
                env.episode.step(verb)
            playing = [e for e in playing if not (e.episode.terminated or e.episode.truncated)]
        return self._score()

    def _reset(self) -> list[CrabminerEnv]:
        for seed, env in self._envs.items():
            env.reset(seed=seed)
        return list(self._envs.values())

    def _score(self) -> tuple[float, float]:
        minutes, wins = np.mean(
            [(e.episode.minutes, e.episode.won) for e in self._envs.values()], 0
        )
        return float(minutes), float(wins)
