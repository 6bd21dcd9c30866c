"""A round of versus cut into steps, for any of its seats: what the two versus envs share."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Self, SupportsIndex

import numpy as np

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError
from crab_env.routing.agents import STEP_TICKS, Entrant, seated
from crab_env.routing.envs.base import RENDER_SIZE, BoardEnv, Info, metadata
from crab_env.routing.levels import arenas
from crab_env.routing.levels.level import Level
from crab_env.routing.match import Round
from crab_env.routing.players import Player, bot, play
from crab_env.routing.replays import MOST_TICKS
from crab_env.routing.series import TEAMINGS, leads, teams_of
from crab_env.routing.sim.terrain import SEATS
from crab_env.routing.view import View, plane_names

REWARDS = ("lead", "score", "win")
POINTS = 100  # that make a reward of 1
MOST_STEP_TICKS = 300


class RoundsEnv(BoardEnv):
    def __init__(
        self,
        seats: int = 2,
        map: str | os.PathLike[str] | Level | None = None,
        teams: str = "solo",
        step_ticks: int = STEP_TICKS,
        round_ticks: int = arenas.ROUND,
        gull_period: int = arenas.GULL_PERIOD,
        reward: str = "lead",
        forecast: bool = True,
        render_mode: str | None = None,
        render_size: tuple[int, int] = RENDER_SIZE,
    ) -> None:
        super().__init__(render_mode, render_size)
        self._seats = checks.whole(seats, 2, SEATS, "seats")
        self._teams = teams_of(self._seats, teams)
        if checks.name(teams, TEAMINGS, "teams") != "solo" and len(self._teams) == self._seats:
            raise BadInputError(f"teams: {self._seats} seats cannot play as {teams}")
        self._map = arenas.open_map(map, self._seats)
        self._step_ticks = checks.whole(step_ticks, 1, MOST_STEP_TICKS, "step_ticks")
        self._round_ticks = checks.whole(round_ticks, 1, MOST_TICKS, "round_ticks")
        self._gull_period = checks.whole(gull_period, 0, MOST_TICKS, "gull_period")
        self._reward = checks.name(reward, REWARDS, "reward")
        self._forecast = checks.switch(forecast, "forecast")
        self.metadata = metadata(self._step_ticks)
        self.plane_names = plane_names(forecast)
        level = arenas.arena(self._map, self._seats)
        self._size = level.width, level.height
        self._views = [View(seat, self._teams, forecast) for seat in range(self._seats)]
        self._entrants: Mapping[int, Entrant] = {}
        self._players: list[Player] = []
        self._refused: set[int] = set()

    def _begin(self, seed: int, entrants: Mapping[int, Entrant]) -> None:
        """The seats with no entrant are the caller's."""
        board = arenas.board(self._map, self._seats, seed, self._round_ticks, self._gull_period)
        self._round = Round(board)
        self._entrants = entrants
        self._players = [
            seated(entrant, board, seat, self._teams, self._step_ticks)
            for seat, entrant in entrants.items()
        ]
        self._names = [_name(entrants.get(seat), seat) for seat in range(self._seats)]
        self._refused = set()
        self._show()

    def _step(self, actions: Mapping[int, SupportsIndex]) -> list[float]:
        """Gives each seat's reward."""
        round, before = self.round, self._standings()
        moves = {seat: self._views[seat].move(round.board, each) for seat, each in actions.items()}
        self._refused = {
            seat for seat, move in sorted(moves.items()) if move and not round.take(seat, move)
        }
        for ticks in self._frame_ticks(self._step_ticks):
            play(round, self._players, ticks)
            self._show()
        return [now - then for now, then in zip(self._standings(), before, strict=True)]

    def _standings(self) -> list[float]:
        """By seat. A reward is the change in it."""
        scores = self.board.scores
        if self._reward == "score":
            return [sum(scores[seat] for seat in each.team) / POINTS for each in self._views]
        if self._reward == "lead":
            return [lead / POINTS for lead in leads(scores, self._teams)]
        return [float(np.sign(lead) * self.board.over) for lead in leads(scores, self._teams)]

    def _info(self, seat: int) -> Info:
        board = self.board
        lead = leads(board.scores, self._teams)[seat]
        return {
            "action_mask": self._views[seat].mask(board).view(np.int8),
            "refused": seat in self._refused,
            "is_success": board.over and lead > 0,
            "score": board.scores[seat],
            "lead": lead,
        }

    def fork(self, seed: int) -> Self:
        """The bots' luck is redrawn too."""
        twin = super().fork(seed)
        twin._players = [
            bot(entrant, twin.board, seat, self._teams) if isinstance(entrant, str) else player
            for (seat, entrant), player in zip(self._entrants.items(), twin._players, strict=True)
        ]
        return twin


def _name(entrant: Entrant | None, seat: int) -> str:
    if entrant is None:
        return f"seat_{seat}"
    return entrant if isinstance(entrant, str) else type(entrant).__name__
