"""A policy network as plain NumPy arrays, and the file that holds one."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from crab_env import BadInputError
from crab_env.kit.storage import npz
from crab_env.observation import Mask, Observation, observation_names, rules_with_names
from crab_env.sim.rules import VERSIONS, Rules
from crab_env.sim.versions import RULES_0

VERSION = 1
MOST_BYTES = 64 << 20  # packed or unpacked

Weights = NDArray[np.float32]
Layers = list[tuple[Weights, Weights]]  # a matrix [inputs, outputs] and a bias for each


@dataclass(frozen=True)
class Network:
    """Dense layers with ReLU between them, from an observation to a score for each verb."""

    layers: Layers
    greedy: bool = False  # takes the best verb, rather than drawing one by the scores' softmax
    rules: Rules = RULES_0  # whose observation and verbs those are
    critic: Layers = field(default_factory=list)  # a file need not have one

    def scores(self, observations: Observation) -> Weights:
        return _through(self.layers, observations)

    def values(self, observations: Observation) -> Weights:
        """The critic's guess at the return still to come, under `LogReward`."""
        return _through(self.critic, observations)[..., 0]

    def draw(
        self, observations: Observation, masks: Mask, dice: np.random.Generator
    ) -> tuple[NDArray[np.intp], Weights]:
        """A verb for each of a batch by the softmax of its scores, and the log of its odds."""
        scores = np.where(masks, self.scores(observations), -np.inf)
        scores -= scores.max(axis=1, keepdims=True)
        ladder = np.exp(scores).cumsum(axis=1)
        rolls = dice.random((len(ladder), 1)) * ladder[:, -1:]
        verbs = (ladder <= rolls).sum(axis=1)
        return verbs, scores[np.arange(len(verbs)), verbs] - np.log(ladder[:, -1])

    def choose(
        self, observations: Observation, masks: Mask, dice: np.random.Generator
    ) -> NDArray[np.intp]:
        """An allowed verb for one observation, or for each of a batch."""
        scores = self.scores(observations)
        if not self.greedy:
            scores = scores + dice.gumbel(size=scores.shape).astype(np.float32)
        return np.asarray(np.where(masks, scores, -np.inf).argmax(axis=-1))

    def to_bytes(self) -> bytes:
        arrays: dict[str, Any] = {
            "version": VERSION,
            "verb_names": self.rules.verb_names,
            "observation_names": observation_names(self.rules),
            "greedy": self.greedy,
        }
        for prefix, layers in ("", self.layers), ("critic_", self.critic):
            for number, (matrix, bias) in enumerate(layers):
                arrays |= {f"{prefix}matrix_{number}": matrix, f"{prefix}bias_{number}": bias}
        return npz.encode(arrays)

    @classmethod
    def load(cls, path: Path) -> Network:
        """Read a weights file, which never runs code. Its names say which rules it is for."""
        arrays, rules = read_arrays(path, VERSION, MOST_BYTES)
        inputs = len(observation_names(rules))
        layers, critic = (_read_layers(path, arrays, each, inputs) for each in ("", "critic_"))
        if not layers or len(layers[-1][1]) != len(rules.verbs):
            raise BadInputError(f"{path}: its last layer does not give a score for each verb")
        return cls(layers, arrays.get("greedy", np.array(False)).tolist() is True, rules, critic)


def _through(layers: Layers, values: Weights) -> Weights:
    for matrix, bias in layers[:-1]:
        values = np.maximum(values @ matrix + bias, 0)
    matrix, bias = layers[-1]
    return values @ matrix + bias


def _read_layers(path: Path, arrays: dict[str, NDArray[Any]], prefix: str, width: int) -> Layers:
    layers: Layers = []
    while (matrix := arrays.get(f"{prefix}matrix_{len(layers)}")) is not None:
        bias = arrays.get(f"{prefix}bias_{len(layers)}", np.empty(0))
        where = f"{path}: {prefix}layer {len(layers)}"
        if bias.ndim != 1 or matrix.shape != (width, len(bias)):
            raise BadInputError(f"{where} does not fit the one before")
        if not npz.are_usable_weights(matrix, bias):
            raise BadInputError(f"{where} holds weights that are not usable")
        layers.append((matrix.astype(np.float32), bias.astype(np.float32)))
        width = len(bias)
    return layers


def read_arrays(path: Path, version: int, most: int) -> tuple[dict[str, NDArray[Any]], Rules]:
    """The arrays of an .npz file that carries a version, and the rules whose names it has."""
    arrays = npz.read(path, version, most)
    keys = "verb_names", "observation_names"
    verbs, observations = (arrays[key].tolist() if key in arrays else None for key in keys)
    rules = rules_with_names(verbs, observations)
    if rules is None:
        verbs_fit = any(verbs == each.verb_names for each in VERSIONS.values())
        raise BadInputError(
            f"{path}: it was made for an env whose {keys[verbs_fit]} differ from this one's"
        )
    return arrays, rules
