"""Gymnasium's vector interface, over a pool of batches."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np
from gymnasium import Space
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, SyncVectorEnv, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError
from crab_env.kit.processes import usable_cores
from crab_env.observation import Mask, Observation
from crab_env.vector import arguments, games
from crab_env.vector.arguments import Flags, Seeds
from crab_env.vector.batch import Extras, Start
from crab_env.vector.pool import Pool
from crab_env.vector.table import Env, Table, row_type

MOST_ENVS = 65_536
MOST_WORKERS = 1_024

Infos = dict[str, Any]


class CrabminerVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """`num_envs` games that step together, exactly as a `SyncVectorEnv` of them would.

    They are shared among `workers` processes, by default one for each core. The caller's process
    is one of them, so `workers=1` starts no other. `autoreset_mode`, `copy` and `observation_mode`
    are the sync env's. Other keywords go to `gymnasium.make`.
    """

    def __init__(
        self,
        num_envs: int = 1,
        workers: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        *,
        copy: bool = True,
        observation_mode: str | tuple[Space[Any], Space[Any]] = "same",
        **keywords: Any,
    ) -> None:
        self.num_envs = checks.whole(num_envs, 1, MOST_ENVS, "num_envs")
        if workers is None:
            workers = 1 if keywords.get("render_mode") == "human" else usable_cores()
        self.workers = min(self.num_envs, checks.whole(workers, 1, MOST_WORKERS, "workers"))
        self.env_fns = [games.maker(keywords)] * self.num_envs

        # A sync env of one game checks its own keywords, and says what follows from them.
        model: Any = SyncVectorEnv(self.env_fns[:1], copy, observation_mode, autoreset_mode)
        self.copy, self.observation_mode = copy, observation_mode
        self.autoreset_mode: AutoresetMode = model.autoreset_mode
        self.render_mode, self.metadata = model.render_mode, dict(model.metadata)
        self.single_action_space = model.single_action_space
        self.single_observation_space = model.single_observation_space
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        if isinstance(observation_mode, tuple):
            self.observation_space = model.observation_space
        else:
            self.observation_space = batch_space(self.single_observation_space, self.num_envs)

        self._blank: Env = model.envs[0]
        self.verb_names: list[str] = list(self._blank.get_wrapper_attr("verb_names"))
        self.observation_names: list[str] = list(self._blank.get_wrapper_attr("observation_names"))
        self._row = row_type(self._blank)
        self._observations: Observation | None = None  # handed out again and again, unless `copy`
        self._start()

    def _start(self, envs: list[Env] | None = None) -> None:
        self._all_reset = False  # as far as is known
        self._table_is_current = False
        envs = envs or [games.another(self._blank) for _ in range(self.num_envs)]
        self._pool = Pool(envs, 1 if self.closed else self.workers, self.autoreset_mode, self._row)

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Infos]:
        """Seed game `i` with `seed + i`, and give each game the options.

        `options["reset_mask"]` picks the games to reset. A list in `options["scenario"]` has a
        scenario for each game.
        """
        starts = arguments.starts(seed, options, self.num_envs)
        table, extras = self.reset_table(starts)
        chosen = np.zeros(self.num_envs, np.bool_)
        chosen[list(starts)] = True
        infos = _infos(table["now"]["info"], chosen) if starts else {}
        return self._observed(table), self._with_extras(infos, extras)

    def reset_table(self, starts: Mapping[int, Start]) -> tuple[Table, Extras]:
        pool = self._own_pool()
        was_current, self._table_is_current = self._table_is_current, False
        extras = pool.ask("reset", starts)
        self._table_is_current = was_current or len(starts) == self.num_envs
        return pool.table, extras

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Infos]:
        table, extras = self.step_table(actions)
        terminated, truncated = table["terminated"].copy(), table["truncated"].copy()
        infos = _infos(table["now"]["info"], np.ones(self.num_envs, np.bool_))
        if self.autoreset_mode is AutoresetMode.SAME_STEP:
            infos |= _final_infos(table["final"], terminated | truncated)
        infos = self._with_extras(infos, extras)
        return self._observed(table), table["reward"].copy(), terminated, truncated, infos

    def step_table(self, actions: ArrayLike) -> tuple[Table, Extras]:
        """Step, and lend the table of results itself. The next step writes over it."""
        pool = self._own_pool()
        if not self._all_reset:
            if not all(self.get_attr("has_reset")):
                raise ResetNeeded("this process has no games until reset() is called")
            self._all_reset = True
        table = pool.table
        ended = table["terminated"] | table["truncated"]
        if self.autoreset_mode is AutoresetMode.DISABLED and ended.any():
            first = ended.argmax()
            raise arguments.EndedError(f"game {first} has ended: reset it with a reset_mask")
        due = ended & (self.autoreset_mode is AutoresetMode.NEXT_STEP)
        table["action"] = arguments.actions(actions, due, len(self.verb_names))
        self._table_is_current = False
        extras = pool.ask("step")
        self._table_is_current = True
        return table, extras

    def _observed(self, table: Table) -> Observation:
        if self.copy or self._observations is None:
            observations: Observation = table["now"]["obs"].copy()
            self._observations = None if self.copy else observations
            return observations
        self._observations[:] = table["now"]["obs"]
        return self._observations

    def _with_extras(self, infos: Infos, extras: Extras) -> Infos:
        for number, info in extras.items():
            infos = self._add_info(infos, info, number)
        return infos

    def action_masks(self) -> Mask:
        """A row of bools for each game."""
        table = self._own_pool().table
        if not self._table_is_current:
            return np.stack(self.call("action_masks"))
        masks: Mask = table["now"]["info"]["action_mask"].astype(np.bool_)
        return masks

    def render(self) -> tuple[Any, ...]:
        return self.call("render")

    @property  # type: ignore[misc]
    def np_random(self) -> tuple[np.random.Generator, ...]:  # type: ignore[override]
        return self.get_attr("np_random")

    @property
    def np_random_seed(self) -> tuple[int, ...]:  # type: ignore[override]
        return self.get_attr("np_random_seed")

    @property
    def envs(self) -> list[Any]:
        """The games. One that a worker plays has a stand-in, which forwards everything to it."""
        here = self._own_pool().own.envs
        self._table_is_current = False
        return [here.get(n) or games.RemoteGame.of(self._apply, n) for n in range(self.num_envs)]

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """Every env's method called, or its attribute: `envs.call("stats")`."""
        return tuple(self.call_some(range(self.num_envs), name, *args, **kwargs))

    def call_some(self, some: Iterable[int], name: str, /, *args: Any, **kwargs: Any) -> list[Any]:
        numbers = list(some)
        found = self._apply(games.call, dict.fromkeys(numbers, (name, args, kwargs)))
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
        self._apply(games.assign, {number: (name, value) for number, value in values.items()})

    def _apply(
        self, function: Callable[[Env, Any], Any], each: Mapping[int, Any]
    ) -> dict[int, Any]:
        pool = self._own_pool()
        self._table_is_current = False  # it may change a game
        return pool.ask("apply", function, each)

    def close_extras(self, **kwargs: Any) -> None:
        """The keywords are the async env's `timeout` and `terminate`. This never waits long."""
        if hasattr(self, "_pool"):
            self._pool.close()

    def _own_pool(self) -> Pool:
        if self._pool.inherited:
            self._start()
        self._pool.settle()
        return self._pool

    def __getstate__(self) -> dict[str, Any]:
        """A copy takes the games and the table, and starts workers of its own."""
        envs = self._apply(games.whole, dict.fromkeys(range(self.num_envs)))
        return {**vars(self), "_pool": (list(envs.values()), self._pool.table)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        envs, table = state["_pool"]
        vars(self).update({name: value for name, value in state.items() if name != "_pool"})
        self._start(envs)
        self._pool.table[:] = table


def _infos(column: Table, present: Flags) -> Infos:
    """Infos as Gymnasium batches them: zeros where there are none, and `_key` to say where."""
    infos: Infos = {}
    absent = None if present.all() else ~present
    for key in column.dtype.names or ():
        infos[key] = column[key].copy()
        if absent is not None:
            infos[key][absent] = 0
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
