"""Gymnasium's vector interface, over a pool of batches."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Mapping, Sequence, Sized
from numbers import Integral
from typing import Any

import numpy as np
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from crab_env.env import CrabminerEnv, OutsideSpaceError, verb_index
from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.processes import usable_cores
from crab_env.observation import Mask, Observation
from crab_env.vector.batch import Table
from crab_env.vector.worker import Pool

MOST_ENVS = 65_536
MOST_WORKERS = 1_024

Flags = NDArray[np.bool_]
Infos = dict[str, Any]
Seeds = int | Sequence[int | None] | None


class CrabminerVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """`num_envs` games that step together, exactly as a `SyncVectorEnv` of them would.

    They are shared among `workers` processes, by default one for each core. The caller's process
    is one of them, so `workers=1` starts no other. Other keywords are the env's own.
    """

    def __init__(
        self,
        num_envs: int = 1,
        workers: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **keywords: Any,
    ) -> None:
        self.num_envs = checks.whole(num_envs, 1, MOST_ENVS, "num_envs")
        if workers is None:
            workers = usable_cores()
        self.workers = min(self.num_envs, checks.whole(workers, 1, MOST_WORKERS, "workers"))
        self.autoreset_mode = AutoresetMode(autoreset_mode)

        env = CrabminerEnv(**keywords)
        if env.render_mode == "human":
            raise BadInputError("render_mode: a vector env has no window; use rgb_array or ansi")
        self.render_mode = env.render_mode
        self.metadata = {**env.metadata, "autoreset_mode": self.autoreset_mode}
        self.single_action_space = env.action_space
        self.single_observation_space = env.observation_space
        self.action_space = batch_space(env.action_space, self.num_envs)
        self.observation_space = batch_space(env.observation_space, self.num_envs)
        self.verb_names = env.verb_names.copy()
        self.observation_names = env.observation_names.copy()

        self._blank = env
        self._start()

    def _start(self) -> None:
        self._started = np.zeros(self.num_envs, np.bool_)
        envs = [copy.copy(self._blank) for _ in range(self.num_envs)]
        self._pool = Pool(envs, self.workers, self.autoreset_mode)

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Infos]:
        """Seed game `i` with `seed + i`. `options["reset_mask"]` picks the games to reset."""
        seeds = self._seeds(seed)
        chosen = np.array((options or {}).get("reset_mask", [True] * self.num_envs))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise BadInputError(f"reset_mask: expected an array of {self.num_envs} bools")
        self._open().ask("reset", {n: seeds[n] for n in np.flatnonzero(chosen).tolist()})
        self._started |= chosen
        now = self._pool.table["now"]
        return now["obs"].copy(), _infos(now["info"], chosen)

    def _seeds(self, seed: Seeds) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, int | Integral):
            return [int(seed) + number for number in range(self.num_envs)]
        if not isinstance(seed, Sized) or len(seed) != self.num_envs:
            raise BadInputError(
                f"seed: expected a whole number or a list of {self.num_envs}, not {quoted(seed)}"
            )
        return [int(one) if isinstance(one, Integral) else one for one in seed]

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Infos]:
        table = self.step_table(actions)
        terminated, truncated = table["terminated"].copy(), table["truncated"].copy()
        infos = _infos(table["now"]["info"], self._started)
        if self.autoreset_mode is AutoresetMode.SAME_STEP:
            infos |= _final_infos(table["final"], terminated | truncated)
        return table["now"]["obs"].copy(), table["reward"].copy(), terminated, truncated, infos

    def step_table(self, actions: ArrayLike) -> Table:
        """Step, and lend the table of results itself. The next step writes over it."""
        table = self._table()
        if self.autoreset_mode is AutoresetMode.DISABLED:
            ended = np.flatnonzero(table["terminated"] | table["truncated"])
            if ended.size:
                raise ResetNeeded(f"game {ended[0]} has ended: reset it with a reset_mask")
        table["action"] = self._checked(actions)
        self._pool.ask("step")
        return table

    def _checked(self, actions: ArrayLike) -> NDArray[Any]:
        """Refuse a bad batch before any game has moved."""
        batch = np.asarray(actions)
        if batch.shape != (self.num_envs,):
            raise OutsideSpaceError(
                f"expected {self.num_envs} actions, not an array of shape {batch.shape}"
            )
        verbs = len(self.verb_names)
        if batch.dtype.kind not in "iu" or batch.min() < 0 or batch.max() >= verbs:
            return np.array([verb_index(action, verbs) for action in batch.tolist()])
        return batch

    def action_masks(self) -> Mask:
        """A row of bools for each game."""
        masks: Mask = self._table()["now"]["info"]["action_mask"].astype(np.bool_)
        return masks

    def render(self) -> tuple[Any, ...]:
        return self.call("render")

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """Every env's method called, or its attribute: `envs.call("stats")`."""
        return tuple(self.call_some(range(self.num_envs), name, *args, **kwargs))

    def call_some(self, games: Iterable[int], name: str, *args: Any, **kwargs: Any) -> list[Any]:
        numbers = list(games)
        found: dict[int, Any] = {}
        for answers in self._open().ask("call", numbers, name, args, kwargs):
            found |= answers
        return [found[number] for number in numbers]

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def set_attr(self, name: str, values: Any) -> None:
        """Give every env one value, or each its own from a list or tuple."""
        if not isinstance(values, list | tuple):
            values = [values] * self.num_envs
        if len(values) != self.num_envs:
            raise BadInputError(f"{name}: expected {self.num_envs} values, not {len(values)}")
        self.set_some(name, dict(enumerate(values)))

    def set_some(self, name: str, values: Mapping[int, Any]) -> None:
        self._open().ask("set_attr", name, values)

    def close_extras(self) -> None:
        self._pool.close()

    def _open(self) -> Pool:
        if self.closed:
            raise ClosedEnvironmentError("this vector env has been closed")
        if self._pool.inherited:
            self._start()
        return self._pool

    def _table(self) -> Table:
        self._open().settle()
        if not self._started.all():
            raise ResetNeeded("this process has no games until reset() is called")
        return self._pool.table

    def __getstate__(self) -> dict[str, Any]:
        """A copy takes the games and the table, and starts workers of its own."""
        return {**vars(self), "_pool": (list(self.call("unwrapped")), self._pool.table)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        envs, table = state["_pool"]
        self._pool = Pool(envs, self.workers, self.autoreset_mode)
        self._pool.table[:] = table


def _infos(column: Table, present: Flags) -> Infos:
    """Infos as Gymnasium batches them: zeros where there are none, and `_key` to say where."""
    infos: Infos = {}
    for key in column.dtype.names or ():
        infos[key] = column[key].copy()
        infos[key][~present] = 0
        infos[f"_{key}"] = present.copy()
    return infos


def _final_infos(final: Table, ended: Flags) -> Infos:
    if not ended.any():
        return {}
    observations = np.full(len(ended), None, object)
    for number in np.flatnonzero(ended):
        observations[number] = final["obs"][number].copy()
    return {
        "final_obs": observations,
        "_final_obs": ended.copy(),
        "final_info": _infos(final["info"], ended),
        "_final_info": ended.copy(),
    }
