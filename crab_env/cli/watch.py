"""`crab watch`: an agent playing in the window."""

from typing import Annotated

import typer

from crab_env.cli.windowed import AGENT_HELP, ScenarioOption, open_app, seat_agent


def watch(
    agent: Annotated[str, typer.Argument(help=AGENT_HELP)],
    seed: Annotated[int, typer.Option(help="The world to play.")] = 0,
    scenario: ScenarioOption = None,
) -> None:
    """Watch an agent play, verb by verb. Your saved game is left alone.

    Example: crab watch advisor --seed 3
    """
    from crab_env.play.watching import Watching

    session = seat_agent(agent, seed, scenario)
    app, _notice = open_app()
    app.push(Watching(app, session))
    app.run()
