"""A match of any game: its contestants, where their inputs come from, and how its time passes."""

from crab_env.kit.match.clocks import Clock, RealTime, Unpaced
from crab_env.kit.match.lockstep import Contestant, Match, Simulation
from crab_env.kit.match.sources import FOREVER, Agent, Local, Recorded, Source, Turn

__all__ = [
    "FOREVER",
    "Agent",
    "Clock",
    "Contestant",
    "Local",
    "Match",
    "RealTime",
    "Recorded",
    "Simulation",
    "Source",
    "Turn",
    "Unpaced",
]
