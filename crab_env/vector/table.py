"""The table through which games are played: a row for each, which processes can share."""

from __future__ import annotations

import contextlib
import copy
import mmap
import secrets
import sys
import tempfile
from collections.abc import Iterator
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

Table = NDArray[np.void]
Row = np.dtype[np.void]
Env = gym.Env[Any, Any]
Info = dict[str, Any]
Handle = int | str  # by which a child process finds shared memory


def row_type(env: Env) -> Row:
    """Each number or array that the env's infos always hold has a column."""
    probe = copy.copy(env.unwrapped)
    probe.render_mode = None
    observation, first = probe.reset(seed=0)
    later = probe.step(0)[-1]
    info = [column for column in _columns(first) if column in _columns(later)]
    view = np.dtype([*_columns({"obs": observation}), ("info", info)], align=True)
    return np.dtype(
        [
            ("action", np.int64),
            ("reward", np.float64),
            ("terminated", np.bool_),
            ("truncated", np.bool_),
            ("now", view),
            ("final", view),  # how the last episode ended, if it was reset in the same step
        ],
        align=True,
    )


def _columns(values: Info) -> list[tuple[str, np.dtype[Any], tuple[int, ...]]]:
    return [
        (key, np.asarray(value).dtype, np.shape(value))
        for key, value in values.items()
        if type(value) in (bool, int, float) or isinstance(value, np.number | np.ndarray)
    ]


# The memory has no name on any disk, so it goes with its last user, however that one ends.
if sys.platform == "win32":

    @contextlib.contextmanager
    def shared_memory(size: int) -> Iterator[Handle]:
        name = f"crab-{secrets.token_hex(16)}"
        with mmap.mmap(-1, size, name):
            yield name

    def mapped(handle: Handle, row: Row, games: int) -> Table:
        return np.frombuffer(mmap.mmap(-1, row.itemsize * games, str(handle)), row)

else:

    @contextlib.contextmanager
    def shared_memory(size: int) -> Iterator[Handle]:
        with tempfile.TemporaryFile() as file:
            file.write(bytes(size))  # so that a full disk is an error now, not a signal later
            file.flush()
            yield file.fileno()

    def mapped(handle: Handle, row: Row, games: int) -> Table:
        return np.frombuffer(mmap.mmap(int(handle), row.itemsize * games), row)
