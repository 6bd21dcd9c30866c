"""Slow work that can be done a little at a time, so that a window keeps answering meanwhile."""

import threading
import time
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, wait
from functools import partial
from typing import Generic, TypeVar

from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.i18n import translated

Item = TypeVar("Item")
Result = TypeVar("Result")

#: Yields the share of the work that is done, from 0 to 1, and returns its result.
Incremental = Generator[float, None, Result]

STRIDE = 60  # ticks between yields: a few milliseconds, even uncompiled. It divides a minute
POLL = 0.005  # seconds between yields while a thread works


def finish(steps: Incremental[Result]) -> Result:
    """Do all of it now."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: Result = end.value
        return result


def in_thread(call: Callable[[], Result], share: float = 0.0) -> Incremental[Result]:
    """One long call, such as parsing a file. It must change nothing: it may be given up on."""
    outcome = Future[Result]()

    def run() -> None:
        try:
            outcome.set_result(call())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    while not wait([outcome], POLL).done:
        yield share
    return outcome.result()


def each_in_thread(
    call: Callable[[Item], Result], items: Sequence[Item]
) -> Incremental[list[Result]]:
    results = []
    for number, item in enumerate(items):
        results.append((yield from in_thread(partial(call, item), number / len(items))))
    return results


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
            self.error, self.done = one_line(translated(error)), True
