"""A training run, from its first weights to its last checkpoint."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import torch
from threadpoolctl import threadpool_limits

from crab_agents import load_agent
from crab_env.kit.errors import BadInputError
from crab_env.kit.processes import usable_cores
from crab_env.kit.workers import ProcessDiedError
from crab_training.event_log import tensorboard_logger
from crab_training.learning import folder, imitation
from crab_training.learning.folder import Checkpoint, Evaluation, TrainingLog
from crab_training.learning.ppo import Learner
from crab_training.learning.rollouts import Players
from crab_training.learning.settings import TrainingSettings
from crab_training.learning.validation import Validation
from crab_training.run_folder import is_finite
from crab_training.worlds import TRAINING

RECENT_GAMES = 100


class Trainer:
    """Pass `checkpoint` to carry on from one. Use as a context manager, to stop its workers."""

    def __init__(
        self, out: Path, settings: TrainingSettings, checkpoint: Checkpoint | None = None
    ) -> None:
        settings.check_can_run()
        self.out = out
        self.settings = settings
        last = checkpoint.log.evaluations[-1] if checkpoint else None
        self._began = time.monotonic() - (last.seconds if last else 0)
        steps = last.steps if last else 0
        # Hashed, so that neighbouring seeds share no worlds and a resumed run meets new ones.
        self._dice = np.random.default_rng([settings.seed, steps])
        self._validation = Validation(settings)
        threadpool_limits(1)  # more would spin while the games need the cores
        torch.set_num_threads(1)
        torch.manual_seed(int(self._dice.integers(2**63)))
        np.random.seed(self._dice.integers(2**32))  # SB3 shuffles its batches with this one
        self.model = Learner(settings, lambda: settings.learning_rate * (1 - self.share_done))
        self.model.num_timesteps = steps
        self._recent_minutes: deque[float] = deque(maxlen=RECENT_GAMES)
        self.policy = self.model.policy
        self._best_network = checkpoint.best_network if checkpoint else b""
        if checkpoint:
            self._restore(checkpoint)
            self.log = TrainingLog(
                settings, checkpoint.log.advisor_minutes, checkpoint.log.evaluations
            )
        else:
            self.log = TrainingLog(
                settings, self._validation.of_agent(load_agent("advisor")).minutes
            )
        self._players = Players(
            list(islice(cycle(settings.env_keywords), settings.envs)),
            int(self._dice.integers(TRAINING.start, TRAINING.stop - settings.envs)),
            settings.workers or usable_cores(),
        )

    def _restore(self, checkpoint: Checkpoint) -> None:
        try:
            self.policy.load_state_dict(checkpoint.policy)
            self.policy.optimizer.load_state_dict(checkpoint.optimiser)
        except (RuntimeError, ValueError, LookupError, TypeError):
            raise BadInputError(f"{self.out}: its weights do not fit its settings") from None
        folder.write_from(self.out, checkpoint)  # in case the last run could not

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._began

    @property
    def share_done(self) -> float:
        steps = self.model.num_timesteps if hasattr(self, "model") else 0
        return self.settings.share_done(steps, self.seconds)

    def learn(self, report: Callable[[Trainer], None], teacher: str | None = None) -> None:
        """Train until the budget is spent. `report` is called after every update.

        `teacher` is another path to the one that the settings name.
        """
        settings, model = self.settings, self.model
        if not self.log.evaluations:
            demonstrations = imitation.gather(teacher or settings.imitate, settings, self._dice)
            self.policy.features_extractor.fit(demonstrations.observations, self.policy.rules)
            if settings.imitate:
                imitation.imitate(self.policy, demonstrations, settings)
            del demonstrations
            self.save_checkpoint()
        model.set_logger(tensorboard_logger(self.out / "tensorboard"))
        self._play_on()
        while self.share_done < 1:
            report(self)
            early = model.num_timesteps < settings.critic_head_start
            self.policy.only_critic_learns = early and bool(settings.imitate)
            model.ent_coef = settings.exploration * (1 - self.share_done)
            self._update()
            if self.seconds - self.log.evaluations[-1].seconds >= settings.checkpoint_seconds:
                self.save_checkpoint()
        if self.log.evaluations[-1].steps < model.num_timesteps:
            self.save_checkpoint()
        report(self)

    def _play_on(self) -> None:
        self._players.begin(self.policy.to_network(greedy=False), self.settings.rollout)

    def _update(self) -> None:
        """Learn from one rollout while the next is played, by the policy as it was before."""
        try:
            rollout = self._players.finish()
            self._play_on()
            self._recent_minutes.extend(rollout.minutes)
            self.model.learn_from(rollout)
            if self._recent_minutes:
                self.model.logger.record("rollout/minutes", np.mean(self._recent_minutes))
            self.model.logger.dump(self.model.num_timesteps)
        except ProcessDiedError as error:
            raise BadInputError(f"{self.out}: a worker: {error}; --resume carries on") from None
        except (ValueError, RuntimeError):
            if is_finite(self.policy.state_dict()):
                raise
        if not is_finite(self.policy.state_dict()):
            raise BadInputError(
                f"{self.out}: the weights have diverged; --resume with a lower learning_rate"
            )

    def save_checkpoint(self) -> None:
        """Score the policy on the validation worlds, and keep it if it is the best so far."""
        networks = [self.policy.to_network(greedy) for greedy in (False, True)]
        (minutes, win_rate, way_made), network = min(
            ((self._validation.of_network(network), network) for network in networks),
            key=lambda tried: (tried[0].minutes, -tried[0].way_made),
        )
        exploring = float(np.mean(self._recent_minutes)) if self._recent_minutes else None
        steps = self.model.num_timesteps
        evaluation = Evaluation(
            steps, self.seconds, exploring, minutes, win_rate, network.greedy, way_made
        )
        self.log.evaluations.append(evaluation)
        if self.log.best is evaluation:
            self._best_network = network.to_bytes()
        policy = self.policy
        state = policy.state_dict(), policy.optimizer.state_dict()
        folder.save(self.out, Checkpoint(self.log, *state, self._best_network))
        if steps:
            self.model.logger.record("validation/minutes", minutes)
            self.model.logger.record("validation/win_rate", win_rate)
            self.model.logger.dump(steps)

    def __enter__(self) -> Trainer:
        return self

    def __exit__(self, *error: object) -> None:
        self._players.close()
