"""`crab verify`: whether a benchmark's result file is true."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from crab_env.cli import batch
from crab_env.kit.errors import one_line
from crab_env.kit.storage.files import user_path
from crab_env.kit.storage.outputs import guard, write_output
from crab_env.replays import Replay
from crab_env.replays.library import file_contents, file_name
from crab_training import worlds
from crab_training.benchmark import verifying
from crab_training.outcomes import Played

MOST_FAULTS = 20  # that are spelt out


def verify(
    results: Annotated[Path, typer.Argument(help="A file from crab bench --json.")],
    replays: Annotated[Path | None, typer.Option(help="Write each game to this folder.")] = None,
    jobs: batch.JobsOption = None,
) -> None:
    """Play every game of a result file again. Exits with status 1 if any figure is not true.

    Example: crab verify results.json
    """
    claims = verifying.ResultFile.read(user_path(results))
    games = len(claims.games)
    with (
        guard([], folders=[replays]),
        batch.open_workers(jobs, max(1, games)) as pool,
        batch.progress_bar("benchmarking") as progress,
    ):
        bar = progress.add_task("verifying", total=games)

        def after_game(played: Played) -> None:
            progress.advance(bar)
            if replays:
                replay = Replay.of(played.recording, played.outcome.agent)
                write_output(replays / file_name(replay), file_contents(replay))

        findings = verifying.verify(claims, pool, after_game)
    if findings.faults:
        typer.echo(one_line(f"{results} is not what it claims:"))
        for fault in findings.faults[:MOST_FAULTS]:
            typer.echo(f"  {one_line(fault)}")
        if (more := len(findings.faults) - MOST_FAULTS) > 0:
            typer.echo(f"  and {more:,} more")
        raise typer.Exit(1)
    scenario = "" if claims.is_standard() else ", from a scenario"
    typer.echo(f"Verified: {claims.track} on {worlds.describe(claims.worlds)}{scenario}")
    for agent, outcomes in findings.outcomes.items():
        mean = sum(game.minutes for game in outcomes) / len(outcomes)
        won = sum(game.won for game in outcomes)
        typer.echo(f"  {one_line(agent)} won {won} of {len(outcomes)}, mean {mean:.2f} minutes")
    if claims.unplayed:
        typer.echo(f"The run was stopped with {claims.unplayed:,} games unplayed.")
