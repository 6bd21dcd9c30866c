"""Other rewards. Each is the change in one score, so a return is that score's whole rise."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from typing import Any

from crab_env.episode import GOAL_REWARD, Episode
from crab_env.kit import checks
from crab_env.wrappers.base import CrabWrapper, Env, Step

LARGEST_SCALE = 1_000_000
WHOLE_WAY = 10.0  # minutes that `LogReward` pays for a site, about what a good game takes
SMALL_START = 0.05  # of the goal; below this, it counts progress about evenly


class ScoreReward(CrabWrapper, ABC):
    """Pays `scale` for each point that `score` rises. Subclass it for a reward of your own."""

    def __init__(self, env: Env, scale: float = 1.0) -> None:
        super().__init__(env, scale=scale)
        self.scale = checks.number(scale, 0, LARGEST_SCALE, "scale")

    @abstractmethod
    def score(self, episode: Episode) -> float: ...

    def step(self, action: Any) -> Step:
        episode = self.unwrapped.episode
        before = self.score(episode)
        observation, _, terminated, truncated, info = self.env.step(action)
        return observation, self.scale * (self.score(episode) - before), terminated, truncated, info


class TimeReward(ScoreReward):
    """-1 for each minute until the goal is reached, and nothing else: the task, unshaped."""

    def score(self, episode: Episode) -> float:
        return -episode.minutes


class LogReward(ScoreReward):
    """The env's own, with the way to each goal on a log scale. `crab train` learns from this.

    A line's earnings grow by factors, so steady play then earns about what the minutes cost, and a
    critic is left to learn only who is ahead. A win's return still depends on its time alone.
    """

    def score(self, episode: Episode) -> float:
        return log_score(episode)


def log_score(episode: Episode) -> float:
    if episode.config.track.name == "achievements":
        return episode.score
    minutes = episode.minutes if episode.terminated else episode.game.clock.minutes
    sites = len(episode.game.expedition.perks)
    share = max(0.0, (episode.score + minutes) / GOAL_REWARD - sites)
    way = sites + math.log1p(share / SMALL_START) / math.log1p(1 / SMALL_START)
    return WHOLE_WAY * way - minutes


class EarningsReward(ScoreReward):
    """1 for each credit earned. Spending costs nothing. It suits `endless=True`."""

    def score(self, episode: Episode) -> float:
        return episode.game.expedition.earned + episode.game.bank.earned


class AchievementReward(ScoreReward):
    """1 for each achievement, when it is won."""

    def score(self, episode: Episode) -> float:
        return len(episode.game.achievements.won)

    def step(self, action: Any) -> Step:
        site = self.unwrapped.game.site
        step = super().step(action)
        if self.unwrapped.game.site == site:
            return step
        # They start over at a new dig site.
        return step[0], self.scale * self.score(self.unwrapped.episode), *step[2:]
