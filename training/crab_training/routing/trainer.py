"""A run of self-play: its envs, its pool of past selves, and how it is scored."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from matplotlib.axes import Axes
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv, VecMonitor

from crab_agents.agent_files import CHECKPOINT_FILE
from crab_agents.routing.network import Learned
from crab_env.routing.levels.arenas import ROUNDS
from crab_env.routing.sim.signposts import VERBS
from crab_env.routing.view import PLANE_NAMES
from crab_training import run_folder
from crab_training.ppo import folder
from crab_training.ppo.folder import Checked, Checkpoint
from crab_training.ppo.run import Run
from crab_training.routing.imitation import imitate
from crab_training.routing.policy import TilePolicy
from crab_training.routing.settings import SelfPlaySettings
from crab_training.routing.sparring import Sparring
from crab_training.worlds import VALIDATION


class Evaluation(Checked):
    """How the policy stood at one checkpoint, with `fierce` in every other seat."""

    win_rate: float
    score: float  # the means
    lead: float


class SelfPlayLog(msgspec.Struct):
    settings: SelfPlaySettings
    evaluations: list[Evaluation]

    def names(self) -> list[list[str]]:
        return [list(VERBS), PLANE_NAMES]

    def summary(self) -> dict[str, Any]:
        return {"last": self.evaluations[-1]}

    def plot(self, axes: Axes, steps: list[float]) -> None:
        wins = [100 * each.win_rate for each in self.evaluations]
        axes.plot(steps, wins, "o-", color="#0b5f7f", label="validation")
        axes.axhline(50, color="#e8613f", linestyle="--", label="half")
        axes.set(ylabel="% of rounds won against fierce", ylim=(-2, 102))
        axes.set_title(f"Learning {self.settings.origin}")


class SelfPlay(Run[SelfPlayLog]):
    """The folder's agent is the latest. A few rounds are too noisy to pick a best by."""

    settings: SelfPlaySettings
    policy: TilePolicy

    def __init__(
        self, out: Path, settings: SelfPlaySettings, checkpoint: Checkpoint[SelfPlayLog] | None
    ) -> None:
        kept = checkpoint.pool if checkpoint else ()
        selves = (Learned.from_bytes(data, out / CHECKPOINT_FILE) for data in kept)
        self.selves = deque(selves, settings.pool)
        super().__init__(out, settings, checkpoint)
        self.log = SelfPlayLog(settings, checkpoint.log.evaluations if checkpoint else [])

    def _new_model(self) -> MaskablePPO:
        # Rounds of one length would all be at their start together, and then all in their surge.
        lengths = np.linspace(ROUNDS[0], ROUNDS[-1], self.settings.envs).astype(int)
        envs = [partial(Sparring, self.settings, self.selves, ticks) for ticks in lengths]
        together = VecMonitor(DummyVecEnv([*envs]))
        together.seed(self._first_world())
        keywords = self.settings.ppo_keywords(self._learning_rate)
        return MaskablePPO(
            TilePolicy, together, policy_kwargs={"width": self.settings.width}, **keywords
        )

    def _start_off(self, teacher: str) -> None:
        if teacher:
            imitate(self.policy, self.settings, self._dice)
        self.selves.append(self.policy.to_agent())

    def _learn_from_a_rollout(self) -> None:
        before = self.model.num_timesteps // self.settings.pool_steps
        self.model.learn(1, reset_num_timesteps=False)
        if self.model.num_timesteps // self.settings.pool_steps > before:
            self.selves.append(self.policy.to_agent())

    def save_checkpoint(self) -> None:
        agent = self.policy.to_agent()
        win_rate, score, lead = map(float, np.mean([*self._validate(agent)], axis=0))
        steps = self.model.num_timesteps
        self.log.evaluations.append(Evaluation(steps, self.seconds, win_rate, score, lead))
        pool = tuple(each.to_bytes() for each in self.selves)
        self._save(agent.to_bytes(), {"win_rate": win_rate, "score": score, "lead": lead}, pool)

    def _validate(self, agent: Learned) -> Iterator[tuple[bool, int, int]]:
        env = self.settings.env(opponents="fierce")
        for seed in VALIDATION[: self.settings.validation_worlds]:
            observation, info = env.reset(seed=seed)
            while not env.board.over:
                observation, *_, info = env.step(agent.act(observation, info["action_mask"]))
            yield info["is_success"], info["score"], info["lead"]


@contextmanager
def open_run(out: Path, given: dict[str, Any], resume: bool) -> Iterator[SelfPlay]:
    """A trainer that carries on the run in `out`, or starts one there."""
    with run_folder.claim(out):
        checkpoint = folder.load(out, SelfPlayLog) if resume else None
        if checkpoint:
            settings = checkpoint.log.settings.resumed(given)
        else:
            settings = SelfPlaySettings.of(given)
            run_folder.check_is_new(out)
        with SelfPlay(out, settings, checkpoint) as run:
            yield run
