"""Work that goes on every frame, whatever screen is on top."""

from collections.abc import Callable
from typing import Any, Protocol

from crab_env.kit.incremental import Computation

SLICE = 0.003  # seconds a frame for work in the background


class Service(Protocol):
    @property
    def busy(self) -> bool:
        """Whether the loop must keep its full rate. Otherwise it may slow to a few frames."""

    def update(self, dt: float) -> None:
        """Called after the frame's input and before the top screen's update. It must not block."""

    def close(self) -> None:
        """The window is closing."""


class Background:
    """Computations that are worked on a little each frame, one after another."""

    def __init__(self, on_done: Callable[[], object]) -> None:
        self._queue: list[Computation[Any]] = []
        self._on_done = on_done

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def add(self, *computations: Computation[Any]) -> None:
        self._queue += computations

    def update(self, dt: float) -> None:
        if self._queue:
            self._queue[0].work(SLICE)
            if self._queue[0].done:
                del self._queue[0]
                self._on_done()

    def close(self) -> None:
        self._queue.clear()
