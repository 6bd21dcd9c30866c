"""The bot `lookahead`, which tries the most promising posts on forks, and keeps the best."""

from __future__ import annotations

from collections.abc import Sequence

from crab_env.routing.match import Input
from crab_env.routing.sim import Board, forecast
from crab_env.routing.sim.bots import FIERCE, Bot
from crab_env.routing.sim.forecast import Forecast
from crab_env.routing.sim.terrain import HEADINGS

CANDIDATES = 4  # twice as many win no more often
HORIZON = 90  # ticks that a fork is run for. The forecast stands in for the rest
LEAST_STAKE = 16  # points: a gull is worth turning even at a poor castle, for the crabs it eats


class Lookahead:
    """It thinks as often as `fierce`. Its forks have their luck redrawn, and its rivals idle."""

    def __init__(self, seat: int, seed: int, team: Sequence[int]) -> None:
        self.seat = seat
        self._team = team
        self._team_bits = forecast.seat_bits(team)
        self._fierce = Bot("fierce", seat, seed, team)

    def next_turn(self, tick: int) -> int:
        return self._fierce.next_turn(tick)

    def choose(self, board: Board) -> Input | None:
        """If the best post is beyond its cursor's reach, it waits."""
        worths = self.weigh(board)
        best = max(worths, key=worths.__getitem__)
        return best if best and board.allows(self.seat, *best) else None

    def weigh(self, board: Board) -> dict[Input | None, float]:
        """The lead, in points, after a wait and after each candidate. All meet the same luck."""
        fork = board.fork(self._fierce.dice(board.ticks))
        moves = [None, *self._candidates(board)]
        return {move: self._lead_after(fork.clone(), move) for move in moves}

    def _candidates(self, board: Board) -> list[Input]:
        """The posts that the forecast likes best."""
        ours, theirs = _stakes(board, self.seat, self._team)
        gains: dict[int, int] = {}
        Forecast(board, self._team_bits, False).add_gains(gains, 1, -1)
        Forecast(board, self._team_bits, True).add_gains(gains, -ours, theirs)
        taken = {post.y * board.width + post.x for post in board.posts if post.seat != self.seat}
        useful = [post for post, gain in gains.items() if gain > 0 and post // 4 not in taken]
        best = [
            (post // 4 % board.width, post // 4 // board.width, HEADINGS[post % 4])
            for post in sorted(useful, key=gains.__getitem__, reverse=True)[:CANDIDATES]
        ]
        # Where no one post leads home, `fierce` still knows which way to start a crab.
        plain = self._fierce.choose(board)
        return [*best, plain] if plain and plain not in best else best

    def _lead_after(self, fork: Board, move: Input | None) -> float:
        end = fork.ticks + HORIZON
        if move:
            turns = -(-fork.cursor_wait(self.seat, *move[:2]) // FIERCE.window)
            fork.advance(min(turns * FIERCE.window, HORIZON))
            fork.place(self.seat, *move)
        fork.advance(end - fork.ticks)
        return outlook(fork, self.seat, self._team)


def outlook(board: Board, seat: int, team: Sequence[int]) -> float:
    """A team's points less everyone else's, with the crabs and gulls that are on their way."""
    lead = 2 * sum(board.scores[member] for member in team) - sum(board.scores)
    if board.over:
        return lead
    bits = forecast.seat_bits(team)
    crabs, gulls = (Forecast(board, bits, each, by_tile=False) for each in (False, True))
    ours, theirs = _stakes(board, seat, team)
    coming: int = crabs.home - crabs.rival + gulls.rival * theirs - gulls.home * ours
    return lead + coming / int(forecast.ONE)


def _stakes(board: Board, seat: int, team: Sequence[int]) -> tuple[int, int]:
    """What a raid would take from a seat's own castle, and from the leading rival's."""
    rivals = [score for other, score in enumerate(board.scores) if other not in team]
    return max(board.scores[seat] // 2, LEAST_STAKE), max(rivals, default=0) // 2
