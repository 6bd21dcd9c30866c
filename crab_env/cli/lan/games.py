"""The two games, as the `crab lan` commands open them, and the options that those share."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from crab_env.cli.options import warn
from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.net.game import LanGame
from crab_env.kit.net.messages import plain

if TYPE_CHECKING:
    from crab_env.kit.lobby.party import Side

GAMES = ("crabminer", "routing")

NameOption = Annotated[str | None, typer.Option(help="What the others see you as.")]
ReplaysOption = Annotated[
    Path | None, typer.Option(help="Keep replays here, and not in the game's library.")
]
PassphraseOption = Annotated[
    str, typer.Option(help="The game's passphrase.", envvar="CRAB_PASSPHRASE", show_default=False)
]
BindOption = Annotated[str, typer.Option(help="Use only the interface with this IPv4 address.")]


def checked_text(text: str, longest: int, where: str) -> str:
    if not 0 < len(clean := plain(text, longest + 1)) <= longest:
        raise BadInputError(f"{where}: expected 1 to {longest} characters, not {quoted(text)}")
    return clean


def lan_game(name: str, agents: list[str]) -> LanGame:
    """Raises `BadInputError` if one of the agents cannot be loaded."""
    if name == "routing":
        from crab_agents import routing
        from crab_agents.routing.seating import NamedPlayer
        from crab_env.routing.lan import Routing

        for agent in agents:
            routing.load_agent(agent)
        return Routing(NamedPlayer)

    from crab_agents.registry import load_agent
    from crab_agents.seating import seat_at
    from crab_env.play.lan.race import Crabminer

    for agent in agents:
        load_agent(agent)
    return Crabminer(seat_at)


@contextmanager
def window(name: str) -> Iterator[Side]:
    """Open the game's window. It runs, once the block has put the lobby in it, until closed."""
    from crab_agents.seating import seat_at
    from crab_env.play.lan.side import CrabminerSide
    from crab_env.play.opening import open_game_window
    from crab_env.title.opening import open_games

    if name == "routing":
        with open_games(warn, seat_at) as games:
            launcher = games.open_routing()
            launcher.home()
            yield launcher.lan_side()
    else:
        with open_game_window(seat_at, warn) as miner:
            yield CrabminerSide(miner)
