"""Who wins a round, alone or in teams, and a series of rounds."""

from __future__ import annotations

from collections.abc import Sequence

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, quoted
from crab_env.routing.levels import arenas
from crab_env.routing.levels.level import Level
from crab_env.routing.sim.luck import seeded

TEAMINGS = ("solo", "pairs", "trios")
BEST_OF = (1, 3, 5)

Teams = tuple[tuple[int, ...], ...]  # the seats of each


def teams_of(seats: int, teaming: str = "solo") -> Teams:
    """Pairs need 4 or 6 seats, and trios 6. Any other count plays solo."""
    teaming = checks.name(teaming, TEAMINGS, "teams")
    if teaming == "pairs" and seats in (4, 6):
        return tuple((seat, seat + 1) for seat in range(0, seats, 2))
    if teaming == "trios" and seats == 6:
        return (0, 2, 4), (1, 3, 5)
    return tuple((seat,) for seat in range(seats))


def team_scores(scores: Sequence[int], teams: Teams) -> list[int]:
    return [sum(scores[seat] for seat in team) for team in teams]


def leads(scores: Sequence[int], teams: Teams) -> list[int]:
    """By seat: its team's points less those of the best other team."""
    totals = team_scores(scores, teams)
    *_, second, first = sorted(totals)
    by_seat = {seat: total for team, total in zip(teams, totals, strict=True) for seat in team}
    return [total - (second if total == first else first) for _, total in sorted(by_seat.items())]


def leader(totals: Sequence[int]) -> int | None:
    """The place of the single highest. A tie for first has none."""
    return totals.index(max(totals)) if totals.count(max(totals)) == 1 else None


class Series:
    """Rounds until a team has most of `best_of`, each on a new seed and the next map with room.

    while not series.over:
        board = Board(series.level(), paced=True)
        ...
        series.record(board.scores)
    """

    def __init__(
        self,
        seats: int = 2,
        best_of: int = 3,
        teams: str = "solo",
        seed: int = 0,
        first_map: str | Level = "lagoon",
        own_maps: Sequence[Level] = (),
        round: int = arenas.ROUND,
        gull_period: int = arenas.GULL_PERIOD,
    ) -> None:
        if best_of not in BEST_OF:
            raise BadInputError(f"best_of: expected 1, 3 or 5, not {quoted(best_of)}")
        self.seats = checks.whole(seats, 2, 6, "seats")
        self.best_of = best_of
        self.teams = teams_of(self.seats, teams)
        self.round = round
        self.gull_period = gull_period
        self.results: list[int | None] = []  # each round's winning team, or None for a draw

        if isinstance(first_map, str):
            first_map = checks.name(first_map, arenas.MAPS, "map")
        maps: list[str | Level] = [*arenas.MAPS, *own_maps]
        if first_map not in maps:
            maps.append(first_map)
        start = maps.index(first_map)
        self._maps = [each for each in maps[start:] + maps[:start] if arenas.has_room(each, seats)]
        luck = seeded(checks.whole(seed, 0, 2**64 - 1, "seed"))
        self._seeds = [seed, *(luck.draw() for _ in range(best_of - 1))]

    def level(self) -> Level:
        """The next round's."""
        self._refuse_if_over()
        played = len(self.results)
        map = self._maps[played % len(self._maps)]
        return arenas.arena(map, self.seats, self._seeds[played], self.round, self.gull_period)

    def record(self, scores: Sequence[int]) -> int | None:
        """Count a finished round, and give the place in `teams` of its winner."""
        self._refuse_if_over()
        self.results.append(leader(team_scores(scores, self.teams)))
        return self.results[-1]

    @property
    def wins(self) -> list[int]:
        return [self.results.count(team) for team in range(len(self.teams))]

    @property
    def over(self) -> bool:
        return len(self.results) == self.best_of or max(self.wins) > self.best_of // 2

    @property
    def winner(self) -> int | None:
        """The team that has taken the series. None until it is over, and for a draw."""
        return leader(self.wins) if self.over else None

    def _refuse_if_over(self) -> None:
        if self.over:
            raise BadInputError("the series is over")
