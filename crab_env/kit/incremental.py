"""Slow work that can be done a little at a time, so that a window keeps answering meanwhile."""

import time
from collections.abc import Generator
from typing import Generic, TypeVar

from crab_env.kit.errors import BadInputError, one_line

Result = TypeVar("Result")

#: Yields the share of the work that is done, from 0 to 1, and returns its result.
Incremental = Generator[float, None, Result]

STRIDE = 60  # ticks between yields: a few milliseconds, even uncompiled. It divides a minute


def finish(steps: Incremental[Result]) -> Result:
    """Do all of it now."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: Result = end.value
        return result


class Computation(Generic[Result]):
    """Work in hand. Once it is `done` it has a `result`, or else an `error` for the player."""

    def __init__(self, steps: Incremental[Result]) -> None:
        self._steps = steps
        self.share = 0.0
        self.done = False
        self.result: Result | None = None
        self.error = ""

    def work(self, seconds: float) -> None:
        """Get on with it for about this long."""
        stop_at = time.perf_counter() + seconds
        try:
            while not self.done:
                self.share = next(self._steps)
                if time.perf_counter() >= stop_at:
                    break
        except StopIteration as end:
            self.result, self.done = end.value, True
        except BadInputError as error:
            self.error, self.done = one_line(str(error)), True
