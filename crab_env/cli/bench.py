"""`crab bench`: agents' Tycoon times on the same worlds."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from crab_env.cli import batch
from crab_env.cli.options import AGENT_HELP, ScenarioOption
from crab_env.kit import checks
from crab_env.kit.errors import one_line
from crab_env.kit.storage.outputs import check_folder, check_outputs, naming, write_output
from crab_env.replays import Replay
from crab_env.replays.library import write_new
from crab_env.scenarios.loading import MOST_SEED
from crab_training.benchmark import Benchmark, Results, tables
from crab_training.benchmark.results import MOST_WORLDS
from crab_training.games import Played
from crab_training.jobs import Workers


def bench(
    agents: Annotated[list[str], typer.Argument(help=AGENT_HELP, metavar="AGENT...")],
    seeds: Annotated[int, typer.Option(help="How many worlds each agent plays.")] = 20,
    first_seed: Annotated[
        int, typer.Option(help="Test worlds start at 0, and validation worlds at 1000000.")
    ] = 0,
    scenario: ScenarioOption = None,
    against: Annotated[str, typer.Option(help="The agent to compare with.")] = "advisor",
    jobs: batch.JobsOption = None,
    ray: batch.RayOption = None,
    json: Annotated[Path | None, typer.Option(help="Write every figure to this file.")] = None,
    csv: Annotated[Path | None, typer.Option(help="Write a row a game to this file.")] = None,
    report: Annotated[Path | None, typer.Option(help="Write an HTML page with plots.")] = None,
    replays: Annotated[Path | None, typer.Option(help="Write each game to this folder.")] = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown tables.")] = False,
) -> None:
    """Time agents to Crab Tycoon, all on the same worlds.

    Example: crab bench expert my_agent.py:Mine --seeds 200 --report bench.html
    """
    checks.whole(seeds, 1, MOST_WORLDS, "--seeds")
    checks.whole(first_seed, 0, MOST_SEED - seeds + 1, "--first-seed")
    formats = [(json, Results.to_json), (csv, Results.to_csv), (report, _report)]
    outputs = [(path, encode) for path, encode in formats if path]
    inputs = [Path(name.rpartition(":")[0] or name) for name in (*agents, against)]
    check_outputs([path for path, _ in outputs], [*inputs, *filter(None, [scenario])])
    if replays:
        check_folder(replays)
    benchmark = Benchmark(agents, range(first_seed, first_seed + seeds), scenario, against)

    with batch.open_workers(jobs, benchmark.games, ray) as pool:
        results = _run(benchmark, pool, replays)
    try:
        for path, encode in outputs:
            write_output(path, encode(results))
    finally:
        if markdown:
            print(tables.markdown(results))
        else:
            tables.show(results)


def _run(benchmark: Benchmark, pool: Workers, replays: Path | None) -> Results:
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
                _write_replay(played, replays)

        return benchmark.run(pool, after_game)


def _write_replay(played: Played, folder: Path) -> None:
    with naming(folder):
        write_new(Replay.of(played.recording, played.outcome.agent), folder)


def _report(results: Results) -> bytes:
    from crab_training.benchmark.report import report  # only this loads matplotlib

    return report(results)
