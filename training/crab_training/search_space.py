"""A playbook as a point that a search can move.

Each bounded number is a coordinate, and so is the logarithm of each weight, and each item's place
in an order. They are scaled so that a nudge of 1 is a fair try for any of them.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Generic, TypeVar

import msgspec
import numpy as np
from msgspec import inspect
from numpy.typing import NDArray

from crab_agents.sea_playbook import LEAST_WEIGHT, MOST_WEIGHT

NUDGES_PER_RANGE = 11  # a typical nudge is this share of a number's bounds
NUDGES_PER_DOUBLING = 2.5  # of a weight, or of a place in an order
ORDERS = ("build_order", "hires")
UNSEARCHED = ("slows",)  # measured instead: a choice of sea is too rare to learn from

Point = NDArray[np.float64]
Address = tuple[str | int, ...]  # of a number in a playbook, such as ("naps", "from_hour")
Bounds = tuple[float, float]
Searched = TypeVar("Searched", bound=msgspec.Struct)


class Space(Generic[Searched]):
    """The playbooks around `start`."""

    def __init__(self, start: Searched) -> None:
        self._start = start
        table = msgspec.to_builtins(start)
        found = dict(_numbers(inspect.type_info(type(start)), start))
        # A role's staffing comes last, as it did when the shipped playbook was searched for.
        dials = sorted(
            (a for a in found if found[a][1] != MOST_WEIGHT), key=lambda a: a[0] == "crew"
        )
        self._dials = {address: found[address] for address in dials}
        self._weights = [address for address in found if address not in self._dials]
        self._orders = {name: table[name] for name in ORDERS if name in table}
        settings = [
            (_holder(table, address)[address[-1]] - low) / (high - low) * NUDGES_PER_RANGE
            for address, (low, high) in self._dials.items()
        ]
        weights = [_holder(table, address)[address[-1]] for address in self._weights]
        # On a log scale, since two places matter more at the start of an order than at its end.
        places = [np.arange(len(order)) + 3 for order in self._orders.values()]
        doublings = np.log2(np.concatenate([weights, *places]))
        self.origin: Point = np.concatenate([settings, doublings * NUDGES_PER_DOUBLING])
        # The figure of the cue that each coordinate belongs to, if any.
        self.cues = [str(a[1]) if a[0] == "cues" else "" for a in (*self._dials, *self._weights)]
        self.cues += [""] * (len(self.origin) - len(self.cues))

    def clip(self, point: Point) -> Point:
        dials, rest = np.split(point, [len(self._dials)])
        return np.concatenate([dials.clip(0, NUDGES_PER_RANGE), rest])

    def playbook(self, point: Point) -> Searched:
        sizes = [len(self._dials), len(self._weights), *map(len, self._orders.values())]
        dials, doublings, *places, _ = np.split(self.clip(point), np.cumsum(sizes))
        table = msgspec.to_builtins(self._start)
        for (address, (low, high)), dial in zip(self._dials.items(), dials.tolist(), strict=True):
            value = low + (high - low) * dial / NUDGES_PER_RANGE
            _holder(table, address)[address[-1]] = round(value, 2)
        weights = np.exp2(doublings / NUDGES_PER_DOUBLING).clip(LEAST_WEIGHT, MOST_WEIGHT)
        for address, weight in zip(self._weights, weights.tolist(), strict=True):
            _holder(table, address)[address[-1]] = float(f"{weight:.3g}")
        for (name, order), its_places in zip(self._orders.items(), places, strict=True):
            table[name] = [order[index] for index in its_places.argsort()]
        return msgspec.convert(table, type(self._start))


def _numbers(shape: inspect.Type, value: Any, *at: str | int) -> Iterator[tuple[Address, Bounds]]:
    """Every float that has both bounds."""
    match shape:
        case inspect.FloatType(ge=float() | int() as low, le=float() | int() as high):
            yield at, (low, high)
        case inspect.StructType(fields=fields):
            for field in fields:
                if field.name not in UNSEARCHED:
                    yield from _numbers(field.type, getattr(value, field.name), *at, field.name)
        case inspect.DictType(value_type=each):
            for key, item in value.items():
                yield from _numbers(each, item, *at, key)
        case inspect.ListType(item_type=each):
            for index, item in enumerate(value):
                yield from _numbers(each, item, *at, index)


def _holder(table: Any, address: Address) -> Any:
    for key in address[:-1]:
        table = table[key]
    return table
