"""`crab bench`: agents' Tycoon times on the same worlds."""

from pathlib import Path
from typing import Annotated

import typer

from crab_env.cli.windowed import AGENT_HELP, ScenarioOption


def bench(
    agents: Annotated[list[str], typer.Argument(help=AGENT_HELP, metavar="AGENT...")],
    seeds: Annotated[int, typer.Option(help="How many worlds each agent plays.")] = 50,
    first_seed: Annotated[int, typer.Option(help="The first world's seed.")] = 0,
    jobs: Annotated[int, typer.Option(help="Processes to play in.")] = 1,
    scenario: ScenarioOption = None,
    json: Annotated[Path | None, typer.Option(help="Write every figure to this file.")] = None,
) -> None:
    """Time agents to Crab Tycoon, all on the same worlds.

    Example: crab bench advisor expert --seeds 200
    """
    import msgspec

    from crab_agents import load_agent
    from crab_training.games import play_all
    from crab_training.jobs import workers

    for agent in agents:
        load_agent(agent)
    with workers(jobs) as pool:
        games = play_all(agents, range(first_seed, first_seed + seeds), scenario, pool)
        outcomes = [game.outcome for game in games]
    for agent in agents:
        own = [outcome for outcome in outcomes if outcome.agent == agent]
        mean = sum(outcome.minutes for outcome in own) / seeds
        print(f"{agent}: won {sum(outcome.won for outcome in own)} of {seeds}, {mean:.2f} minutes")
    if json:
        json.write_bytes(msgspec.json.encode({"episodes": outcomes}))
