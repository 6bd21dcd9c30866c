"""Checks on what a vector env is passed. Each error is of the type that the sync env raises."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Mapping, Sequence, Sized
from numbers import Integral
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from crab_env.kit.envs import OutsideSpaceError, verb_index
from crab_env.kit.errors import BadInputError, quoted
from crab_env.vector.batch import Start

Flags = NDArray[np.bool_]
Seeds = int | Sequence[int | None] | None


class WrongTypeError(BadInputError, TypeError):
    """An argument that is not the right sort of thing."""


class NoBatchError(OutsideSpaceError, TypeError):
    """Actions that are not a sequence."""


class EndedError(ResetNeeded, AssertionError):
    """A game was stepped past its end, with autoreset off."""


def starts(seed: Seeds, options: Mapping[str, Any] | None, games: int) -> dict[int, Start]:
    """The seed and options of each game that is to be reset."""
    seeds = _seeds(seed, games)
    if options is None:
        return {number: (seeds[number], None) for number in range(games)}
    if not isinstance(options, Mapping):
        raise WrongTypeError(f"options: expected names and values, not {quoted(options)}")
    shared = dict(options)
    chosen = _chosen(shared.pop("reset_mask"), games) if "reset_mask" in shared else range(games)
    scenarios = shared.get("scenario")
    if not isinstance(scenarios, list | tuple):
        return {number: (seeds[number], shared) for number in chosen}
    if len(scenarios) != games:
        raise BadInputError(f"scenario: expected one, or a list of {games}, not {len(scenarios)}")
    return {number: (seeds[number], shared | {"scenario": scenarios[number]}) for number in chosen}


def _seeds(seed: Seeds, games: int) -> list[int | None]:
    if seed is None:
        return [None] * games
    if isinstance(seed, int | Integral):
        return [int(seed) + number for number in range(games)]
    if not isinstance(seed, Sized) or len(seed) != games:
        error = BadInputError if isinstance(seed, Sized) else WrongTypeError
        raise error(f"seed: expected a whole number or a list of {games}, not {quoted(seed)}")
    return [int(one) if isinstance(one, Integral) else one for one in seed]


def _chosen(mask: Any, games: int) -> list[int]:
    flags, is_array = np.asarray(mask), isinstance(mask, np.ndarray)
    if flags.shape != (games,) or flags.dtype != np.bool_:
        error = BadInputError if is_array and flags.shape != (games,) else WrongTypeError
        raise error(f"reset_mask: expected an array of {games} bools")
    if not (is_array and flags.any()):  # version 0.1.0 took these, so they cannot be errors
        warnings.warn(
            "reset_mask: Gymnasium's own vector envs take only an array with a True in it",
            stacklevel=4,
        )
    return np.flatnonzero(flags).tolist()


def actions(given: Any, unused: Flags, verbs: int) -> NDArray[Any] | list[int]:
    """Refuse a bad batch before any game has moved. A game that is due a reset takes no action."""
    if hasattr(given, "__array__"):
        batch = np.asarray(given)
        is_whole = batch.shape == unused.shape and batch.dtype.kind in "iu"
        if is_whole and batch.min() >= 0 and batch.max() < verbs:
            return batch
        given = batch.tolist()
    if not isinstance(given, Iterable):
        raise NoBatchError(f"expected {len(unused)} actions, not {quoted(given)}")
    each = list(given)
    if len(each) != len(unused):
        raise OutsideSpaceError(f"expected {len(unused)} actions, not {len(each)}")
    pairs = zip(each, unused.tolist(), strict=True)
    return [0 if skipped else verb_index(action, verbs) for action, skipped in pairs]
