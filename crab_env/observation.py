"""The observation vector and the action mask, as NumPy arrays."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from crab_env.sim import VERBS, Game
from crab_env.sim.observation import SCALES, Screen

VERB_NAMES: list[str] = [verb.name for verb in VERBS]
OBSERVATION_NAMES: list[str] = list(SCALES)

Observation = NDArray[np.float32]
Mask = NDArray[np.bool_]

_SCALES = np.array(list(SCALES.values()), dtype=np.float64)


class Observer:
    """Gives fresh arrays for any game, and is quickest when it follows one."""

    def __init__(self) -> None:
        self._screen = Screen()
        self._figures = np.frombuffer(self._screen.figures, np.float32)
        self._allowed = np.frombuffer(self._screen.allowed, np.int8)

    def observation(self, game: Game, limit: int) -> Observation:
        """Of a game that ends at tick `limit`."""
        self._screen.show_figures(game, limit)
        return self._figures.copy()

    def mask(self, game: Game) -> NDArray[np.int8]:
        self._screen.show_verbs(game)
        return self._allowed.copy()

    def __reduce__(self) -> tuple[type[Observer], tuple[()]]:
        return Observer, ()


def read_observation(observation: Observation) -> dict[str, float]:
    """An observation's figures by name, in the game's own units: credits, crabs, seconds.

    Whole numbers come back exact. A figure beyond its scale reads as the scale.
    """
    figures = (observation * _SCALES).round(3)
    return dict(zip(OBSERVATION_NAMES, figures.tolist(), strict=True))
