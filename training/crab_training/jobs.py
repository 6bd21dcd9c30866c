"""Spreading work over processes. The compiled simulation holds the GIL, so threads are no use."""

from __future__ import annotations

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import Protocol, TypeVar

from crab_env import checks

MOST_JOBS = 256

Task = TypeVar("Task")
Result = TypeVar("Result")


class Workers(Protocol):
    """Like `map`: the results come in the tasks' order, however many workers there are."""

    def __call__(
        self, work: Callable[[Task], Result], tasks: Iterable[Task], /
    ) -> Iterator[Result]:
        """`work` and the tasks must pickle."""


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return min(MOST_JOBS, len(affinity(0)) if affinity else os.cpu_count() or 1)


@contextmanager
def workers(jobs: int = 1) -> Iterator[Workers]:
    """A `map` over that many processes. One job is this process."""
    if checks.whole(jobs, 1, MOST_JOBS, "jobs") == 1:
        yield map
        return
    # Spawned, because a fork of a process with threads (torch's, the progress bar's) can hang.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _leave_ctrl_c_to_parent)
    try:
        yield pool.map
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
