"""The generators that any code can roll, seeded for a game. This module knows no game."""

from __future__ import annotations

import random
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import numpy as np


@contextmanager
def global_dice(seed: int) -> Iterator[None]:
    """An agent that rolls `random`, `np.random` or torch plays the same game in any process."""
    with ExitStack() as afterwards:
        afterwards.callback(random.setstate, random.getstate())
        afterwards.callback(np.random.set_state, np.random.get_state())
        if torch := sys.modules.get("torch"):
            afterwards.callback(torch.set_rng_state, torch.get_rng_state())
        random.seed(seed)
        np.random.seed(seed)
        seed_torch(seed)
        yield


def seed_torch(seed: int) -> None:
    """Call it again once the agent is made, since making it may be what imports torch."""
    if torch := sys.modules.get("torch"):
        torch.manual_seed(seed)
