"""A board from one seat: its observation, its mask, and what its actions mean."""

from __future__ import annotations

from typing import SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from crab_env.kit.envs import verb_index
from crab_env.routing.match import Input
from crab_env.routing.players import team_of
from crab_env.routing.series import Teams, teams_of
from crab_env.routing.sim import Board
from crab_env.routing.sim.forecast import seat_bits
from crab_env.routing.sim.layout import Layout
from crab_env.routing.sim.planes import (
    BOARD_PLANES,
    FORECAST,
    FORECAST_PLANES,
    ROUND_PLANES,
    Painter,
    mirrors,
    round_figures,
)
from crab_env.routing.sim.signposts import REMOVE, VERBS
from crab_env.routing.sim.terrain import SEATS

Observation = NDArray[np.float32]  # [plane, y, x]
Mask = NDArray[np.bool_]

PLANE_NAMES = [*BOARD_PLANES, *ROUND_PLANES, *FORECAST_PLANES]
WAIT = 0  # any other action is 1 + (verb * height + y) * width + x, in the seat's view

_ACROSS, _DOWN = str.maketrans("LR", "RL"), str.maketrans("UD", "DU")


def plane_names(forecast: bool) -> list[str]:
    return PLANE_NAMES[: None if forecast else FORECAST]


def observation_space(width: int, height: int, forecast: bool) -> spaces.Space[Observation]:
    return spaces.Box(0.0, 1.0, (len(plane_names(forecast)), height, width), np.float32)


def action_count(width: int, height: int) -> int:
    return 1 + len(VERBS) * width * height


class View:
    """Any board as one seat sees it. Its arrays are always fresh."""

    def __init__(self, seat: int, teams: Teams = (), forecast: bool = True) -> None:
        self.seat = seat
        self.forecast = forecast
        self.plane_names = plane_names(forecast)
        self.team = team_of(seat, teams)
        self._team_bits = seat_bits(self.team)
        self._teams = [seat_bits(team) for team in teams or teams_of(SEATS)]
        self._level: Layout | None = None  # whose terrain has been painted
        self._terrain: dict[tuple[bool, bool], Observation] = {}  # by its mirrors

    def observe(self, board: Board) -> Observation:
        planes = self._bare_terrain(board).copy()
        painter = self._painter(board, planes)
        painter.play()
        if self.forecast:
            painter.forecasts()
        figures = np.array(round_figures(board, self.seat, self._teams), np.float32)
        planes[len(BOARD_PLANES) : FORECAST] = figures[:, None, None]
        return planes

    def _bare_terrain(self, board: Board) -> Observation:
        if board.level is not self._level:
            self._level, self._terrain = board.level, {}
        key = mirrors(board, self.seat)
        if key not in self._terrain:
            shape = len(self.plane_names), board.height, board.width
            self._terrain[key] = np.zeros(shape, np.float32)
            self._painter(board, self._terrain[key]).terrain()
        return self._terrain[key]

    def _painter(self, board: Board, planes: Observation) -> Painter:
        return Painter(board, self.seat, self._team_bits, planes.reshape(-1).data)

    def mask(self, board: Board) -> Mask:
        across, down = mirrors(board, self.seat)
        width, height = board.width, board.height
        mask = np.zeros(action_count(width, height), np.bool_)
        mask[WAIT] = True
        verbs = mask[1:].reshape(-1, height, width)[:, :: -1 if down else 1, :: -1 if across else 1]
        placeable = np.frombuffer(board.placeable(self.seat), np.bool_).reshape(height, width)
        verbs[:REMOVE] = placeable
        for post in board.posts:
            verbs[REMOVE, post.y, post.x] = placeable[post.y, post.x]
        return mask

    def move(self, board: Board, action: SupportsIndex) -> Input | None:
        """An action in the board's own terms, or None for a wait. One outside the space raises."""
        number = verb_index(action, action_count(board.width, board.height))
        if number == WAIT:
            return None
        verb, tile = divmod(number - 1, board.width * board.height)
        return self._mirrored(board, tile % board.width, tile // board.width, VERBS[verb])

    def action(self, board: Board, move: Input | None) -> int:
        if move is None:
            return WAIT
        x, y, verb = self._mirrored(board, *move)
        return 1 + (VERBS.index(verb) * board.height + y) * board.width + x

    def _mirrored(self, board: Board, x: int, y: int, verb: str) -> Input:
        across, down = mirrors(board, self.seat)
        if across:
            x, verb = board.width - 1 - x, verb.translate(_ACROSS)
        if down:
            y, verb = board.height - 1 - y, verb.translate(_DOWN)
        return x, y, verb
