"""`crab watch`: an agent or a replay playing in the window."""

from typing import Annotated

import typer

from crab_agents.agent_process import seat_in_process
from crab_agents.seating import seat_at
from crab_env.cli.options import (
    AGENT_HELP,
    LanguageOption,
    ScenarioOption,
    SeasOption,
    TrackOption,
    game_on_track,
    warn,
)
from crab_env.kit.errors import BadInputError
from crab_env.kit.storage.files import user_path
from crab_env.replays.sources import names_replay


def watch(
    agent: Annotated[str, typer.Argument(help=f"{AGENT_HELP} Or a replay's file or code.")],
    seed: Annotated[int | None, typer.Option(help="The world to play; 0 by default.")] = None,
    scenario: ScenarioOption = None,
    track: TrackOption = "classic",
    seas: SeasOption = None,
    follow: Annotated[
        bool, typer.Option("--follow", help="Keep up with a replay that is still being played.")
    ] = False,
    language: LanguageOption = None,
) -> None:
    """Watch an agent or a replay, verb by verb. Your saved game is left alone.

    Example: crab watch advisor --seed 3
    """
    from crab_env.play import following, opening  # loads pygame

    if not (follow or names_replay(agent)):
        with (
            seat_in_process(agent, game_on_track(seed or 0, scenario, track, seas)) as session,
            opening.open_game_window(seat_at, warn, language) as launcher,
        ):
            opening.watch_agent(launcher, session)
    elif (seed, scenario, track, seas) != (None, None, "classic", None):
        raise BadInputError(
            "a replay has a world of its own: leave out --seed, --scenario, --track and --seas"
        )
    elif follow:
        followed = following.follow(user_path(agent))
        with opening.open_game_window(seat_at, warn, language) as launcher:
            opening.watch_agent(launcher, followed)
    else:
        run = opening.verified_game(agent)
        with opening.open_game_window(seat_at, warn, language) as launcher:
            launcher.watch(run)
