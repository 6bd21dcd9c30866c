"""A policy for any size of board as plain NumPy arrays, and the file that holds one.

Every tile is scored with the same weights, from its own planes and from the strongest features
of its row, its column and the board. Creatures walk in straight lines, so that is what matters.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from crab_agents.agent_files import POLICY_FILE
from crab_env.kit.errors import BadInputError
from crab_env.kit.storage import files, npz
from crab_env.routing.sim.signposts import VERBS
from crab_env.routing.view import PLANE_NAMES, Mask, Observation

VERSION = 1
MOST_BYTES = 64 << 20  # packed or unpacked
SHIPPED = Path(__file__).with_name("learned.npz")  # learned.md says how it was made
BLOCKS = 2


def shapes(width: int) -> dict[str, tuple[int, ...]]:
    """Of the weights, by name."""
    block = dict.fromkeys(["tile", "row", "column", "board"], (width, width)) | {"bias": (width,)}
    return {
        "planes": (len(PLANE_NAMES), width),
        "planes_bias": (width,),
        **{f"{name}_{number}": block[name] for number in range(BLOCKS) for name in block},
        "verbs": (width, len(VERBS)),
        "verbs_bias": (len(VERBS),),
        "wait": (width, 1),
        "wait_bias": (1,),
    }


def forward(weights: Mapping[str, Any], observations: Any, xp: Any = np) -> tuple[Any, Any]:
    """A batch's scores for each action, and each tile's features. `xp` is NumPy or torch."""
    # Most figures are far below the 1 that their planes have room for.
    tiles = xp.moveaxis(xp.sqrt(observations), 1, -1) @ weights["planes"]
    tiles = _relu(tiles + weights["planes_bias"])
    for n in range(BLOCKS):
        rows, columns = xp.amax(tiles, 2, keepdims=True), xp.amax(tiles, 1, keepdims=True)
        board = xp.amax(rows, 1, keepdims=True) @ weights[f"board_{n}"] + weights[f"bias_{n}"]
        lines = (rows @ weights[f"row_{n}"] + board) + columns @ weights[f"column_{n}"]
        tiles = tiles + _relu(tiles @ weights[f"tile_{n}"] + lines)
    wait = xp.amax(tiles, (1, 2)) @ weights["wait"] + weights["wait_bias"]
    verbs = xp.moveaxis(tiles @ weights["verbs"] + weights["verbs_bias"], -1, 1)
    return xp.concatenate([wait, verbs.reshape(len(verbs), -1)], 1), tiles


def _relu(values: Any) -> Any:
    return np.maximum(values, 0) if isinstance(values, np.ndarray) else values.relu()


@dataclass(frozen=True)
class Learned:
    """An agent that takes the allowed action with the highest score."""

    weights: dict[str, NDArray[np.float32]]

    def act(self, observation: Observation, mask: Mask) -> int:
        scores, _ = forward(self.weights, observation[None])
        return int(np.where(mask, scores[0], -np.inf).argmax())

    def to_bytes(self) -> bytes:
        weights = {name: self.weights[name] for name in sorted(self.weights)}
        return npz.encode({"version": VERSION, "plane_names": PLANE_NAMES, **weights})

    @classmethod
    def load(cls, path: Path = SHIPPED) -> Learned:
        """From a weights file or a training folder."""
        path = path / POLICY_FILE if path.is_dir() else path
        return cls.from_bytes(files.read_bytes(path, MOST_BYTES), path)

    @classmethod
    def from_bytes(cls, data: bytes, path: Path) -> Learned:
        arrays = npz.decode(data, path, VERSION, MOST_BYTES)
        if arrays.get("plane_names", np.empty(0)).tolist() != PLANE_NAMES:
            raise BadInputError(f"{path}: these weights are not for Crab Routing's planes")
        wanted = shapes(max(arrays.get("planes_bias", np.empty(0)).size, 1))
        for name, shape in wanted.items():
            array = arrays.get(name, np.empty(0))
            if array.shape != shape or not npz.are_usable_weights(array):
                raise BadInputError(f"{path}: its weights {name!r} are missing or not usable")
        return cls({name: arrays[name].astype(np.float32) for name in wanted})
