"""Add to the list of what a release promises: `python -m tools.public_names`.

The names come from `docs/api.md`. Lines are only ever added, so a broken promise stays in the list
and fails its test.
"""

import importlib
import inspect
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import typer

from crab_agents import BUILT_IN
from crab_env import OBSERVATION_NAMES, VERB_NAMES, CrabminerEnv
from crab_env.cli import app
from crab_env.routing import Board, arena

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs" / "api.md"
MANUAL = "".join(page.read_text("utf-8") for page in PAGE.parent.glob("*.md"))
LIST = ROOT / "tests" / "public_names.txt"
MEMBERS = re.compile(r"Of a `(\w+)`, these are public: (.*?)\.", re.DOTALL)


def listed() -> dict[str, list[str]]:
    """The page's names, by module."""
    rows = re.findall(r"^\| `([\w.]+)` \| (.*?) \|", PAGE.read_text("utf-8"), re.MULTILINE)
    return {module: re.findall(r"`(\w+)`", names) for module, names in rows}


def commands(command: Any = None, path: str = "crab") -> Iterator[tuple[str, Any]]:
    command = command or typer.main.get_command(app)
    yield path, command
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{path} {name}")


def promises() -> Iterator[str]:
    for module, names in listed().items():
        for name in names:
            yield from _of_name(f"{module}.{name}", getattr(importlib.import_module(module), name))
    for path, command in commands():
        yield from (f"{path} {flag}" for option in command.params for flag in option.opts)
    env = CrabminerEnv()
    yield from (f"info {key}" for key in env.reset(seed=0)[1])
    yield from (f"stats {key}" for key in env.stats())
    yield from (f"agent {name}" for name in BUILT_IN)
    yield from (f"verb {number} {name}" for number, name in enumerate(VERB_NAMES))
    yield from (f"observation {number} {name}" for number, name in enumerate(OBSERVATION_NAMES))


def _of_name(path: str, value: Any) -> Iterator[str]:
    yield path
    if path.startswith("crab_env.sim.") or value is Board:
        # Compiled code hides its signatures.
        sentence = dict(MEMBERS.findall(PAGE.read_text("utf-8"))).get(path.rpartition(".")[2], "")
        owner = Board(arena()) if value is Board else value
        members = re.findall(r"`(\w+)`", sentence)
        yield from (f"{path}.{name}" for name in members if hasattr(owner, name))
    elif inspect.isfunction(value):
        yield from _of_parameters(path, value)
    elif inspect.isclass(value) and value.__module__.startswith("crab_"):
        if not issubclass(value, Exception) and value.__name__ != "Agent":
            dispatches = {"__new__", "__init__"} <= vars(value).keys()
            yield from _of_parameters(path, value.__init__ if dispatches else value)
        for name, member in vars(value).items():
            if _is_method(member) and re.search(rf"[`.]{name}[`(]", MANUAL):
                yield from _of_name(f"{path}.{name}", getattr(value, name))


def _is_method(member: object) -> bool:
    return inspect.isfunction(member) or isinstance(member, property | classmethod)


def _of_parameters(path: str, function: Callable[..., object]) -> Iterator[str]:
    """Each with its place, and the count of those required, so that a new one must be optional."""
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for place, parameter in enumerate(parameters):
        by_place = parameter.kind is parameter.POSITIONAL_OR_KEYWORD
        yield f"{path}({parameter.name})" + (f" at {place}" if by_place else "")
    required = [
        p.name
        for p in parameters
        if p.default is p.empty and p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
    ]
    yield f"{path} requires ({', '.join(required)})"


def main() -> None:
    before = LIST.read_text("utf-8").splitlines() if LIST.exists() else []
    LIST.write_text("\n".join(dict.fromkeys([*before, *promises()])) + "\n", "utf-8")


if __name__ == "__main__":
    main()
