"""Players of Crabminer: scripted, searching and learned."""

from crab_agents.odds import starting_logits
from crab_agents.protocol import Agent, Context
from crab_agents.registry import BUILT_IN, load_agent

__all__ = ["BUILT_IN", "Agent", "Context", "load_agent", "starting_logits"]
