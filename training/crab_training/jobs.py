"""Spreading work over processes. The compiled simulation holds the GIL, so threads are no use."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing, contextmanager
from typing import Protocol

from crab_env import BadInputError
from crab_env.kit import checks
from crab_env.kit.errors import quoted
from crab_training.cluster import Cluster, Result, Task

MOST_JOBS = 256


class Workers(Protocol):
    """Like `map`: the results come in the tasks' order, however many workers there are."""

    def __call__(
        self, work: Callable[[Task], Result], tasks: Iterable[Task], /
    ) -> Iterator[Result]:
        """`work` and the tasks must pickle, and a task must be safe to do twice."""


@contextmanager
def workers(jobs: int = 1, ray: str | None = None) -> Iterator[Workers]:
    """A `map` over the Ray cluster at that address, or else `jobs` processes. One is this one."""
    if ray is not None:
        with closing(Cluster(ray)) as cluster:
            yield cluster
    elif checks.whole(jobs, 1, MOST_JOBS, "jobs") == 1:
        yield map
    else:
        with closing(_Processes(jobs)) as processes:
            yield processes


class _Processes:
    """A process pool that carries on when a worker is killed."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._pool = self._new_pool()

    def _new_pool(self) -> ProcessPoolExecutor:
        # Spawned, because a fork of a process with threads (torch's, the progress bar's) can hang.
        return ProcessPoolExecutor(self._jobs, multiprocessing.get_context("spawn"), _start_worker)

    def __call__(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        left = deque(tasks)
        while left:
            try:
                for result in self._pool.map(work, list(left)):
                    left.popleft()
                    yield result
            except BrokenExecutor:
                yield self._do_alone(work, left.popleft())

    def _do_alone(self, work: Callable[[Task], Result], task: Task) -> Result:
        """If the task dies again with nothing else running, it was no accident."""
        self.close()
        self._pool = self._new_pool()
        try:
            return self._pool.submit(work, task).result()
        except BrokenExecutor:
            raise BadInputError(f"a worker process died twice on {quoted(task)}") from None

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it at once, with no traceback
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
