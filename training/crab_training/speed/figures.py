"""What a measurement is given, and what it gives back."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec

from crab_env.kit.processes import start_python


@dataclass(frozen=True)
class Effort:
    """How much is played for each figure."""

    repeats: int = 5  # worlds, or runs; a figure is their median
    minutes: int = 20  # of a fixed crew's game
    steps: int = 90  # of each game in a vector env: one day and night
    games: int = 64  # in a vector env
    long_minutes: tuple[int, int] = (40, 400)  # of a long game: when it has settled, and its end
    frames: int = 2700  # one day and night at 4x


FULL = Effort()
QUICK = Effort(repeats=3, minutes=6, steps=15, long_minutes=(40, 80), frames=300)


@dataclass(frozen=True)
class Figure:
    name: str  # its key in the JSON
    label: str
    value: float | None
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None
    missing: str = ""  # why there is no value

    @property
    def met(self) -> bool | None:
        """None if it has no target, or was not measured."""
        if self.value is not None and self.at_most is not None:
            return self.value <= self.at_most
        if self.value is not None and self.at_least is not None:
            return self.value >= self.at_least
        return None


def cpu_seconds(work: Callable[..., object], *args: Any) -> float:
    """This process's own time, so that other programs on the machine count for little."""
    began = time.process_time()
    work(*args)
    return time.process_time() - began


def in_fresh_process(work: Callable[..., Any], *args: Any, first: tuple[str, ...] = ()) -> Any:
    """Call a module's function in a new interpreter. Arguments and result are plain data."""
    code = (
        f"import json; from {work.__module__} import {work.__name__} as work; "
        f"print(json.dumps(work(*{args!r})))"
    )
    with start_python(code, *first) as process:
        output, _ = process.communicate()
    if process.returncode:
        raise ChildProcessError(f"{work.__name__} ended with status {process.returncode}")
    return msgspec.json.decode(output)
