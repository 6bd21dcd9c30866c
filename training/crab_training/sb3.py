"""The native vector env as a Stable-Baselines3 `VecEnv`, with masks.

model = MaskablePPO("MlpPolicy", CrabVecEnv(64))
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common.env_util import is_wrapped
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices, VecEnvStepReturn

from crab_env.observation import Mask, Observation
from crab_env.vector import CrabminerVectorEnv
from crab_env.vector.batch import Extras
from crab_env.vector.table import Table


class CrabVecEnv(VecEnv):
    """Steps exactly as a `DummyVecEnv` of the env would. Keywords are the vector env's.

    Where `dones[i]` is set, the game has been reset, and `infos[i]` is the finished episode's: its
    `minutes`, `is_success` and `terminal_observation`. Wrap it in `VecMonitor` to log returns.
    """

    def __init__(self, num_envs: int, workers: int | None = None, **keywords: Any) -> None:
        self.games = CrabminerVectorEnv(num_envs, workers, AutoresetMode.SAME_STEP, **keywords)
        games = self.games
        super().__init__(games.num_envs, games.single_observation_space, games.single_action_space)
        self.metadata["render_fps"] = games.metadata["render_fps"]

    def reset(self) -> Observation:
        starts = zip(self._seeds, (options or None for options in self._options), strict=True)
        table, extras = self.games.reset_table(dict(enumerate(starts)))
        observations: Observation = table["now"]["obs"].copy()
        self.reset_infos = _each_info(table["now"]["info"], extras)
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        table, extras = self.games.step_table(self._actions)
        dones = table["terminated"] | table["truncated"]
        infos = _each_info(table["now"]["info"], extras)
        for number in np.flatnonzero(dones).tolist():
            last_extras = infos[number].pop("final_info", {})
            self.reset_infos[number] = infos[number]
            final = table["final"][number : number + 1]
            (infos[number],) = _each_info(final["info"], {0: last_extras})
            infos[number]["terminal_observation"] = final["obs"][0].copy()
        cut_short = table["truncated"] & ~table["terminated"]
        for info, truncated in zip(infos, cut_short.tolist(), strict=True):
            info["TimeLimit.truncated"] = truncated
        return table["now"]["obs"].copy(), table["reward"].astype(np.float32), dones, infos

    def action_masks(self) -> Mask:
        """Every game's mask, as one array."""
        return self.games.action_masks()

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        numbers = self._numbers(indices)
        if method_name == "action_masks":  # asked at every step, and already in the table
            return list(self.action_masks()[numbers])
        return self.games.call_some(numbers, method_name, *args, **kwargs)

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return self.env_method("get_wrapper_attr", attr_name, indices=indices)

    def has_attr(self, attr_name: str) -> bool:
        return bool(self.env_method("has_wrapper_attr", attr_name, indices=0)[0])

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        self.games.set_some(attr_name, dict.fromkeys(self._numbers(indices), value))

    def env_is_wrapped(
        self, wrapper_class: type[gym.Wrapper[Any, Any, Any, Any]], indices: VecEnvIndices = None
    ) -> list[bool]:
        return [is_wrapped(self.games.env_fns[0](), wrapper_class)] * len(self._numbers(indices))

    def get_images(self) -> Sequence[NDArray[np.uint8] | None]:
        return self.games.render()

    def close(self) -> None:
        self.games.close()

    def _numbers(self, indices: VecEnvIndices) -> list[int]:
        every = range(self.num_envs)
        return [every[index] for index in self._get_indices(indices)]


def _each_info(columns: Table, extras: Extras) -> list[dict[str, Any]]:
    infos: list[dict[str, Any]] = [{} for _ in range(len(columns))]
    for key in columns.dtype.names or ():
        column = columns[key]
        values = column.tolist() if column.ndim == 1 else column.copy()
        for info, value in zip(infos, values, strict=True):
            info[key] = value
    for number, more in extras.items():
        infos[number] |= more
    return infos
