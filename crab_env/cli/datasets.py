"""`crab datasets`: the standard sets for offline learning."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from crab_env.cli import batch
from crab_env.cli.options import SeasOption, TrackOption, require_offline
from crab_env.episode import EpisodeConfig
from crab_env.kit import checks
from crab_env.kit.errors import one_line
from crab_training import standard_sets

MOST_GAMES = 10_000


def datasets(
    sets: Annotated[
        list[str] | None,
        typer.Argument(help="Of random, advisor, expert and mixed; by default all."),
    ] = None,
    games: Annotated[int, typer.Option(help="In each set.")] = 100,
    track: TrackOption = "sprint",
    seas: SeasOption = None,
    out: Annotated[
        Path | None, typer.Option(help="The folder of datasets.", show_default="Minari's own")
    ] = None,
    jobs: batch.JobsOption = None,
) -> None:
    """Make the standard Minari datasets, from the built-in agents' games on training worlds.

    Example: crab datasets expert mixed --track seas --games 200
    """
    require_offline()
    chosen = checks.names(sets or list(standard_sets.SETS), standard_sets.SETS, "SETS")
    checks.whole(games, 1, MOST_GAMES, "--games")
    config = EpisodeConfig.of(track=track, seas=seas)
    from crab_env.replays.datasets import reserved, write_dataset

    names = [standard_sets.dataset_name(each, config) for each in chosen]
    with reserved(names, out) as folders, batch.open_workers(jobs, games) as pool:
        for each, name, folder in zip(chosen, names, folders, strict=True):
            with batch.progress_bar("benchmarking") as progress:
                playing = standard_sets.replays(each, games, config, pool)
                steps = write_dataset(
                    folder, name, list(progress.track(playing, games, description=each))
                )
            typer.echo(one_line(f"Wrote {name}, {games:,} games and {steps:,} steps, to {folder}"))
