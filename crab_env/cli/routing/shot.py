"""`crab routing shot`: a picture of a round or a level, with no display."""

from pathlib import Path
from typing import Annotated

import typer

from crab_agents.routing.registry import inputs_of
from crab_env.cli.options import LanguageOption
from crab_env.cli.routing import showing
from crab_env.cli.routing.sources import noted, one_source
from crab_env.kit import checks, i18n
from crab_env.kit.errors import one_line
from crab_env.kit.match import Match
from crab_env.kit.storage.files import user_path
from crab_env.kit.storage.outputs import guard, write_output
from crab_env.kit.storage.share_codes import is_code
from crab_env.routing import Board, Replay, Round
from crab_env.routing.replays import MOST_TICKS, open_shared
from crab_env.routing.series import Teams, teams_of
from crab_env.routing.sim.state import TICKS_PER_SECOND

SOURCE_HELP = "A level or a replay, as a file or a code, in place of the agents' round."
SECOND_HELP = "How far into it: by default 60, or for a level 0. Its end comes first."


def shot(
    source: Annotated[list[str] | None, typer.Argument(help=SOURCE_HELP)] = None,
    out: Annotated[Path, typer.Option(help="A .png, .jpg or .webp to write.")] = Path(
        "routing.png"
    ),
    agent: Annotated[str | None, typer.Option(help=showing.AGENT_HELP)] = None,
    against: showing.AgainstOption = None,
    seats: showing.SeatsOption = None,
    map: showing.MapOption = None,
    seed: showing.SeedOption = None,
    second: Annotated[float | None, typer.Option(help=SECOND_HELP)] = None,
    size: Annotated[str, typer.Option(help="WxH, from 960x540 to 7680x4320.")] = "1280x720",
    language: LanguageOption = None,
) -> None:
    """Save a picture of a round between agents, of a replay, or of a level.

    Example: crab routing shot --seats 6 --second 160 --out surge.png
    """
    from crab_env.kit.window import pictures  # these load pygame
    from crab_env.routing.play.playback import playback, real_time
    from crab_env.routing.render.viewer import photograph

    named = one_source(source) if source else None
    inputs = [user_path(each) for each in (named, map) if each and not is_code(each)]
    inputs += [file for name in (agent, against) if name for file in inputs_of(name)]
    with guard([out], inputs), i18n.speaking(language):
        kind, pixels = pictures.format_for(out), pictures.parse_size(size)
        teams: Teams = ()
        usual = 60
        if named is None:
            played, contestants = showing.agents_round(agent or "fierce", against, seats, map, seed)
            match = Match(played, contestants, real_time())
        else:
            why = "a level or a replay has a beach of its own"
            showing.refuse_options(
                why, agent=agent, against=against, seats=seats, map=map, seed=seed
            )
            if isinstance(shared := open_shared(named), Replay):
                teams = teams_of(shared.verify().board.seats, shared.teams)
                played, match = playback(shared)
            else:
                played, usual = Round(Board(noted(shared))), 0
                match = Match(played, [], real_time())
        most = MOST_TICKS / TICKS_PER_SECOND
        seconds = usual if second is None else checks.number(second, 0, most, "--second")
        picture = photograph(played.board, match, teams, round(seconds * TICKS_PER_SECOND), pixels)
        write_output(out, pictures.encode(picture, kind))
    typer.echo(one_line(f"Wrote {out}"))
