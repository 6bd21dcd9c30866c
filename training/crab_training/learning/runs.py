"""Starting or resuming a run, or the same run with several seeds on workers."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from crab_agents.registry import anchored
from crab_env import BadInputError
from crab_training import run_folder
from crab_training.jobs import Workers
from crab_training.learning import folder, lessons
from crab_training.learning.folder import TrainingLog
from crab_training.learning.settings import TrainingSettings
from crab_training.learning.trainer import Trainer


class SeedRun(NamedTuple):
    out: Path
    settings: TrainingSettings
    teacher: str  # `settings.source`, as it is found from any working folder


@contextmanager
def open_run(out: Path, given: dict[str, Any], resume: bool) -> Iterator[Trainer]:
    """A trainer that carries on the run in `out`, or starts one there."""
    with run_folder.claim(out):
        if resume:
            checkpoint = folder.load(out)
            settings = checkpoint.log.settings.resumed(given)
        else:
            settings, checkpoint = TrainingSettings.of(given), None
            run_folder.check_is_new(out)
            lessons.check_teacher(settings)
        with Trainer(out, settings, checkpoint) as trainer:
            yield trainer


def plan_seeds(out: Path, given: dict[str, Any], count: int, resume: bool) -> list[SeedRun]:
    """A run for each seed, in a seed-N folder in `out`, which must have been claimed."""
    settings = TrainingSettings.of({"workers": 1} | given)  # the seeds fill the cores
    seeds = range(settings.seed, settings.seed + count)
    TrainingSettings.of({"seed": seeds[-1]})
    places = [out / f"seed-{seed}" for seed in seeds]
    if resume:
        # A seed that never reached a checkpoint starts afresh, with its neighbours' settings.
        begun = list(filter(run_folder.holds_run, places)) or places[:1]
        before, *_ = (folder.load(place).log.settings for place in begun)  # all must be whole
        settings = before.resumed(given | {"seed": before.seed})
    else:
        run_folder.check_is_new(out)
        lessons.check_teacher(settings)
    return [
        SeedRun(place, replace(settings, seed=seed), anchored(settings.source))
        for place, seed in zip(places, seeds, strict=True)
    ]


def train_seeds(runs: list[SeedRun], on: Workers = map) -> Iterator[TrainingLog]:
    """Each run's log, in their order."""
    for run in runs:
        run.out.mkdir(exist_ok=True)
    return on(_train_seed, [run._replace(out=run.out.absolute()) for run in runs])


def _train_seed(run: SeedRun) -> TrainingLog:
    """Safe to do twice: after a lost worker it carries on from the folder's last checkpoint."""
    if not run.out.is_dir():
        raise BadInputError(f"{run.out}: every node needs this folder, on a shared file system")
    with run_folder.claim(run.out):
        checkpoint = folder.load(run.out) if run_folder.holds_run(run.out) else None
        with Trainer(run.out, run.settings, checkpoint) as trainer:
            trainer.learn(lambda _: None, run.teacher)
    return trainer.log
