"""`crab train`: its options and its progress display."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from crab_env.cli import batch, learning
from crab_env.cli.options import TRACK_HELP, SeasOption
from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, one_line
from crab_env.sim import Goal
from crab_training.learning.config_file import read_config
from crab_training.learning.settings import TrainingSettings

if TYPE_CHECKING:
    from crab_training.learning.folder import Evaluation, TrainingLog
    from crab_training.learning.runs import SeedRun
    from crab_training.learning.trainer import Trainer

MOST_SEEDS = 256


def train(
    out: learning.OutOption,
    minutes: learning.MinutesOption = None,
    steps: learning.StepsOption = None,
    seed: learning.SeedOption = None,
    imitate: Annotated[
        str | None, typer.Option(help="Start by imitating an AGENT, or exported .npz arrays.")
    ] = None,
    scenario: Annotated[str | None, typer.Option(help="A TOML or JSON scenario.")] = None,
    track: Annotated[str | None, typer.Option(help=TRACK_HELP, show_default="classic")] = None,
    seas: SeasOption = None,
    config: learning.ConfigOption = None,
    overrides: learning.SetOption = None,
    resume: learning.ResumeOption = False,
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
    layers = learning.typed(overrides, **options)
    given = TrainingSettings.layered(read_config(config) if config else {}, *layers)
    settings = TrainingSettings.of(given)  # a slip is reported before the wait for torch
    if not resume:
        settings.check_can_run()
    if seeds is None and (jobs is not None or ray is not None):
        raise BadInputError("--jobs and --ray share out the runs of --seeds, so give that too")
    learning.check_installed()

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


def _goal(settings: TrainingSettings) -> str:
    return "Tycoon" if settings.config.scenario.goal == Goal() else "goal"


def _learn_in_view(run: Trainer) -> None:
    log = run.log
    worlds = f"{run.settings.validation_worlds} validation worlds"
    print(f"Learning {run.settings.origin}. Times are mean minutes on {worlds}.", flush=True)

    def describe(score: Evaluation) -> tuple[str, str | None]:
        line = (
            f"{_goal(run.settings)} in {score.minutes:5.2f} (advisor {log.advisor_minutes:.2f})   "
            f"wins {score.win_rate:4.0%}"
        )
        if score.win_rate < 1:
            line += f", with {score.way_made:.0%} of the way made"
        if score is log.best:
            return f"{line}   best", f"New best: {score.minutes:.2f} minutes"
        return line, None

    learning.learn_in_view(run, "crab train", describe)
    print(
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
