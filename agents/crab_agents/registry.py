"""From what a person types for AGENT to an agent."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from crab_agents import agent_files
from crab_agents.agent_files import POLICY_FILE, RUN_FILES
from crab_agents.expert import Expert
from crab_agents.learned import Learned
from crab_agents.planner import Planner
from crab_agents.playbook import read_playbook
from crab_agents.protocol import Agent, step_seconds
from crab_agents.simple import Idle, Random
from crab_agents.strategies import STRATEGIES
from crab_env import BadInputError
from crab_env.kit import checks
from crab_env.scenarios.tracks import track_named

BUILT_IN: dict[str, Callable[[], Agent]] = {
    "idle": Idle,
    "random": Random,
    **{name: partial(STRATEGIES.__getitem__, name) for name in STRATEGIES},
    "expert": Expert,
    "planner": Planner,
    "learned": Learned,
}
# The agents that have editions, and each one's by track. The rest play every track alike.
EDITIONS: dict[str, dict[str, Callable[[], Agent]]] = {
    "expert": {"classic": Expert},
    "learned": {"classic": Learned},
}


def load_agent(name: str, track: str = "classic") -> Agent:
    """A new agent from a built-in name, a training folder, a playbook or `file.py:Name`.

    A built-in name means that agent's edition for the track.
    """
    track = track_named(track).name
    if in_file := agent_files.split(name):
        agent: Agent = agent_files.load(*in_file)
        step_seconds(agent)
        return agent
    if name.lower().endswith(".py"):
        raise BadInputError(f"{name}: say which agent in the file to use, as {name}:Name")
    if name.lower().endswith(".json"):
        return Expert(read_playbook(agent_files.path_of(name)))
    if name not in BUILT_IN and _holds_a_policy(agent_files.path_of(name)):
        return Learned(agent_files.path_of(name))
    return _edition(checks.name(name, BUILT_IN, "agent"), track)()


def _edition(name: str, track: str) -> Callable[[], Agent]:
    editions = EDITIONS.get(name, {track: BUILT_IN[name]})
    if track not in editions:
        raise BadInputError(
            f"{name} has no edition for the {track} track; it plays {', '.join(editions)}"
        )
    return editions[track]


def _holds_a_policy(path: Path) -> bool:
    if path.suffix.lower() == ".npz" or os.path.isfile(path / POLICY_FILE):  # noqa: PTH113
        return True
    if len(path.parts) > 1:
        raise BadInputError(f"{path} is not a training folder: it has no {POLICY_FILE}")
    return False


def anchored(name: str) -> str:
    """The same agent, named so that it is found from any working folder."""
    return name if name in BUILT_IN or not inputs_of(name) else agent_files.anchored(name)


def inputs_of(name: str) -> list[Path]:
    """The files that make up an agent, which no command may write over."""
    path = agent_files.path_of(name)
    files = [] if name in BUILT_IN else [path, *(path / file for file in RUN_FILES)]
    return list(filter(os.path.isfile, files))
