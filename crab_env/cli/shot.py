"""`crab shot`: a picture of a game, with no display."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from crab_agents.seating import seat_agent
from crab_env.cli.options import AGENT_HELP, ScenarioOption, checked_seed
from crab_env.kit import checks
from crab_env.kit.storage.outputs import write_output
from crab_env.scenarios.loading import MOST_MINUTES

TAB_HELP = "crew, build, tech, ledger or view, or a page of one, such as workday or money."


def shot(
    out: Annotated[Path, typer.Option(help="The PNG file to write.")] = Path("crabminer.png"),
    seed: Annotated[int, typer.Option(help="The world to play.")] = 0,
    agent: Annotated[str, typer.Option(help=AGENT_HELP)] = "advisor",
    minute: Annotated[float, typer.Option(help="How far into the game.")] = 0.5,
    size: Annotated[str, typer.Option(help="WxH, from 960x540 to 7680x4320.")] = "1280x720",
    tab: Annotated[str, typer.Option(help=TAB_HELP)] = "crew",
    whole: Annotated[bool, typer.Option("--whole", help="Show all of the field, small.")] = False,
    scenario: ScenarioOption = None,
    atlas: Annotated[bool, typer.Option("--atlas", help="Draw every animation instead.")] = False,
) -> None:
    """Save a picture of an agent's game.

    Example: crab shot --minute 18 --tab ledger --out late.png
    """
    from crab_env.play import screenshot  # both load pygame
    from crab_env.render.crabs.atlas import draw_atlas

    if atlas:
        picture, count = draw_atlas()
    else:
        minute = checks.number(minute, 0, MOST_MINUTES, "--minute")
        pixels = screenshot.parse_size(size)
        session = seat_agent(agent, checked_seed(seed), scenario, minute)
        picture = screenshot.photograph(session, minute, pixels, tab, whole)
    write_output(out, screenshot.to_png(picture))
    typer.echo(f"Wrote {out}")
    if atlas:
        typer.echo(f"{count} animations")
