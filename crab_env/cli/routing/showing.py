"""Agents at a board, as the command line is given them."""

from pathlib import Path
from typing import Annotated

import typer

from crab_agents.routing import BUILT_IN, load_agent
from crab_env.cli.routing.sources import level_from
from crab_env.kit import checks
from crab_env.kit.errors import BadInputError
from crab_env.kit.match import Contestant
from crab_env.kit.storage.files import user_path
from crab_env.kit.storage.share_codes import is_code
from crab_env.routing import Board, Round
from crab_env.routing.agents import seated
from crab_env.routing.levels import arenas
from crab_env.routing.match import Input
from crab_env.routing.players import PlayerSource

AGENT_HELP = f"{', '.join(BUILT_IN)}, a training folder, or file.py:Name."
AgainstOption = Annotated[
    str | None, typer.Option(help="Who has the other seats; fierce by default.")
]
SeatsOption = Annotated[int | None, typer.Option(help="From 2, the default, to 6.")]
MapOption = Annotated[
    str | None, typer.Option(help=f"{', '.join(arenas.MAPS)}, or a level's file or code.")
]
SeedOption = Annotated[int | None, typer.Option(help="The arena, and its luck; 0 by default.")]


def agents_round(
    agent: str, against: str | None, seats: int | None, map: str | None, seed: int | None
) -> tuple[Round, list[Contestant[Input]]]:
    seats = 2 if seats is None else seats
    if map is None:
        map = "middle" if seats <= arenas.CORNERS else "large"
    own = checks.spelling(map) not in arenas.MAPS and (is_code(map) or user_path(map).exists())
    level = arenas.arena(level_from([map]) if own else map, seats, seed or 0)
    board = Board(level, seed, paced=True)
    contestants, names = [], [agent, *[against or "fierce"] * (seats - 1)]
    for seat, name in enumerate(names):
        label = Path(name).name if names.count(name) == 1 else ""  # or else the seat's own name
        player = seated(load_agent(name), board, seat)
        contestants.append(Contestant[Input](label, PlayerSource(player, board)))
    return Round(board), contestants


def refuse_options(why: str, **options: object) -> None:
    if given := [f"--{name}" for name, value in options.items() if value is not None]:
        raise BadInputError(f"{why}: leave out {' and '.join(given)}")
