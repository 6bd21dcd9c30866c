"""From what a person types for AGENT to an agent."""

from __future__ import annotations

import copy
import importlib.util
import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, cast

from crab_agents.expert import Expert
from crab_agents.learned import POLICY_FILE, Learned
from crab_agents.planner import Planner
from crab_agents.playbook import read_playbook
from crab_agents.protocol import Agent, step_seconds
from crab_agents.simple import Idle, Random
from crab_agents.strategies import STRATEGIES
from crab_env import BadInputError
from crab_env.kit import checks

BUILT_IN: dict[str, Callable[[], Agent]] = {
    "idle": Idle,
    "random": Random,
    **{name: partial(STRATEGIES.__getitem__, name) for name in STRATEGIES},
    "expert": Expert,
    "planner": Planner,
    "learned": Learned,
}


def load_agent(name: str) -> Agent:
    """A new agent from a built-in name, a training folder, a playbook or `file.py:Name`."""
    path, _, attribute = name.rpartition(":")
    if path.lower().endswith(".py"):
        return _from_file(Path(path).expanduser(), attribute)
    if name.lower().endswith(".py"):
        raise BadInputError(f"{name}: say which agent in the file to use, as {name}:Name")
    if name.lower().endswith(".json"):
        return Expert(read_playbook(Path(name).expanduser()))
    if name not in BUILT_IN and _holds_a_policy(Path(name).expanduser()):
        return Learned(Path(name).expanduser())
    return BUILT_IN[checks.name(name, BUILT_IN, "agent")]()


def _holds_a_policy(path: Path) -> bool:
    if path.suffix.lower() == ".npz" or os.path.isfile(path / POLICY_FILE):  # noqa: PTH113
        return True
    if len(path.parts) > 1:
        raise BadInputError(f"{path} is not a training folder: it has no {POLICY_FILE}")
    return False


def _from_file(path: Path, attribute: str) -> Agent:
    if not path.is_file():
        raise BadInputError(f"{path}: there is no such file")
    try:
        names = _run(path)
        found = names.get(attribute)
        is_factory = isinstance(found, type) or (callable(found) and not hasattr(found, "act"))
        agent = cast(Callable[[], Agent], found)() if is_factory else _own_copy(found)
    except (Exception, SystemExit) as error:
        raise BadInputError(f"{path}: {type(error).__name__}: {error}") from error
    if found is None:
        agents = [name for name, value in names.items() if hasattr(value, "act")]
        has = f"; it has {', '.join(agents)}" if agents else ""
        raise BadInputError(f"{path}: there is nothing called {attribute!r} in it{has}")
    if not callable(getattr(agent, "act", None)):
        raise BadInputError(f"{path}:{attribute} has no act(observation, mask) method")
    step_seconds(cast(Agent, agent))
    return cast(Agent, agent)


def _own_copy(agent: object) -> object:
    """So that a ready-made agent remembers nothing from its process's earlier games."""
    try:
        return copy.deepcopy(agent)
    except Exception:  # it holds a connection, say, so its own `reset` will have to do
        return agent


def _run(path: Path) -> dict[str, Any]:
    """Run a file once, as a script would be: able to import the files beside it."""
    path = path.resolve()
    module_name = f"crab_agent:{path}".replace(".", "_")
    if module_name not in sys.modules:
        spec = importlib.util.spec_from_file_location(module_name, path)
        assert spec is not None
        assert spec.loader is not None
        sys.path.append(str(path.parent))
        module = sys.modules[module_name] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(module)
        except BaseException:
            del sys.modules[module_name]
            raise
    return vars(sys.modules[module_name])
