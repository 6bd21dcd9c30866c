"""What the envs of both games do alike: drawing a world, and checking what they are given."""

from __future__ import annotations

import operator
from typing import Any, SupportsIndex, cast

import numpy as np
from gymnasium import Env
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


class FixedKeywords:
    """For a Gymnasium env: the keywords that only `make()` can set."""

    fixed_keywords: tuple[str, ...] = ()

    def set_wrapper_attr(self, name: str, value: Any, *, force: bool = True) -> bool:
        """A vector env's `set_attr` ends here. Gymnasium would store a keyword, to no effect."""
        if name in self.fixed_keywords and not hasattr(self, name):
            raise AttributeError(f"{name} is fixed when an env is made, so give it to make()")
        return Env.set_wrapper_attr(cast(Env[Any, Any], self), name, value, force=force)


class OutsideSpaceError(InvalidAction, ValueError):
    """An action that is not one of the verbs."""
