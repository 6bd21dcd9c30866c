"""A vector env's games, one by one: making them, and reaching one in another process."""

from __future__ import annotations

import copy
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import gymnasium as gym
from gymnasium.envs.registration import EnvSpec

from crab_env.vector.table import Env

ENTRY_POINT = "crab_env.env:CrabminerEnv"
Apply = Callable[[Callable[[Env, Any], Any], Mapping[int, Any]], dict[int, Any]]


def maker(keywords: Mapping[str, Any]) -> Callable[[], Env]:
    """What makes a game as `gymnasium.make` does, with its keywords and its wrappers."""
    # Gymnasium gives a vector env its id's keywords, but not the id.
    fitting = (
        spec
        for spec in gym.registry.values()
        if spec.entry_point == ENTRY_POINT
        and all(keywords.get(name) == value for name, value in spec.kwargs.items())
    )
    best = max(fitting, key=lambda spec: len(spec.kwargs))
    plain = EnvSpec(best.id, ENTRY_POINT, vector_entry_point=best.vector_entry_point)
    return partial(gym.make, plain, **keywords)


def another(blank: Env) -> Env:
    """A game like one that has never been reset. What never changes is shared with it."""
    twin = copy.copy(blank)
    if isinstance(twin, gym.Wrapper):
        twin.env = another(twin.env)
    else:  # a space has a generator of its own
        twin.action_space = copy.copy(twin.action_space)
        twin.observation_space = copy.copy(twin.observation_space)
    return twin


def call(env: Env, what: tuple[str, tuple[Any, ...], dict[str, Any]]) -> Any:
    name, args, kwargs = what
    found = env.get_wrapper_attr(name)
    return found(*args, **kwargs) if callable(found) else found


def assign(env: Env, what: tuple[str, Any]) -> None:
    env.set_wrapper_attr(*what)


def whole(env: Env, _: None) -> Env:
    return env


class RemoteGame:
    """Stands in for a worker's env. Methods run there, and what comes back is a copy."""

    _run: Callable[[Callable[[Env], Any]], Any]

    def __init__(self, run: Callable[[Callable[[Env], Any]], Any]) -> None:
        vars(self)["_run"] = run

    @classmethod
    def of(cls, apply: Apply, number: int) -> RemoteGame:
        return cls(lambda job: apply(lambda env, _: job(env), {number: None})[number])

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or name == "_run":
            raise AttributeError(name)
        is_env, is_method = self._run(lambda env: _kind(getattr(env, name)))
        if is_env:
            return RemoteGame(lambda job: self._run(lambda env: job(getattr(env, name))))
        if not is_method:
            return self._run(lambda env: getattr(env, name))
        return lambda *args, **kwargs: self._run(lambda env: getattr(env, name)(*args, **kwargs))

    def __setattr__(self, name: str, value: Any) -> None:
        self._run(lambda env: setattr(env, name, value))

    def __repr__(self) -> str:
        return str(self._run(repr))


def _kind(value: object) -> tuple[bool, bool]:
    return isinstance(value, gym.Env), callable(value)
