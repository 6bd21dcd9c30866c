"""`crab routing bench`: duels between agents."""

from __future__ import annotations

import re
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from crab_agents.routing.registry import inputs_of
from crab_env.cli import batch
from crab_env.cli.options import warn
from crab_env.cli.routing.showing import AGENT_HELP
from crab_env.kit.errors import one_line
from crab_env.kit.storage.files import user_path
from crab_env.kit.storage.outputs import guard
from crab_env.routing import Replay
from crab_env.routing.levels.arenas import MAPS
from crab_training import text_tables, worlds
from crab_training.routing import tables
from crab_training.routing.benchmark import DuelResults, Duels
from crab_training.routing.duels import Played

LONGEST_STEM = 30  # characters of each name, in a replay's


def bench(
    agents: Annotated[list[str], typer.Argument(help=AGENT_HELP, metavar="AGENT...")],
    against: Annotated[str, typer.Option(help="The agent that each one meets.")] = "fierce",
    seeds: Annotated[int, typer.Option(help="How many arenas. Each is two duels.")] = 50,
    first_seed: Annotated[
        int, typer.Option(help="Test worlds start at 0, and validation worlds at 1000000.")
    ] = 0,
    map: Annotated[str, typer.Option(help=f"{', '.join(MAPS)}, or a level file.")] = "middle",
    round_robin: Annotated[
        bool, typer.Option("--round-robin", help="They all meet each other too.")
    ] = False,
    jobs: batch.JobsOption = None,
    ray: batch.RayOption = None,
    json: Annotated[Path | None, typer.Option(help="Write every figure to this file.")] = None,
    csv: Annotated[Path | None, typer.Option(help="Write a row a duel to this file.")] = None,
    replays: Annotated[Path | None, typer.Option(help="Write each duel to this folder.")] = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown tables.")] = False,
) -> None:
    """Duel agents on the same arenas, each from both seats, and rate them.

    Example: crab routing bench learned my_agent.py:Mine --against fierce --seeds 500
    """
    arenas = worlds.counted(first_seed, seeds)
    formats = [(json, DuelResults.to_json), (csv, DuelResults.to_csv)]
    outputs = [(path, encode) for path, encode in formats if path]
    inputs = [file for name in (*agents, against) for file in inputs_of(name)]
    inputs += [] if map in MAPS else [user_path(map)]

    def put_away() -> None:
        results = duels.results()
        if not results.episodes:
            return
        for path, encode in outputs:
            keeper.write(path, partial(encode, results))
        if markdown:
            print(text_tables.markdown(tables.sheets(results), tables.remarks(results)))
        else:
            text_tables.show(tables.sheets(results), tables.remarks(results))

    def after_duel(played: Played) -> None:
        outcome, replay = played
        progress.advance(bars[outcome.agent, outcome.against])
        if outcome.error:
            progress.announce("setback", f"Seed {outcome.seed}: {outcome.error}")
        if replays and replay:
            keeper.write(replays / _file_name(replay), replay.contents)

    with guard([path for path, _ in outputs], inputs, [replays]):
        duels, keeper = Duels(agents, arenas, against, map, round_robin), batch.Keeper()
        workers = batch.open_workers(jobs, duels.games, ray)
        with (
            keeper.finally_calling(put_away),
            workers as pool,
            batch.progress_bar("benchmarking") as progress,
        ):
            bars = {pair: progress.add_task(_title(pair), total=2 * seeds) for pair in duels.pairs}
            results = duels.run(pool, after_duel, replays is not None)
    if any(row.forfeits == row.duels for row in results.standings):
        warn("crab: every duel of a pair was forfeited")
        raise typer.Exit(1)


def _title(pair: tuple[str, str]) -> str:
    return one_line(" v ".join(Path(name).name for name in pair))


def _file_name(replay: Replay) -> str:
    names = (re.sub(r"\W+", "-", name).strip("-")[-LONGEST_STEM:] for name in replay.players)
    return f"{'-v-'.join(names)}-seed-{replay.seed}-{replay.seal[:8]}.json"
