"""The same training with several seeds, each a task for a process or a cluster's worker."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from crab_env import BadInputError
from crab_training.learning import folder
from crab_training.learning.folder import Story
from crab_training.learning.run import Run
from crab_training.learning.settings import Settings


class SeedRun(NamedTuple):
    out: Path  # absolute, and made already
    settings: Settings


def train_seed(task: SeedRun) -> Story:
    """Safe to do twice: after a lost worker it carries on from the folder's last checkpoint."""
    if not task.out.is_dir():
        raise BadInputError(f"{task.out}: every node needs this folder, on a shared file system")
    checkpoint = folder.load(task.out) if folder.holds_run(task.out) else None
    with Run(task.out, task.settings, checkpoint) as run:
        run.learn(lambda _: None)
    return run.story
