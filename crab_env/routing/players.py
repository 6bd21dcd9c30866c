"""Seating bots and agents at a board: in a match, or with no clock."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from crab_env.kit import checks
from crab_env.kit.match.sources import FOREVER, Turn
from crab_env.routing.lookahead import Lookahead
from crab_env.routing.match import Input, Round
from crab_env.routing.series import Teams
from crab_env.routing.sim import Board
from crab_env.routing.sim.bots import Bot
from crab_env.routing.sim.terrain import HEADINGS

BOTS = ("idle", "random", "easy", "normal", "fierce", "lookahead")  # the weakest first


class Player(Protocol):
    """A bot, or an agent in its seat."""

    @property
    def seat(self) -> int: ...

    def next_turn(self, tick: int, /) -> int:
        """The first tick from this one on at which it chooses."""

    def choose(self, board: Board, /) -> Input | None: ...


def team_of(seat: int, teams: Teams) -> tuple[int, ...]:
    return next((team for team in teams if seat in team), (seat,))


def bot(name: str, board: Board, seat: int, teams: Teams = ()) -> Player:
    """One of `BOTS`. It keeps no memory, so it plays alike on any machine, whenever it joins."""
    name = checks.name(name, BOTS, "bot")
    seat = checks.whole(seat, 0, board.seats - 1, "seat")
    if name == "idle":
        return _Idle(seat)
    if name == "random":
        return _Random(seat, board.seed)
    if name == "lookahead":
        return Lookahead(seat, board.seed, team_of(seat, teams))
    return Bot(name, seat, board.seed, team_of(seat, teams))


class _Idle:
    def __init__(self, seat: int) -> None:
        self.seat = seat

    def next_turn(self, tick: int) -> int:
        return FOREVER

    def choose(self, board: Board) -> None:
        return None


class _Random:
    """Places anywhere that it may, as often as `fierce` thinks."""

    def __init__(self, seat: int, seed: int) -> None:
        self.seat = seat
        self._fierce = Bot("fierce", seat, seed)

    def next_turn(self, tick: int) -> int:
        return self._fierce.next_turn(tick)

    def choose(self, board: Board) -> Input | None:
        tiles = [tile for tile, free in enumerate(board.placeable(self.seat)) if free]
        if not tiles:
            return None
        dice, heading = divmod(self._fierce.dice(board.ticks), len(HEADINGS))
        y, x = divmod(tiles[dice % len(tiles)], board.width)
        return x, y, HEADINGS[heading]


class PlayerSource:
    """A player as the source of a contestant's inputs in a `Match`."""

    def __init__(self, player: Player, board: Board) -> None:
        self._player = player
        self._board = board
        self._chose_at = -1

    def poll(self, tick: int) -> Turn[Input]:
        move = None
        if tick != self._chose_at and self._player.next_turn(tick) == tick:
            self._chose_at = tick
            move = self._player.choose(self._board)
        return Turn([move] if move else [], self._player.next_turn(tick + 1))


def play(round: Round, players: Sequence[Player], ticks: int | None = None) -> None:
    """Run this many ticks, or the rest of the round, just as a `Match` would."""
    board = round.board
    end = board.length if ticks is None else min(board.ticks + ticks, board.length)
    turns = [player.next_turn(board.ticks) for player in players]
    while (now := board.ticks) < end:
        for place, player in enumerate(players):
            if turns[place] == now:
                if move := player.choose(board):
                    round.take(player.seat, move)
                turns[place] = player.next_turn(now + 1)
        round.advance(min([end, *turns]) - now)
