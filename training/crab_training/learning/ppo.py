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

MOST_LOG_WEIGHT = 1.0  # so that one verb whose odds have leapt does not steer an update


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
        """One update, on verbs that an older policy may have drawn.

        The step is clipped against the present policy, and each advantage is weighted for the
        change in its verb's odds. Clipped against the older one, every update would undo the last.
        """
        rewards = rollout.rewards.copy()
        rewards[rollout.cut_short] += self.gamma * self._values(rollout.last_looks)
        values, log_odds = self._judge(rollout)
        buffer = self.rollout_buffer
        # The buffer wants steps first, and swaps them back; so as views, nothing is copied.
        buffer.observations = rollout.observations.swapaxes(0, 1)
        buffer.action_masks = rollout.masks.swapaxes(0, 1)
        buffer.actions, buffer.log_probs = rollout.verbs.T, log_odds.T
        buffer.rewards, buffer.values = rewards.T, values.T
        buffer.episode_starts = np.roll(rollout.ended, 1, axis=1).T.astype(np.float32)
        buffer.advantages = np.empty(rewards.T.shape, np.float32)
        buffer.full, buffer.generator_ready = True, False
        ahead = torch.from_numpy(self._values(rollout.next_observations))
        buffer.compute_returns_and_advantage(ahead, rollout.ended[:, -1])
        buffer.advantages *= np.exp(np.minimum(log_odds - rollout.log_odds, MOST_LOG_WEIGHT)).T
        self.num_timesteps += rewards.size
        self.train()

    def _judge(self, rollout: Rollout) -> tuple[Weights, Weights]:
        """The value of each step, and the log of its verb's odds, under the present policy."""
        arrays = rollout.observations, rollout.verbs, rollout.masks
        batches = (torch.split(torch.from_numpy(a).flatten(0, 1), self.batch_size) for a in arrays)
        with torch.no_grad():  # in batches, which stay in the processor's cache
            values, log_odds, _ = zip(*map(self.policy.evaluate_actions, *batches), strict=True)
        shape = rollout.verbs.shape
        return torch.cat(values).numpy().reshape(shape), torch.cat(log_odds).numpy().reshape(shape)

    def _values(self, observations: Observation) -> Weights:
        with torch.no_grad():
            return self.policy.predict_values(torch.from_numpy(observations)).numpy()[:, 0]
