"""`crab bench`: agents' Tycoon times on the same worlds."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from crab_agents.registry import inputs_of
from crab_env.cli import batch
from crab_env.cli.options import (
    AGENT_HELP,
    ScenarioOption,
    SeasOption,
    TrackOption,
    scenario_inputs,
    warn,
)
from crab_env.kit import checks
from crab_env.kit.errors import one_line
from crab_env.kit.storage.outputs import guard
from crab_env.replays import Replay
from crab_env.replays.library import file_contents, file_name
from crab_env.scenarios.loading import MOST_SEED
from crab_training.benchmark import Benchmark, Results, tables
from crab_training.benchmark.results import MOST_WORLDS, Scoresheet
from crab_training.games import Played
from crab_training.jobs import Workers


def bench(
    agents: Annotated[list[str], typer.Argument(help=AGENT_HELP, metavar="AGENT...")],
    seeds: Annotated[int, typer.Option(help="How many worlds each agent plays.")] = 20,
    first_seed: Annotated[
        int, typer.Option(help="Test worlds start at 0, and validation worlds at 1000000.")
    ] = 0,
    scenario: ScenarioOption = None,
    track: TrackOption = "classic",
    seas: SeasOption = None,
    against: Annotated[str, typer.Option(help="The agent to compare with.")] = "advisor",
    jobs: batch.JobsOption = None,
    ray: batch.RayOption = None,
    json: Annotated[Path | None, typer.Option(help="Write every figure to this file.")] = None,
    csv: Annotated[Path | None, typer.Option(help="Write a row a game to this file.")] = None,
    report: Annotated[Path | None, typer.Option(help="Write an HTML page with plots.")] = None,
    replays: Annotated[Path | None, typer.Option(help="Write each game to this folder.")] = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown tables.")] = False,
) -> None:
    """Time agents to Crab Tycoon, or score them on another track, all on the same worlds.

    Example: crab bench expert my_agent.py:Mine --seeds 200 --report bench.html
    """
    checks.whole(seeds, 1, MOST_WORLDS, "--seeds")
    checks.whole(first_seed, 0, MOST_SEED - seeds + 1, "--first-seed")
    formats = [(json, Results.to_json), (csv, Results.to_csv), (report, _report)]
    outputs = [(path, encode) for path, encode in formats if path]
    inputs = [*scenario_inputs(scenario), *(f for n in (*agents, against) for f in inputs_of(n))]

    def put_away() -> None:
        results = sheet.results()
        if not results.episodes:
            return
        for path, encode in outputs:
            keeper.write(path, partial(encode, results))
        if markdown:
            print(tables.markdown(results))
        else:
            tables.show(results)

    with guard([path for path, _ in outputs], inputs, [replays]):
        worlds = range(first_seed, first_seed + seeds)
        benchmark = Benchmark(agents, worlds, scenario, against, track=track, seas=seas)
        sheet, keeper = Scoresheet(benchmark), batch.Keeper()
        workers = batch.open_workers(jobs, benchmark.games, ray)
        with keeper.finally_calling(put_away), workers as pool:
            _play(benchmark, sheet, pool, keeper, replays)
    if broken := sheet.always_forfeited():
        warn(f"crab: every game was forfeited by {one_line(', '.join(broken))}")
        raise typer.Exit(1)


def _play(
    benchmark: Benchmark,
    sheet: Scoresheet,
    pool: Workers,
    keeper: batch.Keeper,
    replays: Path | None,
) -> None:
    with batch.progress_bar("benchmarking") as progress:
        bars = {
            name: progress.add_task(one_line(Path(name).name), total=len(benchmark.seeds))
            for name in benchmark.players
        }

        def after_game(played: Played) -> None:
            outcome = played.outcome
            progress.advance(bars[outcome.agent])
            if outcome.error:
                progress.announce("setback", f"Seed {outcome.seed}: {outcome.error}")
            if replays and outcome.agent in benchmark.agents:
                replay = Replay.of(played.recording, outcome.agent)
                keeper.write(replays / file_name(replay), partial(file_contents, replay))

        sheet.play(pool, after_game)


def _report(results: Results) -> bytes:
    from crab_training.benchmark.report import report  # only this loads matplotlib

    return report(results)
