"""MaskablePPO, learning from rollouts that were played elsewhere."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
import torch
from sb3_contrib import MaskablePPO

from crab_agents.network import Weights
from crab_env import CrabminerEnv
from crab_env.observation import Observation
from crab_training.learning.policy import CrabPolicy, in_bfloat16
from crab_training.learning.rollouts import Rollout
from crab_training.learning.settings import TrainingSettings


class Learner(MaskablePPO):
    policy: CrabPolicy
    batch_size: int

    def __init__(self, settings: TrainingSettings, learning_rate: Callable[[], float]) -> None:
        super().__init__(
            CrabPolicy,
            None,  # type: ignore[arg-type]
            **settings.ppo_keywords(learning_rate),
            policy_kwargs={"width": settings.width, "rules": settings.config.rules},
            _init_setup_model=False,
        )
        env = CrabminerEnv(**settings.env_keywords[0])
        self.observation_space, self.action_space = env.observation_space, env.action_space
        self.n_envs = settings.envs
        self._setup_model()

    @in_bfloat16()
    def learn_from(self, rollout: Rollout) -> None:
        """One update. The verbs may be an older policy's: PPO's ratio is taken against that one."""
        rewards = rollout.rewards.copy()
        rewards[rollout.cut_short] += self.gamma * self._values(rollout.last_looks)
        buffer = self.rollout_buffer
        # The buffer wants steps first, and swaps them back; so as views, nothing is copied.
        buffer.observations = rollout.observations.swapaxes(0, 1)
        buffer.action_masks = rollout.masks.swapaxes(0, 1)
        buffer.actions, buffer.log_probs = rollout.verbs.T, rollout.log_odds.T
        buffer.rewards, buffer.values = rewards.T, self._values(rollout.observations).T
        buffer.episode_starts = np.roll(rollout.ended, 1, axis=1).T.astype(np.float32)
        buffer.advantages = np.empty(rewards.T.shape, np.float32)
        buffer.full, buffer.generator_ready = True, False
        ahead = torch.from_numpy(self._values(rollout.next_observations))
        buffer.compute_returns_and_advantage(ahead, rollout.ended[:, -1])
        self.num_timesteps += rewards.size
        self.train()

    def _values(self, observations: Observation) -> Weights:
        rows = torch.from_numpy(observations).flatten(end_dim=-2)
        with torch.no_grad():  # in batches, which stay in the processor's cache
            values = list(map(self.policy.predict_values, torch.split(rows, self.batch_size)))
        return torch.cat(values).numpy().reshape(observations.shape[:-1])
