"""`crab routing play`: the game, in a window."""

from typing import Annotated

import typer

from crab_env.cli.options import LanguageOption, warn
from crab_env.cli.routing.sources import noted, one_source
from crab_env.kit.errors import BadInputError
from crab_env.routing.levels import arenas
from crab_env.routing.levels.level import Level
from crab_env.routing.replays import open_shared

SOURCE_HELP = "A level or a round to open: its file or its code."


def play(
    source: Annotated[list[str] | None, typer.Argument(help=SOURCE_HELP)] = None,
    daily: Annotated[bool, typer.Option("--daily", help="Play today's arena.")] = False,
    language: LanguageOption = None,
) -> None:
    """Play Crab Routing: puzzles, versus for up to six, and the editor.

    Example: crab routing play --daily
    """
    from crab_env.routing.play.profile.sitting import Sitting  # both load pygame
    from crab_env.title.opening import open_games

    if source and daily:
        raise BadInputError("--daily has a beach of its own, so it cannot go with a file or a code")
    shared = open_shared(one_source(source)) if source else None
    if isinstance(shared, Level):
        noted(shared)
    elif shared:
        shared.verify()
    with open_games(warn, language=language, greeting=True) as games:
        launcher = games.open_routing()
        launcher.home()
        if daily:
            launcher.play(Sitting.daily(arenas.today()))
        elif shared:
            launcher.open_shared(shared)
