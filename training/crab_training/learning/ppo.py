"""MaskablePPO, learning from rollouts that were played elsewhere."""

from __future__ import annotations

from collections.abc import Callable, Generator

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.buffers import MaskableRolloutBuffer, MaskableRolloutBufferSamples
from torch import Tensor
from torch.optim import Optimizer

from crab_agents.network import Weights
from crab_env import BadInputError, CrabminerEnv
from crab_env.observation import Observation
from crab_training.learning.policy import CrabPolicy, in_bfloat16
from crab_training.learning.rollouts import Rollout
from crab_training.learning.settings import TrainingSettings

MOST_LOG_WEIGHT = 1.0  # so that one verb whose odds have leapt does not steer an update
MOST_KL = 0.03  # an update stops once it has moved the policy about this far


class Buffer(MaskableRolloutBuffer):
    """Cuts its batches on the learner's device, where the stock one would copy each over."""

    whole: MaskableRolloutBufferSamples

    def get(  # type: ignore[override]
        self, batch_size: int
    ) -> Generator[MaskableRolloutBufferSamples, None, None]:
        order = torch.randperm(len(self.whole.actions), device=self.device)
        for batch in torch.split(order, batch_size):
            yield MaskableRolloutBufferSamples(
                *(each.index_select(0, batch) for each in self.whole)
            )


class Learner(MaskablePPO):
    policy: CrabPolicy
    rollout_buffer: Buffer
    batch_size: int

    def __init__(self, settings: TrainingSettings, learning_rate: Callable[[], float]) -> None:
        if settings.device == "cuda" and not torch.cuda.is_available():
            raise BadInputError("device: PyTorch finds no CUDA GPU here; give device=cpu")
        keywords = settings.ppo_keywords(learning_rate)
        keywords["device"] = settings.device
        widths = {"width": settings.width, "critic_width": settings.critic_width}
        super().__init__(
            CrabPolicy,
            None,  # type: ignore[arg-type]
            **keywords,
            policy_kwargs={**widths, "rules": settings.config.rules},
            target_kl=MOST_KL,
            rollout_buffer_class=Buffer,
            _init_setup_model=False,
        )
        env = CrabminerEnv(**settings.env_keywords[0])
        self.observation_space, self.action_space = env.observation_space, env.action_space
        self.n_envs = settings.envs
        self._setup_model()
        self.policy.forward_divergence = settings.divergence == "forward"
        self._critic_haste = settings.critic_haste
        if self._critic_haste != 1:
            self.policy.set_critic_apart()
        if settings.optimiser == "soap":
            from crab_training.learning.soap import Soap

            self.policy.optimizer = Soap.in_place_of(self.policy.optimizer)

    def _update_learning_rate(self, optimizers: list[Optimizer] | Optimizer) -> None:
        super()._update_learning_rate(optimizers)
        self.policy.optimizer.param_groups[-1]["lr"] *= self._critic_haste

    @in_bfloat16()
    def learn_from(self, rollout: Rollout) -> None:
        """One update, on verbs that an older policy may have drawn.

        The step is clipped against the present policy, and each advantage is weighted for the
        change in its verb's odds. Clipped against the older one, every update would undo the last.
        """
        rewards = rollout.rewards.copy()
        rewards[rollout.cut_short] += self.gamma * self._values(rollout.last_looks)
        observations, verbs, masks = (
            self.policy.tensor(each).flatten(0, 1)
            for each in (rollout.observations, rollout.verbs, rollout.masks)
        )
        judged = self._judge(observations, verbs, masks)
        values, log_odds = (each.numpy(force=True).reshape(rewards.shape) for each in judged)

        buffer = self.rollout_buffer  # which wants steps first
        buffer.rewards, buffer.values = rewards.T, values.T
        buffer.episode_starts = np.roll(rollout.ended, 1, axis=1).T.astype(np.float32)
        ahead = torch.from_numpy(self._values(rollout.next_observations))
        buffer.compute_returns_and_advantage(ahead, rollout.ended[:, -1])
        weights = np.exp(np.minimum(log_odds - rollout.log_odds, MOST_LOG_WEIGHT))
        advantages, returns = (
            self.policy.tensor(each.ravel())
            for each in (buffer.advantages.T * weights, buffer.returns.T)
        )
        buffer.whole = MaskableRolloutBufferSamples(
            observations, verbs, *judged, advantages, returns, masks
        )
        self.num_timesteps += rewards.size
        self.train()

    def _judge(self, *steps: Tensor) -> tuple[Tensor, Tensor]:
        """The value of each step, and the log of its verb's odds, under the present policy."""
        batches = (torch.split(each, self.batch_size) for each in steps)
        with torch.no_grad():  # in batches, which stay in the processor's cache
            values, log_odds, _ = zip(*map(self.policy.evaluate_actions, *batches), strict=True)
        return torch.cat(values)[:, 0], torch.cat(log_odds)

    def _values(self, observations: Observation) -> Weights:
        with torch.no_grad():
            values = self.policy.predict_values(self.policy.tensor(observations))
        return values.numpy(force=True)[:, 0]
