"""The rules of Crabminer: plain typed Python, which mypyc compiles where it can.

    game = new_game(seed=0)
    game.do("hire:smelter")      # None, or the reason it was refused
    game.advance(60)             # ticks
    game.stats()["earned"]

`game.py` lists a game's state, `tick.py` the systems that move it, and `verbs.py` what a player
can do. A view reads the state and calls `game.listen()` for the events of `events.py`.
"""

from crab_env.sim.build import COMPILED
from crab_env.sim.game import RULES_VERSION, Game
from crab_env.sim.scenario import Career, Goal, Scenario
from crab_env.sim.sites import new_game, new_site, perks
from crab_env.sim.verbs import VERBS

__all__ = [
    "COMPILED",
    "RULES_VERSION",
    "VERBS",
    "Career",
    "Game",
    "Goal",
    "Scenario",
    "new_game",
    "new_site",
    "perks",
]
