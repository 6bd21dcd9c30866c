"""Starting or resuming a run, or the same run with several seeds on workers."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from crab_env import BadInputError
from crab_env.kit.storage.outputs import naming
from crab_training.jobs import Workers
from crab_training.learning import folder, imitation
from crab_training.learning.folder import TrainingLog
from crab_training.learning.settings import TrainingSettings
from crab_training.learning.trainer import Trainer


class SeedRun(NamedTuple):
    out: Path
    settings: TrainingSettings


def prepare(
    out: Path, given: dict[str, Any], resume: bool
) -> tuple[TrainingSettings, folder.Checkpoint | None]:
    """What a `Trainer` needs to carry on the run in `out`, or to start one there."""
    if resume:
        checkpoint = folder.load(out)
        return checkpoint.log.settings.resumed(given), checkpoint
    settings = TrainingSettings.of(given)
    imitation.check_teacher(settings.imitate)
    folder.check_is_new(out)
    return settings, None


def plan_seeds(out: Path, given: dict[str, Any], count: int, resume: bool) -> list[SeedRun]:
    """A run for each seed, in a seed-N folder in `out`."""
    settings = TrainingSettings.of({"workers": 1} | given)  # the seeds fill the cores
    seeds = range(settings.seed, settings.seed + count)
    TrainingSettings.of({"seed": seeds[-1]})
    places = [out / f"seed-{seed}" for seed in seeds]
    if resume:
        # A seed that never reached a checkpoint starts afresh, with its neighbours' settings.
        before = folder.load(next(filter(folder.holds_run, places), places[0])).log.settings
        settings = before.resumed(given | {"seed": before.seed})
    else:
        imitation.check_teacher(settings.imitate)
        folder.check_is_new(out)
    return [
        SeedRun(place, replace(settings, seed=seed))
        for place, seed in zip(places, seeds, strict=True)
    ]


def train_seeds(runs: list[SeedRun], on: Workers = map) -> Iterator[TrainingLog]:
    """Each run's log, in their order."""
    for run in runs:
        with naming(run.out):
            run.out.mkdir(exist_ok=True)
    return on(_train_seed, [run._replace(out=run.out.absolute()) for run in runs])


def _train_seed(run: SeedRun) -> TrainingLog:
    """Safe to do twice: after a lost worker it carries on from the folder's last checkpoint."""
    if not run.out.is_dir():
        raise BadInputError(f"{run.out}: every node needs this folder, on a shared file system")
    checkpoint = folder.load(run.out) if folder.holds_run(run.out) else None
    with Trainer(run.out, run.settings, checkpoint) as trainer:
        trainer.learn(lambda _: None)
    return trainer.log
