"""`crab mcp`: the text game, for any client of the Model Context Protocol."""

from __future__ import annotations

from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

import typer

from crab_env.cli.options import ScenarioOption, SeasOption, TrackOption, game_on_track
from crab_env.kit import extras
from crab_env.kit.processes import start_python
from crab_env.kit.storage.files import user_path
from crab_env.kit.storage.outputs import guard
from crab_env.replays.library import library


def mcp(
    track: TrackOption = "sprint",
    seas: SeasOption = None,
    scenario: ScenarioOption = None,
    seed: Annotated[int | None, typer.Option(help="By default, a new world each game.")] = None,
    replays: Annotated[
        Path | None, typer.Option(help="Keep games here.", show_default="the game's library")
    ] = None,
    player: Annotated[str, typer.Option(help="The name on the replays.")] = "mcp",
    watch: Annotated[bool, typer.Option("--watch", help="Show each game in a window.")] = False,
) -> None:
    """Serve the text game to a language model, on standard input and output.

    Example: crab mcp --track seas --watch
    """
    extras.require("llm", "crab mcp", "mcp")
    game_on_track(seed or 0, scenario, track, seas)  # a slip is the user's to hear of
    from crab_env.llm.mcp_server import Defaults, Games, serve

    folder = user_path(replays or library()).absolute()
    with guard([], folders=[folder]), closing(ExitStack()) as window:

        def on_start(path: Path) -> None:
            if watch:
                window.close()
                arguments = ["crab", "watch", str(path), "--follow"]
                code = f"import sys, crab_env.cli as c; sys.argv = {arguments!a}; c.main()"
                window.callback(window.enter_context(start_python(code)).terminate)

        serve(Games(Defaults(track, seas, scenario, seed), folder, player, on_start))
