"""What a game supplies, to be played on a LAN."""

from collections.abc import Collection
from pathlib import Path
from typing import Any, Protocol

from crab_env.kit.match import Simulation, Source
from crab_env.kit.net.messages import Earlier, Setup, Start


class World(Simulation[Any], Protocol):
    """One round. The host has one, and so has everyone else."""

    def read(self, sent: object, /) -> Any:
        """An input from its JSON. Raises `ValueError` for what no player could ever give."""

    def ready(self, seat: int, given: Any, /) -> bool:
        """False while an input is only early, as when the network has bunched it with the last."""

    def done(self, seat: int, /) -> bool:
        """Whether a seat has nothing left to play, so that nobody need stand in for it."""

    def player(self, agent: str, seat: int, /) -> Source[Any]:
        """Seat the named agent, at any moment."""

    def state_hash(self) -> str: ...

    def series(self) -> list[list[int]]:
        """The `earlier` of the round after this. Empty if that begins afresh."""

    def standings(self) -> list[str]:
        """The result, as lines for a terminal."""

    def replays(self, helped: Collection[int], /) -> dict[str, bytes]:
        """The round as it stands, by file name."""


class LanGame(Protocol):
    name: str
    rules: int  # the newest version, which everyone must share
    ticks_per_second: int
    hash_ticks: int  # between comparisons
    fewest_seats: int
    stand_in: str  # the agent that holds a seat while its player is away

    def check(self, setup: Setup, earlier: Earlier, /) -> None:
        """Raises `ValueError`."""

    def begin(self, start: Start, /) -> World:
        """Raises `ValueError`, with words for the host if the setup does not suit the seats."""

    def library(self) -> Path:
        """Where replays are kept."""
