"""Pictures of a board for the envs' render modes, and for `crab routing shot`."""

from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import NDArray

from crab_env.kit.match import Match
from crab_env.kit.ui.widgets.theme import scale_for
from crab_env.kit.window.display import OPENING_SIZE, scale_in
from crab_env.kit.window.guest import open_for_env
from crab_env.kit.window.pictures import rgb_array
from crab_env.routing.match import Input
from crab_env.routing.render.frame import WINDOW_TITLE, RoundFrame
from crab_env.routing.series import Teams
from crab_env.routing.sim import Board
from crab_env.routing.sim.state import TICKS_PER_SECOND


class Viewer:
    """Draws into a window, or if `window` is false into arrays, which needs no display."""

    def __init__(self, window: bool, size: tuple[int, int] = OPENING_SIZE) -> None:
        self._size = size
        self._window = open_for_env(WINDOW_TITLE, size) if window else None
        self._clock = pygame.Clock()
        self._frame: RoundFrame | None = None
        self._seen = 0  # the tick

    def frame(
        self, board: Board, names: Sequence[str] = (), teams: Teams = ()
    ) -> NDArray[np.uint8]:
        """The board as rows of RGB pixels."""
        self._follow(board, names, teams).gui.invalidate()
        return rgb_array(self._size, self._draw)

    def _draw(self, surface: pygame.Surface, scale: float | None = None) -> None:
        """The board that was last followed."""
        if self._frame is not None:
            self._frame.fit(surface.size, scale or scale_for(surface.size))
            self._frame.draw(surface)

    def show(self, board: Board, names: Sequence[str] = (), teams: Teams = ()) -> None:
        """Draw a frame in the window, no sooner than the ticks since the last would take.

        Closing the window ends the drawing, and the waiting.
        """
        if self._window is None:
            return
        self._window.events()
        if (window := self._window.window()) is None:
            return
        ticks = board.ticks - self._seen if self._frame and self._frame.board is board else 0
        self._follow(board, names, teams)
        self._draw(window.get_surface(), scale_in(window))
        self._clock.tick(TICKS_PER_SECOND / min(ticks, TICKS_PER_SECOND) if ticks > 0 else 0)
        window.flip()

    def _follow(self, board: Board, names: Sequence[str] = (), teams: Teams = ()) -> RoundFrame:
        """Bring the view up to the board's tick, without drawing."""
        if self._frame is None or self._frame.board is not board:
            self._frame, self._seen = RoundFrame(board, names, teams), board.ticks
        self._frame.update(int(board.ticks - self._seen) / TICKS_PER_SECOND, speed=0)
        self._seen = board.ticks
        return self._frame

    def close(self) -> None:
        if self._window is not None:
            self._window.close()
        self._window = self._frame = None


def photograph(
    board: Board, match: Match[Input], teams: Teams, tick: int, size: tuple[int, int]
) -> pygame.Surface:
    """Run the board's match to this tick, or as far as it goes, watching all the way."""
    frame = RoundFrame(board, [each.name for each in match.contestants], teams)
    frame.update(0)
    while board.ticks < tick and not board.over and not match.awaited:
        match.advance(1)
        frame.update(1 / TICKS_PER_SECOND)
    surface = pygame.Surface(size, depth=32)
    frame.fit(size, scale_for(size))
    frame.draw(surface)
    return surface
