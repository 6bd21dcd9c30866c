"""What an agent is, and how one is seated at a board."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, SupportsIndex

import numpy as np

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, quoted
from crab_env.routing.match import Input
from crab_env.routing.players import BOTS, Player, bot
from crab_env.routing.series import Teams
from crab_env.routing.sim import Board
from crab_env.routing.sim.bots import FIERCE
from crab_env.routing.view import Mask, Observation, View

STEP_TICKS = int(FIERCE.window)  # so that no agent wins by acting more often than the bots


class Agent(Protocol):
    """Any object with `act`. It may also have `reset(context)`, and `forecast = False`."""

    def act(self, observation: Observation, mask: Mask, /) -> SupportsIndex: ...


Entrant = str | Agent  # a bot's name, or an agent


@dataclass(frozen=True)
class Context:
    """What an agent's `reset` is given before each round."""

    view: View  # its seat, the planes' names, and actions to and from the board's own terms
    seed: int  # for the agent's own dice; it says nothing about the world
    fork: Callable[[], Board]  # the present board, with its future luck redrawn


class AgentPlayer:
    """An agent as a `Player`."""

    def __init__(
        self, agent: Agent, board: Board, seat: int, teams: Teams = (), step_ticks: int = STEP_TICKS
    ) -> None:
        self.seat = seat
        self.forks = 0
        self.refused = 0
        self._agent = agent
        self._board = board
        self._step_ticks = step_ticks
        self._view = View(seat, teams, getattr(agent, "forecast", True))
        self._seed = int(np.random.SeedSequence([board.seed, seat]).generate_state(1)[0])
        if hasattr(agent, "reset"):
            agent.reset(Context(self._view, self._seed, self._fork))

    def _fork(self) -> Board:
        self.forks += 1
        return self._board.fork(self.forks << 32 | self._seed)

    def next_turn(self, tick: int) -> int:
        return tick + -tick % self._step_ticks

    def choose(self, board: Board) -> Input | None:
        """An action that is not allowed is a wait. One outside the space raises."""
        self._board, view = board, self._view
        move = view.move(board, self._agent.act(view.observe(board), view.mask(board)))
        if move and not board.allows(self.seat, *move):
            self.refused += 1
            return None
        return move


def checked_entrant(entrant: Entrant, where: str) -> Entrant:
    if isinstance(entrant, str):
        return checks.name(entrant, BOTS, where)
    if isinstance(entrant, type) or not callable(getattr(entrant, "act", None)):
        raise BadInputError(
            f"{where}: expected a bot's name, or an object with act(observation, mask), "
            f"not {quoted(entrant)}"
        )
    return entrant


def seated(
    entrant: Entrant, board: Board, seat: int, teams: Teams = (), step_ticks: int = STEP_TICKS
) -> Player:
    if isinstance(entrant, str):
        return bot(entrant, board, seat, teams)
    return AgentPlayer(entrant, board, seat, teams, step_ticks)
