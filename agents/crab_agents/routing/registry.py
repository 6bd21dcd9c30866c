"""From what a person types for AGENT to something that `crab_env.routing.agents` can seat."""

from __future__ import annotations

from pathlib import Path

from crab_agents import agent_files, registry
from crab_agents.routing.network import Learned
from crab_env.kit import checks
from crab_env.kit.errors import BadInputError
from crab_env.routing.agents import Entrant
from crab_env.routing.players import BOTS

BUILT_IN = (*BOTS, "learned")


def load_agent(name: str) -> Entrant:
    """A new agent from `learned`, a training folder or `file.py:Name`. A bot stays a name."""
    if in_file := agent_files.split(name):
        agent: Entrant = agent_files.load(*in_file)
        return agent
    if name.lower().endswith(".py"):
        raise BadInputError(f"{name}: say which agent in the file to use, as {name}:Name")
    if name not in BUILT_IN and registry.holds_a_policy(agent_files.path_of(name)):
        return Learned.load(agent_files.path_of(name))
    name = checks.name(name, BUILT_IN, "agent")
    return Learned.load() if name == "learned" else name


def anchored(name: str) -> str:
    """The same agent, named so that it is found from any working folder."""
    return agent_files.anchored(name) if inputs_of(name) else name


def inputs_of(name: str) -> list[Path]:
    """The files that make up an agent, which no command may write over."""
    return [] if name in BUILT_IN else registry.inputs_of(agent_files.anchored(name))
