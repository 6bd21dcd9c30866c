"""`crab train`: its options and its progress display."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console
from rich.progress import BarColumn, TaskProgressColumn, TextColumn, TimeRemainingColumn

from crab_env.cli import batch
from crab_env.cli.options import TRACK_HELP, SeasOption
from crab_env.kit import checks, extras
from crab_env.kit.errors import BadInputError, one_line, quoted
from crab_env.kit.storage.files import parse_toml
from crab_env.render.terminal import CrabProgress
from crab_env.sim import Goal
from crab_training.learning.config_file import read_config
from crab_training.learning.settings import TrainingSettings, layered

if TYPE_CHECKING:
    from crab_training.learning.folder import TrainingLog
    from crab_training.learning.runs import SeedRun
    from crab_training.learning.trainer import Trainer

MOST_SEEDS = 256
NEEDS = ("torch", "sb3_contrib", "tensorboard", "threadpoolctl", "matplotlib")


def train(
    out: Annotated[Path, typer.Option(help="A new folder for the run. It is then an AGENT.")],
    minutes: Annotated[float | None, typer.Option(help="Train this long in all (15).")] = None,
    steps: Annotated[int | None, typer.Option(help="Or for this many steps in all.")] = None,
    seed: Annotated[int | None, typer.Option(help="The run's own seed (0).")] = None,
    imitate: Annotated[
        str | None, typer.Option(help="Start by imitating an AGENT, or exported .npz arrays.")
    ] = None,
    scenario: Annotated[str | None, typer.Option(help="A TOML or JSON scenario.")] = None,
    track: Annotated[str | None, typer.Option(help=TRACK_HELP, show_default="classic")] = None,
    seas: SeasOption = None,
    config: Annotated[Path | None, typer.Option(help="A TOML or JSON file of settings.")] = None,
    overrides: Annotated[
        list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Any one setting.")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Carry on the run in --out.")] = False,
    seeds: Annotated[
        int | None, typer.Option(help="Train this many seeds, into seed-N folders in --out.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(help="Seeds to train at once.", show_default="one a core")
    ] = None,
    ray: Annotated[
        str | None, typer.Option(help="Train the seeds on this Ray cluster.", metavar="ADDRESS")
    ] = None,
) -> None:
    """Learn an agent with MaskablePPO, from scratch or by first imitating another.

    Example: crab train --out runs/first --minutes 15
    """
    options = {"minutes": minutes, "steps": steps, "seed": seed, "imitate": imitate}
    options |= {"scenario": scenario, "track": track, "seas": seas}
    given = layered(
        read_config(config) if config else {},
        dict(map(_parse_override, overrides or [])),
        {name: value for name, value in options.items() if value is not None},
    )
    settings = TrainingSettings.of(given)  # a slip is reported before the wait for torch
    if not resume:
        settings.check_can_run()
    if seeds is None and (jobs is not None or ray is not None):
        raise BadInputError("--jobs and --ray share out the runs of --seeds, so give that too")
    extras.require("train", "training", *NEEDS)

    from crab_training import run_folder  # both load torch
    from crab_training.learning import runs

    if seeds is None:
        with runs.open_run(out, given, resume) as run:
            batch.say_if_slow()
            _learn_in_view(run)
    else:
        checks.whole(seeds, 1, MOST_SEEDS, "--seeds")
        with run_folder.claim(out):
            planned = runs.plan_seeds(out, given, seeds, resume)
            with batch.open_workers(jobs, seeds, ray) as pool:
                _report_seeds(planned, runs.train_seeds(planned, pool))


def _parse_override(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise BadInputError(f"--set takes NAME=VALUE, not {quoted(text)}")
    try:
        return name, parse_toml(f"value = {value}")["value"]
    except (ValueError, RecursionError):
        return name, value


def _goal(settings: TrainingSettings) -> str:
    return "Tycoon" if settings.config.scenario.goal == Goal() else "goal"


def _learn_in_view(run: Trainer) -> None:
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    log = run.log
    worlds = f"{run.settings.validation_worlds} validation worlds"
    console.print(f"Learning {run.settings.origin}. Times are mean minutes on {worlds}.")
    columns = (
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        TextColumn("{task.description}"),
    )
    shown = len(log.evaluations)

    def report(run: Trainer) -> None:
        nonlocal shown
        for score in log.evaluations[shown:]:
            console.print(
                f"{score.seconds / 60:6.1f} min {score.steps:>12,} steps   "
                f"{_goal(run.settings)} in {score.minutes:5.2f} "
                f"(advisor {log.advisor_minutes:.2f})   "
                f"wins {score.win_rate:4.0%}"
                + (f", with {score.way_made:.0%} of the way made" if score.win_rate < 1 else "")
                + ("   best" if score is log.best else "")
            )
            if score is log.best and score.steps:
                progress.announce("record", f"New best: {score.minutes:.2f} minutes")
        shown = len(log.evaluations)
        rate = f"{run.model.num_timesteps / run.seconds:,.0f} steps/s"
        progress.update(task, completed=run.share_done, description=rate)

    try:
        with CrabProgress(*columns, mood="training", console=console, transient=True) as progress:
            task = progress.add_task("getting started", total=1)
            run.learn(report)
    except KeyboardInterrupt:
        if log.evaluations:
            console.print(f"Stopped. Carry on with: crab train --out {run.out} --resume")
        raise typer.Exit(130) from None
    console.print(
        f"Best: {log.best.minutes:.2f} minutes {run.settings.origin}, against the advisor's "
        f"{log.advisor_minutes:.2f}. Next: crab bench {run.out} advisor"
        + ("" if run.settings.track == "classic" else f" --track {run.settings.track}")
    )


def _report_seeds(runs: list[SeedRun], logs: Iterator[TrainingLog]) -> None:
    settings = runs[0].settings
    with batch.progress_bar("training") as progress:
        print(f"Learning {settings.origin}. Each folder's progress.csv shows how it is going.")
        bar = progress.add_task("Seeds", total=len(runs))
        for each, log in zip(runs, logs, strict=True):
            print(
                f"{one_line(str(each.out))}: {_goal(settings)} in {log.best.minutes:.2f} "
                f"(advisor {log.advisor_minutes:.2f}), wins {log.best.win_rate:.0%}"
            )
            progress.advance(bar)
