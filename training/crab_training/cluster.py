"""Workers on a Ray cluster that is already running. Only this module needs the `cluster` extra."""

from __future__ import annotations

import importlib
import socket
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

from crab_env import BadInputError
from crab_env.kit.errors import quoted
from crab_env.kit.interrupts import uninterrupted
from crab_env.kit.workers import Item, Result

RETRIES = 3  # of an item whose worker or machine is lost
MOST_IN_FLIGHT = 2000  # items
KNOCK_SECONDS = 5


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            self._ray: Any = importlib.import_module("ray")
        except ModuleNotFoundError:
            raise BadInputError(
                'Ray needs the cluster extra: in a clone, pip install ".[cluster]"'
            ) from None
        if address != "auto":
            _knock(address)
        try:
            self._ray.init(address, logging_level="error")
        except (OSError, ImportError, RuntimeError, ValueError) as error:
            raise BadInputError(f"cannot join the Ray cluster at {address}: {error}") from None
        self._do = self._ray.remote(max_retries=RETRIES)(_do)

    def __call__(self, work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        in_flight: deque[object] = deque()
        for item in items:
            in_flight.append(self._do.remote(work, item))
            if len(in_flight) == MOST_IN_FLIGHT:
                yield self._get(in_flight.popleft())
        while in_flight:
            yield self._get(in_flight.popleft())

    def each(
        self, work: Callable[[Item], Result], items: Iterable[Item], keep: Callable[[Result], None]
    ) -> None:
        """Hand `keep` each result as it comes."""
        waiting = iter(items)
        in_flight: list[object] = []
        while in_flight := in_flight + [
            self._do.remote(work, item) for item in islice(waiting, MOST_IN_FLIGHT - len(in_flight))
        ]:
            (ready,), in_flight = self._ray.wait(in_flight)
            with uninterrupted():
                keep(self._get(ready))

    def _get(self, task: object) -> Any:
        try:
            return self._ray.get(task)
        except self._ray.exceptions.RayError as error:
            raise BadInputError(f"the cluster failed: {str(error).splitlines()[-1]}") from None

    def close(self) -> None:
        self._ray.shutdown()


def _do(work: Callable[[Item], Result], item: Item) -> Result:
    return work(item)


def _knock(address: str) -> None:
    """Ray would retry a wrong address for minutes, and take "local" as a wish for a new cluster."""
    host, _, port = address.removeprefix("ray://").rpartition(":")
    if not (host and port.isdecimal() and len(port) <= 5 and int(port) < 2**16):
        raise BadInputError(f"a Ray address is HOST:PORT or auto, not {quoted(address)}")
    try:
        socket.create_connection((host.strip("[]"), int(port)), KNOCK_SECONDS).close()
    except (OSError, UnicodeError) as error:
        raise BadInputError(f"no Ray cluster answers at {address}: {error}") from None
