"""Crab Routing: signposts in the sand steer crabs into your castle, and gulls into the others.

The game's design is that of Pinch Points (agourlay, Apache-2.0).

    board = Board(Level.parse(text))
    board.tick([(0, 2, 1, "L")])     # seat 0 places a post at 2,1 that points left
    board.advance(60)
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from crab_env.routing.agents import Agent, Context, Entrant
from crab_env.routing.envs.puzzle import CrabRoutingPuzzleEnv
from crab_env.routing.envs.versus import CrabRoutingEnv
from crab_env.routing.levels.arenas import arena
from crab_env.routing.levels.generator import generate_puzzle
from crab_env.routing.levels.level import Level
from crab_env.routing.levels.solving import GaveUpError, solve
from crab_env.routing.match import Round
from crab_env.routing.players import bot
from crab_env.routing.replays import Replay
from crab_env.routing.series import Series
from crab_env.routing.sim import Board
from crab_env.routing.view import View

if TYPE_CHECKING:
    from crab_env.routing.envs.parallel import CrabRoutingParallelEnv

__all__ = [
    "Agent",
    "Board",
    "Context",
    "CrabRoutingEnv",
    "CrabRoutingPuzzleEnv",
    "GaveUpError",
    "Level",
    "Replay",
    "Round",
    "Series",
    "View",
    "arena",
    "bot",
    "generate_puzzle",
    "parallel_env",
    "solve",
]


def parallel_env(
    seats: int = 2, bots: Mapping[int, Entrant] | None = None, **keywords: Any
) -> "CrabRoutingParallelEnv":
    """Versus as a PettingZoo env. It takes `CrabRoutingEnv`'s keywords for the round."""
    from crab_env.routing.envs.parallel import CrabRoutingParallelEnv  # only this loads PettingZoo

    return CrabRoutingParallelEnv(seats, bots, **keywords)
