"""`crab play`: the game, in a window."""

from typing import Annotated

import typer

from crab_env.cli.windowed import ScenarioOption, checked_seed, open_app


def play(
    seed: Annotated[int | None, typer.Option(help="Start a new game on this world.")] = None,
    scenario: ScenarioOption = None,
    new: Annotated[bool, typer.Option("--new", help="Start a new game.")] = False,
) -> None:
    """Play Crabminer, carrying on from where you stopped.

    Starting a new game puts the one in progress on a shelf, which the ? button leads to.

    Example: crab play --seed 7
    """
    from contextlib import closing

    from crab_env.play.free_play import open_game, random_game
    from crab_env.play.saves import Saves
    from crab_env.scenarios import load_scenario
    from crab_env.sim import new_game

    start, fresh = load_scenario(scenario), None
    if seed is not None:
        fresh = new_game(checked_seed(seed), start)
    elif new or scenario is not None:
        fresh = random_game(start)
    app, notice = open_app()
    with closing(Saves()) as saves:
        screen = open_game(app, saves, fresh)
        if notice:
            screen.notify("⚠", notice)
        app.run()
        if saves.warning:
            typer.echo(saves.warning, err=True)
