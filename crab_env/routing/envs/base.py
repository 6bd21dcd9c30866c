"""What all of Crab Routing's envs can do with the board in play: show it, copy it and keep it."""

from __future__ import annotations

import copy
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from crab_env.kit import checks
from crab_env.routing.match import Round
from crab_env.routing.replays import Replay
from crab_env.routing.series import Teams
from crab_env.routing.sim import Board
from crab_env.routing.sim.state import TICKS_PER_SECOND
from crab_env.routing.text import describe

if TYPE_CHECKING:
    from crab_env.routing.render.viewer import Viewer

RENDER_MODES = ["human", "rgb_array", "ansi"]
RENDER_SIZE = (1280, 720)

Info = dict[str, Any]


class BoardEnv:
    _teams: Teams = ()

    def __init__(self, render_mode: str | None, render_size: tuple[int, int]) -> None:
        self.render_mode = render_mode and checks.name(render_mode, RENDER_MODES, "render_mode")
        self.render_size = checks.picture_size(render_size, "render_size")
        self._round: Round | None = None
        self._names: list[str] = []  # by seat
        self._viewer: Viewer | None = None

    @property
    def round(self) -> Round:
        if self._round is None:
            raise ResetNeeded("there is no board until reset() is called")
        return self._round

    @property
    def board(self) -> Board:
        """The simulation itself, to read."""
        return self.round.board

    def stats(self) -> dict[str, Any]:
        return self.board.stats()

    def state_hash(self) -> str:
        return self.board.state_hash()

    def replay(self) -> Replay:
        """The episode so far."""
        return Replay.of(self.round, self._names)

    def clone(self) -> Self:
        """An independent env that plays this episode on identically, and draws nothing."""
        state = {**self.__getstate__(), "_round": self.round, "render_mode": None}
        twin = object.__new__(type(self))
        # Its next episode is its own: the generator would give away the world that comes next.
        vars(twin).update(copy.deepcopy(state | {"_np_random": None, "_np_random_seed": None}))
        return twin

    def fork(self, seed: int) -> Self:
        """A clone whose future luck is redrawn from `seed`, for looking ahead without peeking."""
        twin = self.clone()
        twin.round.board = self.board.fork(seed)
        return twin

    def render(self) -> str | NDArray[np.uint8] | None:
        if self.render_mode == "ansi":
            return describe(self.board)
        if self.render_mode == "rgb_array":
            return self._drawing().frame(self.board, self._names, self._teams)
        self._show()
        return None

    def _show(self) -> None:
        if self.render_mode == "human":
            self._drawing().show(self.board, self._names, self._teams)

    def _frame_ticks(self, ticks: int) -> list[int]:
        """These ticks, cut into frames if they are being watched."""
        return [1] * ticks if self.render_mode == "human" else [ticks]

    def _drawing(self) -> Viewer:
        if self._viewer is None:
            from crab_env.routing.render.viewer import Viewer  # only drawing loads pygame

            self._viewer = Viewer(self.render_mode == "human", self.render_size)
        return self._viewer

    def close(self) -> None:
        if self._viewer is not None:
            self._viewer.close()
            self._viewer = None

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_viewer": None}


def metadata(step_ticks: int) -> dict[str, Any]:
    """A video has a frame a step, so this rate plays it in real time."""
    return {"render_modes": RENDER_MODES, "render_fps": TICKS_PER_SECOND / step_ticks}
