"""How fast stock MaskablePPO goes when the env costs nothing. It needs the train extra."""

from __future__ import annotations

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env.base_vec_env import VecEnvStepReturn

from crab_env.observation import Observation
from crab_training.sb3 import CrabVecEnv
from crab_training.speed.figures import cpu_seconds

ENVS = 64
BATCH = 2048
ROLLOUT = 4 * BATCH  # steps between updates


class FreeEnv(CrabVecEnv):
    """The game's spaces, opening observations and masks, with no game behind its steps."""

    def reset(self) -> Observation:
        self._opening = super().reset()
        return self._opening

    def step_wait(self) -> VecEnvStepReturn:
        rewards, dones = np.zeros(ENVS, np.float32), np.zeros(ENVS, np.bool_)
        return self._opening, rewards, dones, [{}] * ENVS


def learner_steps_a_second() -> float:
    """On one thread, over one rollout and its update, after another to warm up."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        model = MaskablePPO(
            "MlpPolicy",
            FreeEnv(ENVS, workers=1),
            n_steps=ROLLOUT // ENVS,
            batch_size=BATCH,
            n_epochs=3,
            policy_kwargs={"net_arch": [128, 128]},
            device="cpu",
        ).learn(ROLLOUT)
        return ROLLOUT / cpu_seconds(lambda: model.learn(ROLLOUT, reset_num_timesteps=False))
    finally:
        torch.set_num_threads(threads)
