"""A text space that an async vector env can read from shared memory.

That env reads its shared memory once, expects a view that stays current, and returns deep copies
of it. For `Text`, Gymnasium gives it the strings of that first moment, which are all "aaa...".
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from gymnasium import spaces
from gymnasium.vector.utils import read_from_shared_memory


class SharableText(spaces.Text):
    """`Text`, with a view of shared memory that stays current."""


class _View(Sequence[str]):
    def __init__(self, read: Callable[[], tuple[str, ...]]) -> None:
        self._read = read

    def __len__(self) -> int:
        return len(self._read())

    def __getitem__(self, index: Any) -> Any:
        return self._read()[index]

    def __deepcopy__(self, _: object) -> tuple[str, ...]:
        return self._read()


@read_from_shared_memory.register(SharableText)
def _view(space: SharableText, shared_memory: Any, n: int = 1) -> Any:
    read: Any = read_from_shared_memory.dispatch(spaces.Text)
    return _View(partial(read, space, shared_memory, n))
