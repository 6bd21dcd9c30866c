"""What the commands that play many games have in common: workers, a progress bar, output files."""

from __future__ import annotations

import os
import sys
import warnings
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError
from crab_env.kit.processes import usable_cores
from crab_env.kit.storage.files import write_atomically
from crab_env.sim.build import warn_if_slow

if TYPE_CHECKING:
    from crab_env.render.terminal import CrabProgress
    from crab_training.jobs import Workers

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
    from crab_training.jobs import MOST_JOBS, workers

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
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, TextColumn, TimeRemainingColumn

    from crab_env.render.terminal import CrabProgress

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


def check_outputs(outputs: Iterable[Path], inputs: Iterable[Path] = ()) -> None:
    """Before the games, so that a slip costs neither their results nor a file that they read."""
    taken = {os.path.realpath(path.expanduser()) for path in inputs}
    for path in outputs:
        place = Path(os.path.realpath(path))
        with naming(path):
            if path.exists() and not path.is_file():
                raise BadInputError(f"{path}: this is not a file")
        check_folder(place.parent)
        if str(place) in taken:
            raise BadInputError(f"{path}: this command already uses that file for something else")
        taken.add(str(place))


def check_folder(folder: Path) -> None:
    """It need not exist yet."""
    with naming(folder):
        nearest = next(place for place in [folder, *folder.absolute().parents] if place.exists())
    if not nearest.is_dir():
        raise BadInputError(f"{nearest}: this is not a folder")
    if not os.access(nearest, os.W_OK):
        raise BadInputError(f"{nearest}: there is no permission to write in it")


def write_output(path: Path, data: bytes) -> None:
    with naming(path):
        write_atomically(Path(os.path.realpath(path)), data)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Turns the system's error into one line about this path."""
    try:
        yield
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from None
