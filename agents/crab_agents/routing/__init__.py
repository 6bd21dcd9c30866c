"""Crab Routing's agents. Its bots are part of the game, in `crab_env.routing`."""

from crab_agents.routing.registry import BUILT_IN, load_agent

__all__ = ["BUILT_IN", "load_agent"]
