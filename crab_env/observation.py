"""The observation vector and the action mask, as NumPy arrays."""

from __future__ import annotations

from functools import cache

import numpy as np
from numpy.typing import NDArray

from crab_env.sim import Game, new_game, readout
from crab_env.sim.rules import VERSIONS, Rules
from crab_env.sim.versions import RULES_0

Observation = NDArray[np.float32]
Mask = NDArray[np.bool_]


@cache
def scales(rules: Rules) -> dict[str, float]:
    """What each figure is divided by, by name, in order."""
    return readout.scales(new_game(0, rules=rules))


def observation_names(rules: Rules) -> list[str]:
    return list(scales(rules))


def rules_with_names(verbs: object, observations: object) -> Rules | None:
    """The newest rules whose spaces have these names, which weights and arrays carry."""
    for rules in reversed(VERSIONS.values()):
        if verbs == rules.verb_names and observations == observation_names(rules):
            return rules
    return None


VERB_NAMES: list[str] = RULES_0.verb_names
OBSERVATION_NAMES: list[str] = observation_names(RULES_0)


class Observer:
    """Gives fresh arrays for any game under its rules, and is quickest when it follows one."""

    def __init__(self, rules: Rules) -> None:
        self._readout = readout.Readout(rules, observation_names(rules))
        self._figures = np.frombuffer(self._readout.figures, np.float32)
        self._allowed = np.frombuffer(self._readout.allowed, np.int8)

    def observation(self, game: Game, limit: int) -> Observation:
        """Of a game that ends at tick `limit`."""
        self._readout.show_figures(game, limit)
        return self._figures.copy()

    def mask(self, game: Game) -> NDArray[np.int8]:
        self._readout.show_verbs(game)
        return self._allowed.copy()

    def __reduce__(self) -> tuple[type[Observer], tuple[Rules]]:
        return Observer, (self._readout.rules,)


def read_observation(observation: Observation) -> dict[str, float]:
    """An observation's figures by name, in the game's own units: credits, crabs, seconds.

    Its length says which rules it is from. Counts come back exact. Under rules 0, a figure beyond
    its scale reads as the scale.
    """
    names, scale, open_ended = _reader(len(observation))
    figures = observation * scale
    if open_ended.size:
        figures[open_ended] /= np.maximum(1.0 - observation[open_ended], 1e-9)
    return dict(zip(names, figures.round(3).tolist(), strict=True))


@cache
def _reader(length: int) -> tuple[list[str], NDArray[np.float64], NDArray[np.intp]]:
    for rules in VERSIONS.values():
        if len(names := observation_names(rules)) == length:
            open_ended = np.flatnonzero([readout.is_open_ended(rules, name) for name in names])
            return names, np.array(list(scales(rules).values()), np.float64), open_ended
    raise ValueError(f"no version of the rules has an observation of {length} figures")
