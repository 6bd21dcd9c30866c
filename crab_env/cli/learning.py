"""What `crab train` is for either game: its options, and a progress display."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console
from rich.progress import BarColumn, TaskProgressColumn, TextColumn, TimeRemainingColumn

from crab_env.kit import extras
from crab_env.kit.errors import BadInputError, one_line, quoted
from crab_env.kit.storage.files import parse_toml
from crab_env.render.terminal import CrabProgress

if TYPE_CHECKING:
    from crab_training.ppo.run import Run

NEEDS = ("torch", "sb3_contrib", "pytorch_optimizer", "tensorboard", "threadpoolctl", "matplotlib")

OutOption = Annotated[Path, typer.Option(help="A new folder for the run. It is then an AGENT.")]
MinutesOption = Annotated[float | None, typer.Option(help="Train this long in all (15).")]
StepsOption = Annotated[int | None, typer.Option(help="Or for this many steps in all.")]
SeedOption = Annotated[int | None, typer.Option(help="The run's own seed (0).")]
ConfigOption = Annotated[Path | None, typer.Option(help="A TOML or JSON file of settings.")]
SetOption = Annotated[
    list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Any one setting.")
]
ResumeOption = Annotated[bool, typer.Option("--resume", help="Carry on the run in --out.")]


def typed(overrides: list[str] | None, **options: Any) -> list[dict[str, Any]]:
    """The command line's layers of settings."""
    given = {name: value for name, value in options.items() if value is not None}
    return [dict(map(_parse_override, overrides or [])), given]


def _parse_override(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise BadInputError(f"--set takes NAME=VALUE, not {quoted(text)}")
    try:
        return name, parse_toml(f"value = {value}")["value"]
    except (ValueError, RecursionError):
        return name, value


def check_installed() -> None:
    extras.require("train", "training", *NEEDS)


def learn_in_view(
    run: Run[Any], command: str, describe: Callable[[Any], tuple[str, str | None]]
) -> None:
    """`describe` gives an evaluation's line, and any record that it sets."""
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    evaluations = run.log.evaluations
    columns = (
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        TextColumn("{task.description}"),
    )
    shown = len(evaluations)

    def report(run: Run[Any]) -> None:
        nonlocal shown
        for score in evaluations[shown:]:
            line, record = describe(score)
            console.print(f"{score.seconds / 60:6.1f} min {score.steps:>12,} steps   {line}")
            if record and score.steps:
                progress.announce("record", record)
        shown = len(evaluations)
        rate = f"{run.model.num_timesteps / run.seconds:,.0f} steps/s"
        progress.update(task, completed=run.share_done, description=rate)

    try:
        with CrabProgress(*columns, mood="training", console=console, transient=True) as progress:
            task = progress.add_task("getting started", total=1)
            run.learn(report)
    except KeyboardInterrupt:
        if evaluations:
            console.print(one_line(f"Stopped. Carry on with: {command} --out {run.out} --resume"))
        raise typer.Exit(130) from None
