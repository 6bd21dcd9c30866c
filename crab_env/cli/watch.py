"""`crab watch`: an agent or a replay playing in the window."""

from typing import Annotated

import typer

from crab_env.cli.thinking_ahead import thinking_ahead
from crab_env.cli.windowed import (
    AGENT_HELP,
    ScenarioOption,
    checked_run,
    names_replay,
    open_lobby,
)
from crab_env.kit.errors import BadInputError


def watch(
    agent: Annotated[str, typer.Argument(help=f"{AGENT_HELP} Or a replay's file or code.")],
    seed: Annotated[int | None, typer.Option(help="The world to play; 0 by default.")] = None,
    scenario: ScenarioOption = None,
) -> None:
    """Watch an agent or a replay, verb by verb. Your saved game is left alone.

    Example: crab watch advisor --seed 3
    """
    from crab_env.play.watching import Watching

    if not names_replay(agent):
        with thinking_ahead(agent, seed or 0, scenario) as session, open_lobby() as lobby:
            lobby.app.push(Watching(lobby.app, session))
    elif seed is not None or scenario is not None:
        raise BadInputError("a replay has a world of its own: leave out --seed and --scenario")
    else:
        run = checked_run(agent)
        with open_lobby() as lobby:
            lobby.watch(run)
