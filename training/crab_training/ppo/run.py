"""A training run, from its first weights to its last checkpoint."""

from __future__ import annotations

import time
from collections.abc import Callable
from pathlib import Path
from typing import Generic, Self

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from threadpoolctl import threadpool_limits

from crab_env.kit.errors import BadInputError
from crab_env.kit.workers import ProcessDiedError
from crab_training.event_log import tensorboard_logger
from crab_training.ppo import folder
from crab_training.ppo.folder import Checkpoint, Log
from crab_training.ppo.policy import MaskedPolicy
from crab_training.ppo.settings import RunSettings
from crab_training.run_folder import is_finite
from crab_training.worlds import TRAINING


class Run(Generic[Log]):
    """Pass `checkpoint` to carry on from one. Use as a context manager, to stop its workers."""

    log: Log
    policy: MaskedPolicy

    def __init__(
        self, out: Path, settings: RunSettings, checkpoint: Checkpoint[Log] | None
    ) -> None:
        settings.check_can_run()
        self.out = out
        self.settings = settings
        last = checkpoint.log.evaluations[-1] if checkpoint else None
        self._began = time.monotonic() - (last.seconds if last else 0)
        steps = last.steps if last else 0
        # Hashed, so that neighbouring seeds share no worlds and a resumed run meets new ones.
        self._dice = np.random.default_rng([settings.seed, steps])
        threadpool_limits(1)  # more would spin while the games need the cores
        torch.set_num_threads(1)
        torch.manual_seed(int(self._dice.integers(2**63)))
        np.random.seed(self._dice.integers(2**32))  # SB3 shuffles its batches with this one
        self.model = self._new_model()
        self.model.num_timesteps = steps
        assert isinstance(self.model.policy, MaskedPolicy)
        self.policy = self.model.policy
        if checkpoint:
            self._restore(checkpoint)

    def _new_model(self) -> MaskablePPO:
        raise NotImplementedError

    def _learn_from_a_rollout(self) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """Stop any workers."""

    def _start_off(self, teacher: str) -> None:
        """Whatever a new policy needs before PPO, such as imitation."""
        raise NotImplementedError

    def save_checkpoint(self) -> None:
        """Add an evaluation to the log, and `_save`."""
        raise NotImplementedError

    def _save(self, network: bytes, scores: dict[str, float], pool: tuple[bytes, ...] = ()) -> None:
        state = self.policy.state_dict(), self.policy.optimizer.state_dict()
        folder.save(self.out, Checkpoint(self.log, *state, network, pool))
        if steps := self.model.num_timesteps:
            for name, score in scores.items():
                self.model.logger.record(f"validation/{name}", score)
            self.model.logger.dump(steps)

    def _restore(self, checkpoint: Checkpoint[Log]) -> None:
        try:
            self.policy.load_state_dict(checkpoint.policy)
            self.policy.optimizer.load_state_dict(checkpoint.optimiser)
        except (RuntimeError, ValueError, LookupError, TypeError):
            raise BadInputError(f"{self.out}: its weights do not fit its settings") from None
        folder.write_from(self.out, checkpoint)  # in case the last run could not

    def _first_world(self) -> int:
        """The seed of the first env. The others count on from it."""
        return int(self._dice.integers(TRAINING.start, TRAINING.stop - self.settings.envs))

    def _learning_rate(self) -> float:
        return self.settings.learning_rate * (1 - self.share_done)

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._began

    @property
    def share_done(self) -> float:
        steps = self.model.num_timesteps if hasattr(self, "model") else 0
        return self.settings.share_done(steps, self.seconds)

    def learn(self, report: Callable[[Self], None], teacher: str | None = None) -> None:
        """Train until the budget is spent. `report` is called after every update.

        `teacher` is another path to the one that the settings name.
        """
        settings, model = self.settings, self.model
        if not self.log.evaluations:
            self._start_off(teacher or settings.imitate)
            self.save_checkpoint()
        model.set_logger(tensorboard_logger(self.out / "tensorboard"))
        while self.share_done < 1:
            report(self)
            early = model.num_timesteps < settings.critic_head_start
            self.policy.only_critic_learns = early and settings.imitates
            model.ent_coef = settings.exploration * (1 - self.share_done)
            self._update()
            if self.seconds - self.log.evaluations[-1].seconds >= settings.checkpoint_seconds:
                self.save_checkpoint()
        if self.log.evaluations[-1].steps < model.num_timesteps:
            self.save_checkpoint()
        report(self)

    def _update(self) -> None:
        try:
            self._learn_from_a_rollout()
        except ProcessDiedError as error:
            raise BadInputError(f"{self.out}: a worker: {error}; --resume carries on") from None
        except (ValueError, RuntimeError):
            if is_finite(self.policy.state_dict()):
                raise
        if not is_finite(self.policy.state_dict()):
            raise BadInputError(
                f"{self.out}: the weights have diverged; --resume with a lower learning_rate"
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()
