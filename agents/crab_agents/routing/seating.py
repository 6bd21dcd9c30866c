"""A named agent at a board that someone else runs, as on a LAN."""

from __future__ import annotations

from crab_agents.agent_files import blamed
from crab_agents.routing.registry import load_agent
from crab_env.routing.agents import seated
from crab_env.routing.match import Input
from crab_env.routing.series import Teams
from crab_env.routing.sim import Board


class NamedPlayer:
    """A `Player` whose faults are raised as `BadInputError`, with its name."""

    def __init__(self, name: str, board: Board, seat: int, teams: Teams = ()) -> None:
        self._name, self.seat = name, seat
        entrant = load_agent(name)
        with blamed(name):
            self._player = seated(entrant, board, seat, teams)

    def next_turn(self, tick: int) -> int:
        return self._player.next_turn(tick)

    def choose(self, board: Board) -> Input | None:
        with blamed(self._name):
            return self._player.choose(board)
