"""A user's agent, named as `file.py:Name` or by its training folder. This module knows no game."""

from __future__ import annotations

import copy
import importlib.machinery
import importlib.util
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, cast

from crab_env.kit.errors import BadInputError
from crab_env.kit.storage.files import user_path

# In a training folder.
POLICY_FILE, CHECKPOINT_FILE, PREVIOUS_FILE = "policy.npz", "checkpoint.pt", "previous.pt"
RUN_FILES = (POLICY_FILE, CHECKPOINT_FILE, PREVIOUS_FILE, "run.json", "progress.csv", "curve.png")
NO_FILE = "none"  # after a model's colon


def split(name: str) -> tuple[Path, str] | None:
    """The file and the name within it, or None if this is another kind of agent."""
    path, _, attribute = name.rpartition(":")
    return (user_path(path), attribute) if path.lower().endswith(".py") else None


def split_model(name: str) -> tuple[Path, str] | None:
    """A `.zip`, and what follows it after a colon; or None if this is another kind of agent."""
    match = re.fullmatch(r"(.*?\.zip)(?::(.*))?", name, re.IGNORECASE | re.DOTALL)
    return (user_path(match[1]), match[2] or "") if match else None


def path_of(name: str) -> Path:
    """The file or folder that an agent's name stands for, if it stands for one."""
    parts = split(name) or split_model(name)
    return parts[0] if parts else user_path(name)


def anchored(name: str) -> str:
    """The same agent, named so that it is found from any working folder."""
    if (model := split_model(name)) and model[1]:
        other = model[1] if model[1].lower() == NO_FILE else user_path(model[1]).absolute()
        return f"{model[0].absolute()}:{other}"
    parts = split(name)
    return f"{parts[0].absolute()}:{parts[1]}" if parts else str(user_path(name).absolute())


def load(path: Path, attribute: str, methods: tuple[str, ...] = ("act",)) -> Any:
    """A new agent from a name in a file. Raises `BadInputError`."""
    names = run(path)
    found = names.get(attribute)
    if found is None:
        agents = [name for name, value in names.items() if _plays(value, methods)]
        has = f"; it has {', '.join(agents)}" if agents else ""
        raise BadInputError(f"{path}: there is nothing called {attribute!r} in it{has}")
    return make(found, f"{path}:{attribute}", methods)


def make(found: object, name: str, methods: tuple[str, ...]) -> Any:
    """A new agent, with one of those methods, from a class, a function or a ready-made agent."""
    is_factory = isinstance(found, type) or (callable(found) and not _plays(found, methods))
    try:
        agent = cast(Callable[[], object], found)() if is_factory else _own_copy(found)
    except (Exception, SystemExit) as error:
        raise _blame(name, error) from error
    if not _plays(agent, methods):
        others = f", nor {' or '.join(methods[1:])}" if methods[1:] else ""
        raise BadInputError(f"{name} has no act(observation, mask) method{others}")
    return agent


def _plays(found: object, methods: tuple[str, ...]) -> bool:
    return any(callable(getattr(found, method, None)) for method in methods)


def _own_copy(agent: object) -> object:
    """So that a ready-made agent remembers nothing from its process's earlier games."""
    try:
        return copy.deepcopy(agent)
    except Exception:  # it holds a connection, say, so its own `reset` will have to do
        return agent


def run(path: Path) -> dict[str, Any]:
    """Run a file once, as a script would be: able to import the files beside it."""
    if not os.path.isfile(path):  # noqa: PTH113 (Path's raises for a name that is too long)
        raise BadInputError(f"{path}: there is no such file")
    source = path.resolve()
    module_name = f"crab_agent:{source}".replace(".", "_")
    if module_name not in sys.modules:
        loader = importlib.machinery.SourceFileLoader(module_name, str(source))
        spec = importlib.util.spec_from_file_location(module_name, source, loader=loader)
        assert spec is not None
        sys.path.append(str(source.parent))
        module = sys.modules[module_name] = importlib.util.module_from_spec(spec)
        try:
            loader.exec_module(module)
        except BaseException as error:
            del sys.modules[module_name]
            if isinstance(error, Exception | SystemExit):
                raise _blame(path, error) from error
            raise
    return vars(sys.modules[module_name])


def _blame(path: Path | str, error: BaseException) -> BadInputError:
    return BadInputError(f"{path}: {type(error).__name__}: {error}")


@contextmanager
def blamed(agent: str) -> Iterator[None]:
    """Whatever the agent raises becomes one line that names it."""
    try:
        yield
    except Exception as error:
        raise BadInputError(f"{agent}: {type(error).__name__}: {error}") from error
