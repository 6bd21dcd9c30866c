"""The two games, as the `crab lan` commands open them, and the options that those share."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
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


def lan_game(name: str) -> LanGame:
    from crab_agents.routing.seating import NamedPlayer
    from crab_agents.seating import seat_at
    from crab_env.play.lan.race import Crabminer
    from crab_env.routing.lan import Routing

    return Routing(NamedPlayer) if name == "routing" else Crabminer(seat_at)


def check_agent(agent: str, game: str) -> None:
    """Load it before it takes a seat. The course is not known yet, so any track will do."""
    from crab_agents import load_agent, routing
    from crab_env.scenarios.tracks import TRACKS

    if game == "routing":
        routing.load_agent(agent)
        return
    first, *others = TRACKS
    for track in others:
        with suppress(BadInputError):
            load_agent(agent, track)
            return
    load_agent(agent, first)


@contextmanager
def window(name: str, language: str | None) -> Iterator[Side]:
    """Open the game's window. It runs, once the block has put the lobby in it, until closed."""
    from crab_agents.seating import seat_at
    from crab_env.play.lan.side import CrabminerSide
    from crab_env.play.opening import open_game_window
    from crab_env.title.opening import open_games

    if name == "routing":
        with open_games(warn, seat_at, language) as games:
            launcher = games.open_routing()
            launcher.home()
            yield launcher.lan_side()
    else:
        with open_game_window(seat_at, warn, language) as miner:
            yield CrabminerSide(miner)
