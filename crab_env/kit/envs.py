"""What the envs of both games do alike: drawing a world, and checking an action."""

from __future__ import annotations

import operator
from typing import SupportsIndex

import numpy as np
from gymnasium.error import InvalidAction

from crab_env.kit.errors import quoted

# Worlds that `reset()` draws by itself start here, clear of the small seeds that people pick.
FIRST_DRAWN_SEED = 2**32


def draw_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(FIRST_DRAWN_SEED, 2**53))


def verb_index(action: SupportsIndex, verbs: int) -> int:
    """An action as a plain index into the verbs. Anything outside the space is an error."""
    try:
        index = operator.index(action)
    except TypeError:
        index = -1
    if not 0 <= index < verbs:
        raise OutsideSpaceError(
            f"an action is a whole number from 0 to {verbs - 1}, not {quoted(action)}"
        )
    return index


class OutsideSpaceError(InvalidAction, ValueError):
    """An action that is not one of the verbs."""
