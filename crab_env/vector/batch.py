"""The games that one process plays, and the table through which they are played."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray

from crab_env.env import CrabminerEnv
from crab_env.observation import observation_names
from crab_env.sim.rules import Rules

Table = NDArray[np.void]  # a row for each game


def row_type(rules: Rules) -> np.dtype[np.void]:
    # The env's info, in the order of its keys.
    info = np.dtype(
        [
            ("action_mask", np.int8, len(rules.verbs)),
            ("refused", np.bool_),
            ("is_success", np.bool_),
            ("minutes", np.float64),
        ],
        align=True,
    )
    figures = len(observation_names(rules))
    view = np.dtype([("obs", np.float32, figures), ("info", info)], align=True)
    return np.dtype(
        [
            ("action", np.int64),
            ("reward", np.float64),
            ("terminated", np.bool_),
            ("truncated", np.bool_),
            ("now", view),
            ("final", view),  # how the last episode ended, if it was reset in the same step
        ],
        align=True,
    )


class Batch:
    """Plays `envs`, which are games `first` onward of the table.

    Every request is about the whole table's games, by number. A batch answers for its own.
    """

    def __init__(
        self, table: Table, first: int, envs: list[CrabminerEnv], mode: AutoresetMode
    ) -> None:
        self.envs = dict(enumerate(envs, first))
        self.mode = mode
        self.table = table
        self.rows = table[first : first + len(envs)]
        self.now = table["now"]

    def reset(self, seeds: Mapping[int, int | None]) -> None:
        for number in self.envs.keys() & seeds.keys():
            self._reset(number, seeds[number])
            row = self.table[number]
            row["terminated"] = row["truncated"] = False

    def _reset(self, number: int, seed: int | None = None) -> None:
        observation, info = self.envs[number].reset(seed=seed)
        self.now[number] = (observation, tuple(info.values()))

    def step(self) -> None:
        rows = self.rows
        actions = rows["action"].tolist()
        due = (rows["terminated"] | rows["truncated"]) & (self.mode is AutoresetMode.NEXT_STEP)
        outcomes = map(self._step, self.envs, actions, due.tolist())
        rows["reward"], rows["terminated"], rows["truncated"] = zip(*outcomes, strict=True)

    def _step(self, number: int, action: int, due_a_reset: bool) -> tuple[float, bool, bool]:
        if due_a_reset:
            self._reset(number)
            return 0.0, False, False
        observation, reward, terminated, truncated, info = self.envs[number].step(action)
        self.now[number] = (observation, tuple(info.values()))
        if (terminated or truncated) and self.mode is AutoresetMode.SAME_STEP:
            self.table["final"][number] = self.now[number]
            self._reset(number)
        return reward, terminated, truncated

    def call(
        self, numbers: list[int], name: str, args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> dict[int, Any]:
        """Each env's attribute, called if it can be."""
        found = {n: getattr(self.envs[n], name) for n in numbers if n in self.envs}
        return {n: item(*args, **kwargs) if callable(item) else item for n, item in found.items()}

    def set_attr(self, name: str, values: Mapping[int, Any]) -> None:
        for number in self.envs.keys() & values.keys():
            setattr(self.envs[number], name, values[number])

    def close(self) -> None:
        for env in self.envs.values():
            env.close()
