"""What a Crabminer run keeps in its folder."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import msgspec
from matplotlib.axes import Axes

from crab_env.observation import observation_names
from crab_training.learning.settings import TrainingSettings
from crab_training.ppo import folder
from crab_training.ppo.folder import Checked, Checkpoint


class Evaluation(Checked):
    """How the policy stood at one checkpoint. Times are mean minutes to the goal."""

    training_minutes: float | None  # of the latest training games, while exploring
    minutes: float  # on the validation worlds
    win_rate: float
    greedy: bool  # whether taking the best verb did better than drawing one
    way_made: float = 1.0  # which ranks those that win nothing


class TrainingLog(msgspec.Struct):
    """A run so far."""

    settings: TrainingSettings
    advisor_minutes: float  # on the validation worlds
    # Version 1 of the checkpoint stores them as "marks", and this whole log as "story".
    evaluations: list[Evaluation] = msgspec.field(default_factory=list, name="marks")

    @property
    def best(self) -> Evaluation:
        return min(self.evaluations, key=lambda each: (each.minutes, -each.way_made))

    def names(self) -> list[list[str]]:
        rules = self.settings.config.rules
        return [rules.verb_names, observation_names(rules)]

    def summary(self) -> dict[str, Any]:
        return {"best": self.best, "advisor_minutes": self.advisor_minutes}

    def plot(self, axes: Axes, steps: list[float]) -> None:
        exploring = [each.training_minutes or float("nan") for each in self.evaluations]
        minutes = [each.minutes for each in self.evaluations]
        axes.plot(steps, exploring, color="#9fb0b8", label="training worlds, exploring")
        axes.plot(steps, minutes, "o-", color="#0b5f7f", label="validation")
        axes.axhline(self.advisor_minutes, color="#e8613f", linestyle="--", label="advisor")
        axes.set(ylabel="minutes to the goal")
        title = f"Learning {self.settings.origin}: best {self.best.minutes:.2f} minutes"
        axes.set_title(title, parse_math=False)


def load(place: Path) -> Checkpoint[TrainingLog]:
    return folder.load(place, TrainingLog)
