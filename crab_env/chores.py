"""Slow work that can be done a little at a time, so that a window keeps answering meanwhile."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")

#: Yields the share of the work that is done, from 0 to 1, and returns its result.
Chore = Generator[float, None, Result]

STRIDE = 60  # ticks between yields: a few milliseconds, even uncompiled


def finish(chore: Chore[Result]) -> Result:
    """Do all of it now."""
    try:
        while True:
            next(chore)
    except StopIteration as end:
        result: Result = end.value
        return result
