"""Versus as the kit's LAN plays it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from crab_env.kit.checks import spelling
from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import N_
from crab_env.kit.match import Source
from crab_env.kit.net.messages import Earlier, Setup, Start
from crab_env.routing.levels import arenas
from crab_env.routing.levels.level import Level
from crab_env.routing.match import Input, Round
from crab_env.routing.players import Player, PlayerSource, bot
from crab_env.routing.replays import MOST_TICKS, Replay, library
from crab_env.routing.series import Series, Teams, team_scores
from crab_env.routing.sim import Board
from crab_env.routing.sim.rules import RULES_VERSION
from crab_env.routing.sim.state import TICKS_PER_SECOND

#: Seats the named agent at a board. Raises `BadInputError`.
Seating = Callable[[str, Board, int, Teams], Player]

_Place = Annotated[int, msgspec.Meta(ge=0, le=254)]
_Input = tuple[_Place, _Place, Literal["U", "R", "D", "L", "X"]]


class Dials(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A series' setup."""

    map: str = "lagoon"
    level: str | None = None  # the text of a player's own map, in place of that
    round: Annotated[int, msgspec.Meta(ge=1, le=MOST_TICKS)] = arenas.ROUND
    gull_period: int = arenas.GULL_PERIOD
    teams: str = "solo"
    best_of: int = 1

    @classmethod
    def read(cls, setup: Setup) -> Dials:
        return msgspec.convert(setup, cls)

    def setup(self) -> Setup:
        return msgspec.structs.asdict(self)

    def first_map(self) -> str | Level:
        return self.map if self.level is None else Level.parse(self.level)

    def series(self, seats: int, seed: int, rounds: Sequence[list[int]] = ()) -> Series:
        """A built-in map that is too small gives way to the next. A player's own is refused."""
        first = self.first_map()
        if isinstance(first, Level) and not arenas.has_room(first, seats):
            raise BadInputError(N_("This map has too few castles for these players."))
        series = Series(
            seats, self.best_of, self.teams, seed, first, (), self.round, self.gull_period
        )
        for scores in rounds:
            series.record(scores)
        return series


class Versus(Round):
    def __init__(self, start: Start, seating: Seating) -> None:
        self.names, self._seating, self._earlier = start.names, seating, start.earlier
        self._dials, self._seed = Dials.read(start.setup), start.seed
        if any(len(scores) != len(self.names) for scores in self._earlier):
            raise ValueError("the series was played by other seats")
        self.before = self._standing(self._earlier)
        super().__init__(Board(self.before.level(), paced=True))

    def _standing(self, rounds: list[list[int]]) -> Series:
        return self._dials.series(len(self.names), self._seed, rounds)

    def _rounds(self) -> list[list[int]]:
        return [*self._earlier, self.board.scores[: len(self.names)]]

    def after(self) -> Series:
        """The series, with this round counted as it stands."""
        return self._standing(self._rounds())

    def series(self) -> list[list[int]]:
        return [] if self.after().over else self._rounds()

    def read(self, sent: object) -> Input:
        given: Input = msgspec.convert(sent, _Input)
        return given

    def ready(self, seat: int, given: Input) -> bool:
        x, y, _verb = given
        return not self.board.terrain.holds(x, y) or not self.board.cursor_wait(seat, x, y)

    def done(self, seat: int) -> bool:
        return self.over

    def player(self, agent: str, seat: int) -> Source[Input]:
        return PlayerSource(self._seating(agent, self.board, seat, self.before.teams), self.board)

    def state_hash(self) -> str:
        return self.board.state_hash()

    def standings(self) -> list[str]:
        series = self.after()
        totals = team_scores(self.board.scores, series.teams)
        lines = []
        for team in sorted(range(len(totals)), key=lambda team: -totals[team]):
            place = 1 + sum(total > totals[team] for total in totals)
            names = " and ".join(self.names[seat] for seat in series.teams[team])
            wins = f" (rounds won: {series.wins[team]})" if series.best_of > 1 else ""
            lines.append(f"{place}. {names} scored {totals[team]}{wins}")
        return lines

    def replay(self, helped: Collection[int]) -> Replay:
        names = [f"{name} 🤖" if seat in helped else name for seat, name in enumerate(self.names)]
        return Replay.of(self, names, spelling(self._dials.teams))

    def replays(self, helped: Collection[int]) -> dict[str, bytes]:
        replay = self.replay(helped)
        return {f"lan-seed-{self.board.seed}-{replay.seal[:8]}.json": replay.contents()}


class Routing:
    """The `LanGame`."""

    name = "routing"
    rules = RULES_VERSION
    ticks_per_second = TICKS_PER_SECOND
    hash_ticks = TICKS_PER_SECOND
    fewest_seats = 2
    stand_in = "normal"

    def __init__(self, seating: Seating = bot) -> None:
        self._seating = seating

    def check(self, setup: Setup, earlier: Earlier) -> None:
        seats = len(earlier[0]) if earlier else self.fewest_seats
        Dials.read(setup).series(seats, 0, earlier).level()

    def begin(self, start: Start) -> Versus:
        return Versus(start, self._seating)

    def library(self) -> Path:
        return library()
