"""`crab train`: its options and its progress display."""

from __future__ import annotations

import tomllib
from dataclasses import asdict, replace
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from crab_env.cli import batch
from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, one_line, quoted
from crab_env.kit.storage.files import read_table

if TYPE_CHECKING:
    from crab_training.learning.folder import Checkpoint
    from crab_training.learning.run import Run
    from crab_training.learning.settings import Settings

MOST_SEEDS = 256
NEEDS = ("torch", "sb3_contrib", "tensorboard", "matplotlib")
# What a resumed run may change. The rest would not fit its checkpoint, or make its curve a lie.
ON_RESUME = ("minutes", "steps", "workers", "checkpoint_seconds", "learning_rate", "exploration")


def train(
    out: Annotated[Path, typer.Option(help="A new folder for the run. It is then an AGENT.")],
    minutes: Annotated[float | None, typer.Option(help="Train this long in all (15).")] = None,
    steps: Annotated[int | None, typer.Option(help="Or for this many steps in all.")] = None,
    seed: Annotated[int | None, typer.Option(help="The run's own seed (0).")] = None,
    imitate: Annotated[
        str | None, typer.Option(help="Start by imitating an AGENT, or exported .npz arrays.")
    ] = None,
    scenario: Annotated[str | None, typer.Option(help="A TOML or JSON scenario.")] = None,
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
    from crab_training.learning.settings import NAMES, Settings

    options = {"minutes": minutes, "steps": steps, "seed": seed, "imitate": imitate}
    options |= {"scenario": scenario}
    given: dict[str, Any] = {}
    for layer in (
        read_table(config) if config else {},
        dict(map(_parse_override, overrides or [])),
        {name: value for name, value in options.items() if value is not None},
    ):
        given = _overlaid(given, checks.table(layer, NAMES, "settings"))
    settings = Settings.of(given)
    if seeds is None and (jobs is not None or ray is not None):
        raise BadInputError("--jobs and --ray share out the runs of --seeds, so give that too")
    if not all(map(find_spec, NEEDS)):
        raise BadInputError('training needs the train extra: in a clone, pip install ".[train]"')

    from crab_training.learning import folder, imitation
    from crab_training.learning.run import Run

    if not resume:
        imitation.check_teacher(settings.imitate)
    if seeds is not None:
        _learn_seeds(out, given, checks.whole(seeds, 1, MOST_SEEDS, "--seeds"), resume, jobs, ray)
        return
    checkpoint = folder.load(out) if resume else None
    if checkpoint:
        settings = _resumed(checkpoint, given)
    else:
        folder.check_is_new(out)
    batch.say_if_slow()
    with Run(out, settings, checkpoint) as run:
        _learn_in_view(run)


def _resumed(checkpoint: Checkpoint, given: dict[str, Any]) -> Settings:
    from crab_training.learning.settings import Settings

    before = checkpoint.story.settings
    settings = Settings.of(_overlaid(asdict(before), given))
    for name in given:
        if name not in ON_RESUME and getattr(settings, name) != getattr(before, name):
            raise BadInputError(f"{name} cannot change when a run is resumed")
    return settings


def _parse_override(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise BadInputError(f"--set takes NAME=VALUE, not {quoted(text)}")
    try:
        return name, tomllib.loads(f"value = {value}")["value"]
    except (ValueError, RecursionError):
        return name, value


def _overlaid(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """A later budget replaces an earlier one, in whichever unit."""
    for budget in ("minutes", "steps"):
        if budget in over and not (over.get("minutes") or over.get("steps")):
            raise BadInputError(f"{budget}: expected a number above 0")
    replaced = ("minutes", "steps") if "minutes" in over or "steps" in over else ()
    return {name: value for name, value in under.items() if name not in replaced} | over


def _goal(settings: Settings) -> str:
    return "goal" if "goal" in settings.scenario else "Tycoon"


def _learn_in_view(run: Run) -> None:
    from rich.console import Console
    from rich.progress import BarColumn, TaskProgressColumn, TextColumn, TimeRemainingColumn

    from crab_env.render.terminal import CrabProgress

    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    story = run.story
    worlds = f"{run.settings.validation_worlds} validation worlds"
    console.print(f"Learning {run.settings.origin}. Times are mean minutes on {worlds}.")
    columns = (
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        TextColumn("{task.description}"),
    )
    shown = len(story.marks)

    def report(run: Run) -> None:
        nonlocal shown
        for mark in story.marks[shown:]:
            console.print(
                f"{mark.seconds / 60:6.1f} min {mark.steps:>12,} steps   {_goal(run.settings)} in "
                f"{mark.minutes:5.2f} (advisor {story.advisor_minutes:.2f})   "
                f"wins {mark.win_rate:4.0%}{'   best' if mark is story.best else ''}"
            )
            if mark is story.best and mark.steps:
                progress.announce("record", f"New best: {mark.minutes:.2f} minutes")
        shown = len(story.marks)
        rate = f"{run.model.num_timesteps / run.seconds:,.0f} steps/s"
        progress.update(task, completed=run.share_done, description=rate)

    try:
        with CrabProgress(*columns, mood="training", console=console, transient=True) as progress:
            task = progress.add_task("getting started", total=1)
            run.learn(report)
    except KeyboardInterrupt:
        if story.marks:
            console.print(f"Stopped. Carry on with: crab train --out {run.out} --resume")
        raise typer.Exit(130) from None
    console.print(
        f"Best: {story.best.minutes:.2f} minutes {run.settings.origin}, against the advisor's "
        f"{story.advisor_minutes:.2f}. Next: crab bench {run.out} advisor"
    )


def _learn_seeds(
    out: Path, given: dict[str, Any], count: int, resume: bool, jobs: int | None, ray: str | None
) -> None:
    from crab_training.learning import folder
    from crab_training.learning.seeds import SeedRun, train_seed
    from crab_training.learning.settings import Settings

    settings = Settings.of({"workers": 1} | given)  # the seeds fill the cores
    seeds = range(settings.seed, settings.seed + count)
    Settings.of({"seed": seeds[-1]})
    places = [out / f"seed-{seed}" for seed in seeds]
    if resume:
        # A seed that never reached a checkpoint starts afresh, with its neighbours' settings.
        begun = next(filter(folder.holds_run, places), places[0])
        checkpoint = folder.load(begun)
        settings = _resumed(checkpoint, given | {"seed": checkpoint.story.settings.seed})
    else:
        folder.check_is_new(out)
    tasks = [
        SeedRun(place.absolute(), replace(settings, seed=seed))
        for place, seed in zip(places, seeds, strict=True)
    ]
    with batch.open_workers(jobs, count, ray) as pool, batch.progress_bar("training") as progress:
        for place in places:
            with batch.naming(place):
                place.mkdir(exist_ok=True)
        print(f"Learning {settings.origin}. Each folder's progress.csv shows how it is going.")
        bar = progress.add_task("Seeds", total=count)
        for place, story in zip(places, pool(train_seed, tasks), strict=True):
            print(
                f"{one_line(str(place))}: {_goal(settings)} in {story.best.minutes:.2f} "
                f"(advisor {story.advisor_minutes:.2f}), wins {story.best.win_rate:.0%}"
            )
            progress.advance(bar)
