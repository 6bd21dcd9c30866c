"""The games that one process plays."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from operator import itemgetter
from typing import Any, SupportsFloat

import cloudpickle
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import OrderEnforcing, PassiveEnvChecker

from crab_env.vector.table import Env, Info, Table

# By game, what its info holds that has no column. Most steps have none.
Extras = dict[int, Info]
Start = tuple[int | None, dict[str, Any] | None]  # a reset's seed and options


class Batch:
    """Plays `envs`, which are games `first` onward of the table.

    Every request is about the whole table's games, by number. A batch answers for its own.
    """

    def __init__(self, table: Table, first: int, envs: list[Env], mode: AutoresetMode) -> None:
        self.envs = dict(enumerate(envs, first))
        self._bare = [_bare(env) for env in envs]
        self.mode = mode
        self.table = table
        self.rows = table[first : first + len(envs)]
        self.now = table["now"]
        self._keys = table.dtype["now"]["info"].names or ()
        self._cells = itemgetter(*self._keys)
        self._extras: Extras = {}

    def reset(self, starts: Mapping[int, Start]) -> Extras:
        self._extras = {}
        for number, (seed, options) in starts.items():
            if number in self.envs:
                self._note(number, *self.envs[number].reset(seed=seed, options=options))
                row = self.table[number]
                row["terminated"] = row["truncated"] = False
        return self._extras

    def step(self) -> Extras:
        self._extras = {}
        rows = self.rows
        actions = rows["action"].tolist()
        due = (rows["terminated"] | rows["truncated"]) & (self.mode is AutoresetMode.NEXT_STEP)
        outcomes = map(self._step, self.envs, self._bare, actions, due.tolist())
        rows["reward"], rows["terminated"], rows["truncated"] = zip(*outcomes, strict=True)
        return self._extras

    def _step(
        self, number: int, env: Env, action: int, due: bool
    ) -> tuple[SupportsFloat, bool, bool]:
        if due:
            self._note(number, *env.reset())
            return 0.0, False, False
        observation, reward, terminated, truncated, info = env.step(action)
        self._note(number, observation, info)
        if (terminated or truncated) and self.mode is AutoresetMode.SAME_STEP:
            self.table["final"][number] = self.now[number]
            if number in self._extras:
                self._extras[number] = {"final_info": self._extras[number]}
            self._note(number, *env.reset())
        return reward, terminated, truncated

    def _note(self, number: int, observation: Any, info: Info) -> None:
        self.now[number] = (observation, self._cells(info))
        if len(info) > len(self._keys):
            others = {key: value for key, value in info.items() if key not in self._keys}
            self._extras.setdefault(number, {}).update(others)

    def apply(self, function: Callable[[Env, Any], Any], each: Mapping[int, Any]) -> dict[int, Any]:
        """`function` of each game that is named, and of its argument."""
        return {n: function(self.envs[n], given) for n, given in each.items() if n in self.envs}

    def close(self) -> None:
        for env in self.envs.values():
            env.close()

    def hand_over(self) -> bytes:
        """The games, closed and packed. They are seldom wanted, so unpacking is put off."""
        self.close()
        packed: bytes = cloudpickle.dumps(list(self.envs.values()))
        return packed


def _bare(env: Env) -> Env:
    """Without the outer wrappers that only check, which would add a twentieth to each step."""
    return _bare(env.env) if isinstance(env, OrderEnforcing | PassiveEnvChecker) else env
