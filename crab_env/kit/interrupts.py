"""Ctrl-C and its kin, for work that must be put away before the process ends."""

from __future__ import annotations

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from types import FrameType

# Ctrl-C, `kill`, a terminal that closes, and Ctrl-Break on Windows.
_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_STOP_SIGNALS = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]


def stops_as_interrupts() -> AbstractContextManager[None]:
    """Any request to stop raises `KeyboardInterrupt`, as Ctrl-C does."""
    return _handling(signal.default_int_handler)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """A request to stop waits for the end of the block."""
    waiting: list[int] = []
    with _handling(lambda number, _: waiting.append(number)):
        yield
    if waiting:
        signal.raise_signal(waiting[0])


@contextmanager
def _handling(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    with ExitStack() as restore:
        if threading.current_thread() is threading.main_thread():  # no other gets signals
            for number in _STOP_SIGNALS:
                if signal.getsignal(number) not in (signal.SIG_IGN, None):  # as under nohup
                    restore.callback(signal.signal, number, signal.signal(number, handler))
        yield
