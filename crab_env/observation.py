"""The observation vector and the action mask, as NumPy arrays."""

from __future__ import annotations

import struct

import numpy as np
from numpy.typing import NDArray

from crab_env.sim import VERBS, Game
from crab_env.sim.observation import SCALES, observe

VERB_NAMES: list[str] = [verb.name for verb in VERBS]
OBSERVATION_NAMES: list[str] = list(SCALES)

Observation = NDArray[np.float32]
Mask = NDArray[np.bool_]

_FLOATS = struct.Struct(f"{len(SCALES)}f")  # several times faster than NumPy at reading a list
_SCALES = np.array(list(SCALES.values()), dtype=np.float64)


def write_observation(game: Game, limit: int, out: Observation) -> Observation:
    """Fill `out` for a game that ends at tick `limit`."""
    _FLOATS.pack_into(out, 0, *observe(game, limit))  # type: ignore[arg-type]
    return out


def read_observation(observation: Observation) -> dict[str, float]:
    """An observation's figures by name, in the game's own units: credits, crabs, seconds.

    Whole numbers come back exact. A figure beyond its scale reads as the scale.
    """
    figures = (observation * _SCALES).round(3)
    return dict(zip(OBSERVATION_NAMES, figures.tolist(), strict=True))
