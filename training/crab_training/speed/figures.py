"""What a measurement is given, and what it gives back."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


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


@dataclass(frozen=True)
class FrameFigures:
    first_frame_seconds: float  # from starting Python to a new game on screen, less the cli
    median_ms_720p: float
    p99_ms_720p: float
    median_ms_1080p: float
    p99_ms_1080p: float
    paused_cpu_share: float  # of one core
    peak_megabytes: float | None  # known only on Linux


@dataclass(frozen=True)
class RoutingFrameFigures:
    first_frame_seconds: float  # from starting Python to the main menu on screen, less the cli
    median_ms: float
    p99_ms: float
    crabs: float  # on the board, in the median frame


def cpu_seconds(work: Callable[..., object], *args: Any) -> float:
    """This process's own time, so that other programs on the machine count for little."""
    began = time.process_time()
    work(*args)
    return time.process_time() - began
