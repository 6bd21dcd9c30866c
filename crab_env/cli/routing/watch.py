"""`crab routing watch`: agents or a replay playing in the window."""

from typing import Annotated

import typer

from crab_env.cli.options import LanguageOption, warn
from crab_env.cli.routing import showing
from crab_env.kit.match import Match
from crab_env.kit.storage.share_codes import names_code
from crab_env.routing.replays import open_replay


def watch(
    agent: Annotated[str, typer.Argument(help=f"{showing.AGENT_HELP} Or a replay's file or code.")],
    against: showing.AgainstOption = None,
    seats: showing.SeatsOption = None,
    map: showing.MapOption = None,
    seed: showing.SeedOption = None,
    language: LanguageOption = None,
) -> None:
    """Watch an agent play a round from the first seat, or watch a replay.

    Example: crab routing watch lookahead --against fierce --seats 4
    """
    from crab_env.routing.play.playback import real_time  # these load pygame
    from crab_env.routing.play.watching import Watching
    from crab_env.title.opening import open_games

    if names_code(agent) or agent.lower().endswith((".json", ".txt")):
        why = "a replay has a beach and players of its own"
        showing.refuse_options(why, against=against, seats=seats, map=map, seed=seed)
        replay = open_replay(agent)
        replay.verify()
        with open_games(warn, language=language) as games:
            games.open_routing().watch(replay)
    else:
        played, contestants = showing.agents_round(agent, against, seats, map, seed)
        with open_games(warn, language=language) as games:
            match = Match(played, contestants, real_time())
            games.app.push(Watching(games.open_routing(), played, match))
