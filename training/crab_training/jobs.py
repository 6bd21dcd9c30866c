"""Spreading work over processes. The compiled simulation holds the GIL, so threads are no use."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from typing import Protocol

from crab_env.kit import checks
from crab_env.kit.interrupts import uninterrupted
from crab_env.kit.workers import Item, ProcessPool, Result
from crab_training.cluster import Cluster

MOST_JOBS = 256


class Workers(Protocol):
    """Like `map`: the results come in the items' order, however many workers there are."""

    def __call__(
        self, work: Callable[[Item], Result], items: Iterable[Item], /
    ) -> Iterator[Result]:
        """`work` and the items must pickle, and an item must be safe to do twice."""


@contextmanager
def workers(jobs: int = 1, ray: str | None = None) -> Iterator[Workers]:
    """A `map` over the Ray cluster at that address, or else `jobs` processes. One is this one."""
    if ray is not None:
        with closing(Cluster(ray)) as cluster:
            yield cluster
    elif checks.whole(jobs, 1, MOST_JOBS, "jobs") == 1:
        yield map
    else:
        with closing(ProcessPool(jobs)) as processes:
            yield processes


def as_finished(
    on: Workers,
    work: Callable[[Item], Result],
    items: Iterable[Item],
    keep: Callable[[Result], None],
) -> None:
    """Hand `keep` each result as it comes, so that none waits behind slow work to be lost."""
    if isinstance(on, ProcessPool | Cluster):
        on.each(work, items, keep)
    else:
        for result in on(work, items):
            with uninterrupted():
                keep(result)
