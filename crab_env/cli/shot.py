"""`crab shot`: a picture of a game, with no display."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from crab_agents.agent_process import seat_apart
from crab_agents.registry import inputs_of
from crab_env.cli.options import (
    AGENT_HELP,
    LanguageOption,
    ScenarioOption,
    SeasOption,
    TrackOption,
    game_on_track,
    scenario_inputs,
)
from crab_env.kit import checks, i18n
from crab_env.kit.errors import one_line
from crab_env.kit.storage.outputs import guard, write_output
from crab_env.scenarios.fields import MOST_MINUTES

TAB_HELP = "crew, build, tech, ledger or view, or a page of one, such as workday or money."


def shot(
    out: Annotated[Path, typer.Option(help="A .png, .jpg or .webp to write.")] = Path(
        "crabminer.png"
    ),
    seed: Annotated[int, typer.Option(help="The world to play.")] = 0,
    agent: Annotated[str, typer.Option(help=AGENT_HELP)] = "advisor",
    minute: Annotated[float, typer.Option(help="How far into the game.")] = 0.5,
    size: Annotated[str, typer.Option(help="WxH, from 960x540 to 7680x4320.")] = "1280x720",
    tab: Annotated[str, typer.Option(help=TAB_HELP)] = "crew",
    whole: Annotated[
        bool, typer.Option("--whole", help="Dock the panel beside the field.")
    ] = False,
    scenario: ScenarioOption = None,
    track: TrackOption = "classic",
    seas: SeasOption = None,
    atlas: Annotated[bool, typer.Option("--atlas", help="Draw every animation instead.")] = False,
    language: LanguageOption = None,
) -> None:
    """Save a picture of an agent's game.

    Example: crab shot --minute 18 --tab ledger --out late.png
    """
    from crab_env.kit.window import pictures  # these load pygame
    from crab_env.play import screenshot
    from crab_env.render.crabs.atlas import draw_atlas

    with guard([out], [*scenario_inputs(scenario), *inputs_of(agent)]), i18n.speaking(language):
        kind = pictures.format_for(out)
        if atlas:
            picture, count = draw_atlas()
        else:
            minute = checks.number(minute, 0, MOST_MINUTES, "--minute")
            pixels = pictures.parse_size(size)
            game = game_on_track(seed, scenario, track, seas)
            session = seat_apart(agent, game, minute)
            picture = screenshot.photograph(session, minute, pixels, tab, whole)
        write_output(out, pictures.encode(picture, kind))
    typer.echo(one_line(f"Wrote {out}"))
    if atlas:
        typer.echo(f"{count} animations")
