"""The reward that training uses: the env's own, with the way to the goal on a log scale."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv, VecEnvWrapper
from stable_baselines3.common.vec_env.base_vec_env import VecEnvObs, VecEnvStepReturn

from crab_env.episode import GOAL_REWARD

WHOLE_WAY = 10.0  # minutes that the way to the goal is worth, about what a good game takes
SMALL_START = 0.05  # of the goal; below this, progress counts about evenly


class LogProgress(VecEnvWrapper):
    """A line's earnings grow by factors, so equal factors take about equal time.

    On a log scale, steady play earns about what the minutes cost, and the critic is left to learn
    only who is ahead or behind. A win's return still depends on its time alone.
    """

    def __init__(self, envs: VecEnv, step_minutes: float) -> None:
        super().__init__(envs)
        self._step_minutes = step_minutes
        self._progress = np.zeros(envs.num_envs)

    def reset(self) -> VecEnvObs:
        self._progress[:] = 0
        return self.venv.reset()

    def step_wait(self) -> VecEnvStepReturn:
        observations, rewards, dones, infos = self.venv.step_wait()
        before = self._progress
        after = before + (rewards + self._step_minutes) / GOAL_REWARD
        for number in np.flatnonzero(dones):
            if infos[number]["is_success"]:
                after[number] = 1
        time_cost = rewards - GOAL_REWARD * (after - before)
        self._progress = np.where(dones, 0, after)
        shaped = time_cost + _worth(after) - _worth(before)
        return observations, shaped.astype(np.float32), dones, infos


def _worth(progress: NDArray[np.float64]) -> NDArray[np.float64]:
    share = np.log1p(np.maximum(progress, 0) / SMALL_START) / np.log1p(1 / SMALL_START)
    return np.asarray(WHOLE_WAY * share)
