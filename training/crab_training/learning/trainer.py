"""A Crabminer run: who plays its games, how it starts off, and how it is scored."""

from __future__ import annotations

from collections import deque
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from crab_agents import load_agent
from crab_training.learning import imitation, lessons, routine
from crab_training.learning.folder import Evaluation, TrainingLog
from crab_training.learning.policy import CrabPolicy
from crab_training.learning.ppo import Learner
from crab_training.learning.rollouts import Players
from crab_training.learning.settings import TrainingSettings
from crab_training.learning.validation import Validation
from crab_training.ppo.folder import Checkpoint
from crab_training.ppo.run import Run

RECENT_GAMES = 100


class Trainer(Run[TrainingLog]):
    settings: TrainingSettings
    model: Learner
    policy: CrabPolicy

    def __init__(
        self,
        out: Path,
        settings: TrainingSettings,
        checkpoint: Checkpoint[TrainingLog] | None = None,
    ) -> None:
        super().__init__(out, settings, checkpoint)
        self._validation = Validation(settings)
        self._recent_minutes: deque[float] = deque(maxlen=RECENT_GAMES)
        self._best_network = checkpoint.best_network if checkpoint else b""
        if checkpoint:
            self.log = TrainingLog(
                settings, checkpoint.log.advisor_minutes, checkpoint.log.evaluations
            )
        else:
            self.log = TrainingLog(
                settings, self._validation.of_agent(load_agent("advisor")).minutes
            )
        self._players = Players(
            list(islice(cycle(settings.env_keywords), settings.envs)),
            self._first_world(),
            settings.cores,
        )
        self._playing = False

    def _new_model(self) -> Learner:
        return Learner(self.settings, self._learning_rate)

    def _start_off(self, teacher: str) -> None:
        settings, dice = self.settings, self._dice
        if settings.weights:
            network = lessons.read_weights(teacher or settings.weights, settings)
            survey = lessons.gather("", settings, dice, network)
            self.policy.features_extractor.fit(survey.observations, network.rules)
            self.policy.take_weights(network)
            return
        found = (
            routine.search(settings.routines, settings.cores, dice) if settings.routines else None
        )
        imitation.start_off(self.policy, found or teacher, settings, dice)

    def _play_on(self) -> None:
        self._players.begin(self.policy.to_network(greedy=False), self.settings.rollout)
        self._playing = True

    def _learn_from_a_rollout(self) -> None:
        """The next is played meanwhile, by the policy as it was before."""
        if not self._playing:
            self._play_on()
        self._play_on()
        rollout = self._players.finish()
        self._recent_minutes.extend(rollout.minutes)
        self.model.learn_from(rollout)
        if self._recent_minutes:
            self.model.logger.record("rollout/minutes", np.mean(self._recent_minutes))
        self.model.logger.dump(self.model.num_timesteps)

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
        self._save(self._best_network, {"minutes": minutes, "win_rate": win_rate})

    def close(self) -> None:
        self._players.close()
