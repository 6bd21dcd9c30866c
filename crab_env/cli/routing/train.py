"""`crab routing train`: learn an agent by self-play."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from crab_env.cli import learning
from crab_env.kit.errors import one_line
from crab_env.kit.storage.files import read_table
from crab_env.routing.levels.arenas import MAPS
from crab_training.routing.settings import SelfPlaySettings

if TYPE_CHECKING:
    from crab_training.routing.trainer import Evaluation


def train(
    out: learning.OutOption,
    minutes: learning.MinutesOption = None,
    steps: learning.StepsOption = None,
    seed: learning.SeedOption = None,
    imitate: Annotated[
        str | None, typer.Option(help="Start by imitating a bot, such as lookahead.")
    ] = None,
    map: Annotated[
        str | None, typer.Option(help=f"{', '.join(MAPS)}.", show_default="middle")
    ] = None,
    seats: Annotated[int | None, typer.Option(help="From 2 to 6.", show_default="2")] = None,
    config: learning.ConfigOption = None,
    overrides: learning.SetOption = None,
    resume: learning.ResumeOption = False,
) -> None:
    """Learn an agent against bots and its own past selves, from scratch or from imitation.

    Example: crab routing train --out runs/first --imitate lookahead --minutes 10
    """
    layers = learning.typed(
        overrides, minutes=minutes, steps=steps, seed=seed, imitate=imitate, map=map, seats=seats
    )
    given = SelfPlaySettings.layered(read_table(config) if config else {}, *layers)
    settings = SelfPlaySettings.of(given)  # a slip is reported before the wait for torch
    if not resume:
        settings.check_can_run()
    learning.check_installed()

    from crab_training.routing.trainer import open_run  # it loads torch

    with open_run(out, given, resume) as run:
        worlds = f"{run.settings.validation_worlds} validation worlds"
        print(f"Learning {run.settings.origin}. It is scored on {worlds}.", flush=True)
        learning.learn_in_view(run, "crab routing train", _describe)
    print(one_line(f"Next: crab routing bench {out} --against fierce"))


def _describe(score: Evaluation) -> tuple[str, None]:
    points = f"scores {score.score:4.0f}, leads by {score.lead:+4.0f}"
    return f"beats fierce {score.win_rate:4.0%}   {points}", None
