"""The rules of Crab Routing: whole numbers in typed Python, which mypyc compiles where it can.

`state.py` lists a board's state, `tick.py` the systems that move it, and `board.py` what a player,
a bot or a view can do with it. `rules.py` is what a version of the rules fixes.
"""

from crab_env.routing.sim.board import Board
from crab_env.routing.sim.build import COMPILED
from crab_env.routing.sim.rules import RULES_VERSION

__all__ = ["COMPILED", "RULES_VERSION", "Board"]
