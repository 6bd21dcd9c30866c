"""A board as the kit's `Match` plays it."""

from __future__ import annotations

from operator import index

from crab_env.routing.sim import Board

Input = tuple[int, int, str]  # x, y and a verb
Action = tuple[int, int, int, int, str]  # the tick and the seat, then an input


class Round:
    """A round of versus, or a puzzle's run, and every action taken in it. Give it a new board.

    A puzzle's posts are taken from seat 0 before the first tick, any number of them. In an arena
    a seat has one action a tick, which waits for that tick, where the seats take turns to go first.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.actions: list[Action] = []
        self._waiting: dict[int, tuple[int, int, int, str]] = {}  # by seat

    @property
    def ticks(self) -> int:
        return self.board.ticks

    @property
    def over(self) -> bool:
        return self.board.over

    def take(self, seat: int, given: Input, /) -> bool:
        board = self.board
        x, y, verb = given
        action = index(seat), index(x), index(y), verb
        if board.level.kind == "puzzle":
            if seat != 0 or board.ticks or not board.place(*action):
                return False
        elif seat in self._waiting or not board.allows(*action):
            return False
        else:
            self._waiting[seat] = action
        self.actions.append((board.ticks, *action))
        return True

    def advance(self, ticks: int, /) -> None:
        board = self.board
        stop = board.ticks + ticks
        if board.level.kind == "puzzle":
            while board.ticks < stop and not board.over:
                board.tick()
        elif ticks:
            board.tick(self._waiting.values())
            self._waiting.clear()
            board.advance(ticks - 1)
