"""Crab Routing: signposts in the sand steer crabs into your castle, and gulls into the others.

The game's design is that of Pinch Points (agourlay, Apache-2.0).

    board = Board(Level.parse(text))
    board.tick([(0, 2, 1, "L")])     # seat 0 places a post at 2,1 that points left
    board.advance(60)
"""

from crab_env.routing.levels.arenas import arena
from crab_env.routing.levels.generator import generate_puzzle
from crab_env.routing.levels.level import Level
from crab_env.routing.levels.solving import GaveUpError, solve
from crab_env.routing.match import Round
from crab_env.routing.players import bot
from crab_env.routing.replays import Replay
from crab_env.routing.series import Series
from crab_env.routing.sim import Board

__all__ = [
    "Board",
    "GaveUpError",
    "Level",
    "Replay",
    "Round",
    "Series",
    "arena",
    "bot",
    "generate_puzzle",
    "solve",
]
