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
    reader = _reader(len(observation))
    return dict(zip(reader.names, reader.figures(observation).tolist(), strict=True))


class Reader:
    """Turns the named figures of an observation back into the game's units."""

    def __init__(self, rules: Rules, names: list[str]) -> None:
        places = {name: place for place, name in enumerate(scales(rules))}
        self.names = names
        self._places = np.array([places[name] for name in names])
        self._scales = np.array([scales(rules)[name] for name in names])
        self._open_ended = np.array([readout.is_open_ended(rules, name) for name in names], float)

    def figures(self, observation: Observation) -> NDArray[np.float64]:
        shown = observation[self._places].astype(np.float64)
        figures = shown * self._scales / np.maximum(1.0 - shown * self._open_ended, 1e-9)
        return np.asarray(np.rint(figures * 1000) / 1000)


@cache
def _reader(length: int) -> Reader:
    for rules in VERSIONS.values():
        if len(names := observation_names(rules)) == length:
            return Reader(rules, names)
    raise ValueError(f"no version of the rules has an observation of {length} figures")
