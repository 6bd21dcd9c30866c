"""From what a person types for AGENT to an agent."""

from __future__ import annotations

import os
import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cloudpickle

from crab_agents import agent_files, sb3_models
from crab_agents.agent_files import POLICY_FILE, RUN_FILES
from crab_agents.books import TUNED, player_of, read_book, shipped_player
from crab_agents.coach import Coach
from crab_agents.expert import Expert
from crab_agents.foresight import Foresight
from crab_agents.ladder import LADDER, Paced
from crab_agents.learned import SHIPPED_FOR_SEAS, Learned
from crab_agents.planner import Planner
from crab_agents.protocol import METHODS, Agent, step_seconds
from crab_agents.simple import Idle, Random
from crab_agents.strategies import STRATEGIES
from crab_env import BadInputError
from crab_env.kit import checks
from crab_env.scenarios.tracks import TRACKS, track_named

TIMED = ("sprint", "seas", "expedition")  # the tracks of rules 1 that are scored in minutes


def _rival(name: str, track: str = "classic") -> Agent:
    return Paced(_edition(LADDER[name].agent, track)(), LADDER[name])


BUILT_IN: dict[str, Callable[[], Agent]] = {
    "idle": Idle,
    "random": Random,
    **{name: partial(STRATEGIES.__getitem__, name) for name in STRATEGIES},
    "shopping_list": partial(shipped_player, "shopping_list", "classic"),
    "coach": Coach,
    "expert": Expert,
    "planner": Planner,
    "learned": Learned,
    "foresight": Foresight,
    **{name: partial(_rival, name) for name in LADDER},
}
# The agents that have editions, and each one's by track. The rest play every track alike.
EDITIONS: dict[str, dict[str, Callable[[], Agent]]] = {
    **{name: {track: partial(shipped_player, name, track) for track in TRACKS} for name in TUNED},
    "learned": {"classic": Learned, **dict.fromkeys(TIMED, partial(Learned, SHIPPED_FOR_SEAS))},
    "foresight": dict.fromkeys(TIMED, Foresight),
    **{name: {track: partial(_rival, name, track) for track in TRACKS} for name in LADDER},
}


class InMemory:
    """A class, a function that makes an agent, an agent or an SB3 model, from a program."""

    def __init__(self, name: str, found: object) -> None:
        self.name = name
        self.found = sb3_models.adapted(found)
        self._token = secrets.token_hex(8)

    def __str__(self) -> str:
        """What its process is known by."""
        return self._token

    def __getstate__(self) -> bytes:
        """By value, since another process cannot import a script's or a notebook's classes."""
        try:
            return bytes(cloudpickle.dumps(vars(self)))
        except Exception as error:
            raise BadInputError(f"{self.name} cannot be sent to another process: {error}") from None

    def __setstate__(self, state: bytes) -> None:
        vars(self).update(cloudpickle.loads(state))


Source = str | InMemory


def new_agent(source: Source, track: str) -> Agent:
    if isinstance(source, str):
        return load_agent(source, track)
    agent: Agent = agent_files.make(source.found, source.name, METHODS)
    if isinstance(agent, sb3_models.Sb3Agent):
        agent.check_fits(track)
    return agent


def load_agent(name: str, track: str = "classic") -> Agent:
    """A new agent from a built-in name, a run's folder, a playbook, a `.zip` or `file.py:Name`.

    A built-in name means that agent's edition for the track.
    """
    track = track_named(track).name
    if in_file := agent_files.split(name):
        agent: Agent = agent_files.load(*in_file, METHODS)
        step_seconds(agent)
        return agent
    if model := agent_files.split_model(name):
        return sb3_models.load(*model, track)
    if name.lower().endswith(".py"):
        raise BadInputError(f"{name}: say which agent in the file to use, as {name}:Name")
    if name.lower().endswith(".json"):
        return player_of(read_book(agent_files.path_of(name)), track)
    if name not in BUILT_IN and holds_a_policy(agent_files.path_of(name)):
        return Learned(agent_files.path_of(name))
    return _edition(checks.name(name, BUILT_IN, "agent"), track)()


def _edition(name: str, track: str) -> Callable[[], Agent]:
    editions = EDITIONS.get(name, {track: BUILT_IN[name]})
    if track not in editions:
        raise BadInputError(
            f"{name} has no edition for the {track} track; it plays {', '.join(editions)}"
        )
    return editions[track]


def holds_a_policy(path: Path) -> bool:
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
    if model := agent_files.split_model(name):
        files += filter(None, [sb3_models.statistics_file(*model)])
    return list(filter(os.path.isfile, files))
