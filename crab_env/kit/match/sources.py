"""Where a contestant's inputs come from."""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

Input = TypeVar("Input")
Input_co = TypeVar("Input_co", covariant=True)

FOREVER = sys.maxsize  # a tick


@dataclass(frozen=True)
class Turn(Generic[Input_co]):
    inputs: Sequence[Input_co]  # to be taken before the next tick runs
    quiet_until: int  # a later tick, by which the source must be asked again


class Source(Protocol[Input_co]):
    def poll(self, tick: int) -> Turn[Input_co] | None:
        """What is new at this tick, or None if that is not known yet. It never blocks for input.

        It may be asked at any tick, and more than once; it hands over each input only once.
        """


class Local(Generic[Input]):
    """A person at this machine, who is never waited for."""

    def __init__(self) -> None:
        self._given: list[Input] = []

    def give(self, given: Input) -> None:
        self._given.append(given)

    def poll(self, tick: int) -> Turn[Input]:
        inputs, self._given = self._given, []
        return Turn(inputs, FOREVER)


class Agent(Generic[Input]):
    """`choose` is asked once at each multiple of `step_ticks`. While it thinks it gives None."""

    def __init__(self, choose: Callable[[], Sequence[Input] | None], step_ticks: int = 1) -> None:
        self._choose = choose
        self._step_ticks = step_ticks
        self._chose_at = -1

    def poll(self, tick: int) -> Turn[Input] | None:
        into_step = tick % self._step_ticks
        inputs = () if into_step or tick == self._chose_at else self._choose()
        if inputs is None:
            return None
        self._chose_at = tick
        return Turn(inputs, tick - into_step + self._step_ticks)


class Recorded(Generic[Input]):
    """Inputs with their ticks, in order: all that there are before the tick `known_until`."""

    def __init__(self, inputs: Iterable[tuple[int, Input]], known_until: int = FOREVER) -> None:
        self._coming = deque(inputs)
        self._known_until = known_until

    def extend(self, inputs: Iterable[tuple[int, Input]], known_until: int) -> None:
        """More of a game that is still being played."""
        self._coming.extend(inputs)
        self._known_until = known_until

    def poll(self, tick: int) -> Turn[Input] | None:
        if tick >= self._known_until:
            return None
        coming, inputs = self._coming, []
        while coming and coming[0][0] <= tick:
            inputs.append(coming.popleft()[1])
        return Turn(inputs, min(coming[0][0] if coming else FOREVER, self._known_until))
