"""Scoring a policy by its time to the goal on fixed worlds that it never trains on."""

from __future__ import annotations

from itertools import cycle
from typing import NamedTuple

import numpy as np

from crab_agents import Agent
from crab_agents.network import Network
from crab_agents.protocol import Seat
from crab_env import CrabminerEnv
from crab_training.learning.settings import TrainingSettings
from crab_training.worlds import VALIDATION


class Score(NamedTuple):
    """Means over the games."""

    minutes: float  # for each site, with a loss counted as the limit
    win_rate: float
    way_made: float


class Validation:
    def __init__(self, settings: TrainingSettings) -> None:
        worlds = zip(VALIDATION[: settings.validation_worlds], cycle(settings.env_keywords))
        self._envs = {seed: CrabminerEnv(**keywords) for seed, keywords in worlds}

    def of_agent(self, agent: Agent) -> Score:
        for env in self._reset():
            Seat(agent, env).play()
        return self._score()

    def of_network(self, network: Network) -> Score:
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

    def _score(self) -> Score:
        games = [
            (env.episode.minutes / env.scenario.sites, env.episode.won, env.game.way_made())
            for env in self._envs.values()
        ]
        return Score(*np.mean(games, axis=0).tolist())
