"""What the commands that play many games have in common: workers, a progress bar, keeping games."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TextColumn, TimeRemainingColumn

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.interrupts import stops_as_interrupts, uninterrupted
from crab_env.kit.processes import usable_cores
from crab_env.kit.storage.outputs import write_output
from crab_env.render.terminal import CrabProgress
from crab_env.sim.build import warn_if_slow
from crab_training.jobs import MOST_JOBS, Workers, workers

FAULTS_AT_EACH_END = 3  # of a long list of outputs that failed, that are spelt out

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


class Keeper:
    """Sees that finished games are written out, however the run ends and whichever output fails."""

    def __init__(self) -> None:
        self._faults: list[str] = []

    @contextmanager
    def finally_calling(self, put_away: Callable[[], None]) -> Iterator[None]:
        """Play within this. Once `put_away` has run, an output that failed is an error."""
        with stops_as_interrupts():
            try:
                yield
            finally:
                with uninterrupted():
                    try:
                        put_away()
                    finally:
                        self._report()
        if self._faults:
            raise typer.Exit(2)

    def write(self, path: Path, encode: Callable[[], bytes]) -> None:
        try:
            write_output(path, encode())
        except BadInputError as error:
            self._faults.append(str(error))

    def _report(self) -> None:
        lines = self._faults
        if (more := len(lines) - 2 * FAULTS_AT_EACH_END) > 0:
            lines = [*lines[:FAULTS_AT_EACH_END], f"and {more} more", *lines[-FAULTS_AT_EACH_END:]]
        for line in lines:
            print(f"crab: {one_line(line)}", file=sys.stderr)
