"""What the commands that play many games have in common: workers and a progress bar."""

from __future__ import annotations

import sys
import warnings
from contextlib import AbstractContextManager
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TextColumn, TimeRemainingColumn

from crab_env.kit import checks
from crab_env.kit.processes import usable_cores
from crab_env.render.terminal import CrabProgress
from crab_env.sim.build import warn_if_slow
from crab_training.jobs import MOST_JOBS, Workers, workers

JobsOption = Annotated[
    int | None,
    typer.Option(help="Processes to play in. It changes no result.", show_default="one a core"),
]
RayOption = Annotated[
    str | None, typer.Option(help="Play on this Ray cluster instead.", metavar="ADDRESS")
]


def open_workers(
    jobs: int | None, games: int, ray: str | None = None
) -> AbstractContextManager[Workers]:
    """Says so first if the simulation is not compiled."""
    jobs = min(usable_cores(), MOST_JOBS) if jobs is None else jobs
    checks.whole(jobs, 1, MOST_JOBS, "--jobs")
    say_if_slow()
    return workers(min(jobs, games), ray)


def say_if_slow() -> None:
    with warnings.catch_warnings(record=True) as caught:
        warn_if_slow()
    for warning in caught:
        print(f"crab: {warning.message}", file=sys.stderr)


def progress_bar(mood: str) -> CrabProgress:
    """On standard error, and on a terminal only. It is gone once the work is done."""
    console = Console(stderr=True)
    return CrabProgress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        mood=mood,
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
