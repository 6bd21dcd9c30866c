"""`crab bench`: agents' Tycoon times on the same worlds."""

from __future__ import annotations

from collections.abc import Callable, Iterable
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
from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.storage.outputs import guard
from crab_env.replays import Replay
from crab_env.replays.library import file_contents, file_name
from crab_training.benchmark import Benchmark, Results, tables
from crab_training.benchmark.journal import Journal
from crab_training.benchmark.results import THINK_SECONDS, Scoresheet
from crab_training.jobs import Workers
from crab_training.outcomes import Played
from crab_training.worlds import counted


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
    think_seconds: Annotated[
        float | None, typer.Option(help="An agent that takes longer over a move forfeits.")
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Carry on this benchmark from where it stopped.")
    ] = False,
    sealed: Annotated[
        bool, typer.Option("--sealed", help="Play fresh secret worlds, revealed afterwards.")
    ] = False,
) -> None:
    """Time agents to Crab Tycoon, or score them on another track, all on the same worlds.

    Example: crab bench expert my_agent.py:Mine --seeds 200 --report bench.html
    """
    worlds = counted(first_seed, seeds)
    if think_seconds is not None:
        checks.number(think_seconds, *THINK_SECONDS, "--think-seconds")
    if sealed and first_seed:
        raise BadInputError("--sealed draws its own worlds, so leave out --first-seed")
    formats = [(json, Results.to_json), (csv, Results.to_csv), (report, _report)]
    outputs = [(path, encode) for path, encode in formats if path]
    inputs = [*scenario_inputs(scenario), *(f for n in (*agents, against) for f in inputs_of(n))]

    def put_away() -> None:
        results = sheet.results()
        if results.episodes:
            for path, encode in outputs:
                keeper.write(path, partial(encode, results))
            if markdown:
                print(tables.markdown(results))
            else:
                tables.show(results)
        for played in held_back:
            keep_replay(played)
        _close(journal, results, benchmark)

    def keep_replay(played: Played) -> None:
        if replays and played.outcome.agent in benchmark.agents:
            replay = Replay.of(played.recording, played.outcome.agent)
            keeper.write(replays / file_name(replay), partial(file_contents, replay))

    held_back: list[Played] = []  # a sealed game's replay would give the next one's seed away
    with guard([path for path, _ in outputs], inputs, [replays]):
        benchmark = Benchmark(
            agents,
            worlds,
            scenario,
            against,
            track=track,
            seas=seas,
            think_seconds=think_seconds,
            sealed=sealed,
        )
        sheet, keeper, journal = Scoresheet(benchmark), batch.Keeper(), Journal(benchmark)
        earlier = journal.resume() if resume else ()
        workers = batch.open_workers(jobs, benchmark.games, ray)
        with keeper.finally_calling(put_away), workers as pool:
            keep = held_back.append if sealed and replays else keep_replay
            _play(benchmark, sheet, pool, journal, earlier, keep)
    if sheet.unscored:
        agent, _, cause = sheet.unscored[-1]
        warn(one_line(f"crab: {agent} could not answer, and those games are not scored: {cause}"))
        raise typer.Exit(1)
    if broken := sheet.always_forfeited():
        warn(f"crab: every game was forfeited by {one_line(', '.join(broken))}")
        raise typer.Exit(1)


def _play(
    benchmark: Benchmark,
    sheet: Scoresheet,
    pool: Workers,
    journal: Journal,
    earlier: Iterable[Played],
    keep_replay: Callable[[Played], None],
) -> None:
    with batch.progress_bar("benchmarking") as progress:
        bars = {
            name: progress.add_task(one_line(Path(name).name), total=len(benchmark.seeds))
            for name in benchmark.players
        }

        def after_game(played: Played) -> None:
            journal.add(played)
            outcome = played.outcome
            progress.advance(bars[outcome.agent])
            if outcome.error:
                world = "A sealed world" if benchmark.sealed else f"Seed {outcome.seed}"
                progress.announce("setback", f"{world}: {outcome.error}")
            keep_replay(played)

        for played in earlier:
            sheet.add(played)
            progress.advance(bars[played.outcome.agent])
            keep_replay(played)
        sheet.play(pool, after_game)


def _close(journal: Journal, results: Results, benchmark: Benchmark) -> None:
    if not results.unplayed:
        journal.discard()
    elif journal.fault:
        warn(one_line(f"crab: --resume will not have all of these games: {journal.fault}"))
    elif results.unplayed < benchmark.games:
        warn("crab: to carry on, give the same command with --resume")


def _report(results: Results) -> bytes:
    from crab_training.benchmark.report import report  # only this loads matplotlib

    return report(results)
