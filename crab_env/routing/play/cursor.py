"""A person's cursor, moved by keys, a gamepad or the mouse."""

import math
from collections import deque
from collections.abc import Callable, Collection
from typing import Final

from crab_env.kit.match import Turn
from crab_env.kit.ui.paint import Point
from crab_env.routing.match import Input
from crab_env.routing.play.commands import Gesture
from crab_env.routing.play.profile.settings import Settings
from crab_env.routing.render.beach import Cursor
from crab_env.routing.sim import Board
from crab_env.routing.sim.terrain import HEADINGS, step_x, step_y

FLICK: Final = 0.3  # tiles that the mouse is dragged to aim a post
NUDGE: Final = 0.5  # tiles; a mouse that is bumped less leaves the cursor to the keys
MOST_WAITING: Final = 3  # moves


class SeatCursor:
    """Gives `act` each post that its person plants or pulls up. `board` may be replaced."""

    def __init__(self, seat: int, board: Board, act: Callable[[Input], object]) -> None:
        self.seat, self.board, self._act = seat, board, act
        x, y = board.cursor(seat) or board.castle(seat) or (board.width // 2, board.height // 2)
        self.x: int = x
        self.y: int = y
        self._heading = 0  # that it last moved in
        self._repeats: dict[int, float] = {}  # by heading, the seconds it has been held
        self._aim: int | None = None  # the heading that the mouse would plant
        self._pressed: Point | None = None
        self._following = False  # the mouse
        self._rest: Point | None = None  # where the mouse has lain since it was last followed

    def shown(self) -> Cursor:
        post = self.board.post_at(self.x, self.y)
        free = post.seat == self.seat if post else self._on_sand()
        same = post is not None and post.heading == self._aim
        return Cursor(self.seat, self.x, self.y, self._aim if free and not same else None)

    def _on_sand(self) -> bool:
        board = self.board
        return board.terrain.holds(self.x, self.y) and board.glyph(self.x, self.y) == "."

    def perform(self, gesture: Gesture) -> None:
        if gesture.kind == "move":
            self._repeats[gesture.heading] = 0.0
            self._step(gesture.heading)
        elif gesture.kind == "plant":
            self._plant(gesture.heading)
        elif gesture.kind == "remove":
            self._act((self.x, self.y, "X"))
        else:
            post = self.board.post_at(self.x, self.y)
            self._plant((post.heading + 1) % len(HEADINGS) if post else self._heading)

    def update(self, dt: float, held: Collection[Gesture], settings: Settings) -> None:
        """A key that is held moves it on."""
        self._repeats = {
            heading: seconds + dt
            for heading, seconds in self._repeats.items()
            if Gesture("move", heading) in held
        }
        for heading in self._repeats:
            while self._repeats[heading] >= settings.cursor_delay:
                self._repeats[heading] -= settings.cursor_repeat
                self._step(heading)

    def point(self, place: Point | None) -> None:
        """Where the mouse is, in tiles. A post would point to the nearest side, or as dragged."""
        if place and not self._following:
            self._rest = self._rest or place
            self._following = math.dist(place, self._rest) >= NUDGE
        if not self._following:
            return
        if place and self._pressed:
            dx, dy = place[0] - self._pressed[0], place[1] - self._pressed[1]
            if max(abs(dx), abs(dy)) >= FLICK:
                self._aim = heading_of(dx, dy)
        elif place and self.board.terrain.holds(round(place[0]), round(place[1])):
            self.x, self.y = round(place[0]), round(place[1])
            self._aim = heading_of(place[0] - self.x, place[1] - self.y)
        else:
            self._aim = self._pressed = None

    def press(self, place: Point) -> None:
        self._pressed, self._following = None, True
        self.point(place)
        self._pressed = None if self._aim is None else place

    def release(self) -> None:
        if self._pressed and self._aim is not None:
            self._plant(self._aim)
        self._pressed = None

    def _plant(self, heading: int) -> None:
        self._act((self.x, self.y, HEADINGS[heading]))

    def _step(self, heading: int) -> None:
        board = self.board
        x, y = self.x + step_x(heading), self.y + step_y(heading)
        if board.terrain.wrap:
            x, y = x % board.width, y % board.height
        self.x, self.y = min(max(0, x), board.width - 1), min(max(0, y), board.height - 1)
        self._heading, self._aim, self._pressed = heading, None, None
        self._following, self._rest = False, None


def heading_of(dx: float, dy: float) -> int:
    across, down = "R" if dx > 0 else "L", "D" if dy > 0 else "U"
    return HEADINGS.index(across if abs(dx) > abs(dy) else down)


class Person:
    """A person's seat in a `Match`. A move that outruns the rules' cursor waits, and is not lost.

    `delay` is the ticks between the poll that gives a move and the tick that takes it.
    """

    def __init__(self, seat: int, board: Board, delay: int = 0) -> None:
        self.seat = seat
        self.cursor = SeatCursor(seat, board, self._give)
        self.waiting = deque[Input](maxlen=MOST_WAITING)
        self._board, self._delay = board, delay
        self._free_at = 0  # the tick by which the board has taken the last move

    def _give(self, move: Input) -> None:
        if self.waiting and self.waiting[-1][:2] == move[:2]:
            self.waiting.pop()  # a change of mind
        self.waiting.append(move)

    def poll(self, tick: int) -> Turn[Input]:
        board, moves = self._board, []
        if self.waiting and board.ticks >= self._free_at:
            x, y, _ = self.waiting[0]
            if not board.paced or board.cursor_wait(self.seat, x, y) <= self._delay:
                moves.append(self.waiting.popleft())
                self._free_at = board.ticks + self._delay + 1
        return Turn(moves, tick + 1)
