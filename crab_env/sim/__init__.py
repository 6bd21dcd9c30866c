"""The rules of Crabminer: plain typed Python, which mypyc compiles where it can.

    game = new_game(seed=0)
    game.do("hire:smelter")      # None, or the reason it was refused
    game.advance(60)             # ticks
    game.stats()["earned"]

`game.py` lists a game's state, `tick.py` the systems that move it, and `verbs.py` what a player
can do. `rules.py` is what a version of the rules fixes.
A view reads the state and calls `game.listen()` for the events of `events.py`.
"""

from crab_env.sim.build import COMPILED
from crab_env.sim.game import Game
from crab_env.sim.scenario import Career, Goal, Scenario
from crab_env.sim.sites import new_game, new_site, perks
from crab_env.sim.versions import RULES_0

# Those of rules 0, which a game has unless it is given others.
RULES_VERSION = RULES_0.version
VERBS = list(RULES_0.verbs)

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
