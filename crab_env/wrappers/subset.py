"""A smaller action space, for one env or a vector of them."""

from __future__ import annotations

from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.vector import VectorEnv, VectorWrapper
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from crab_env.kit import checks
from crab_env.kit.envs import verb_index
from crab_env.kit.errors import BadInputError, quoted
from crab_env.observation import Mask
from crab_env.wrappers.base import CrabWrapper, Env, Info, Step

Patterns = str | Iterable[str]


class VerbSubset(CrabWrapper):
    """Keep only some verbs, or `exclude` some, by name or by a pattern with `*`.

        env = VerbSubset(env, ["hire:*", "build:*", "shift:a_and_b"])
        envs = VerbSubset(envs, exclude=["retire:*", "move:*"])

    They keep their order, and action 0 still waits. `verb_names`, `action_masks()` and
    `info["action_mask"]` are cut to match. Given the native vector env, it makes a vector wrapper.
    """

    def __new__(cls, env: Any = None, *args: Any, **keywords: Any) -> Any:
        if isinstance(env, VectorEnv):
            return VectorVerbSubset(env, *args, **keywords)
        return super().__new__(cls)

    def __init__(self, env: Env, verbs: Patterns = "*", exclude: Patterns = ()) -> None:
        verbs, exclude = _listed(verbs), _listed(exclude)
        super().__init__(env, verbs=verbs, exclude=exclude)
        self.verb_names, self._indices = _kept(env.get_wrapper_attr("verb_names"), verbs, exclude)
        self.action_space = spaces.Discrete(len(self._indices))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, Info]:
        observation, info = self.env.reset(seed=seed, options=options)
        return observation, _cut(info, self._indices)

    def step(self, action: SupportsIndex) -> Step:
        index = self._indices[verb_index(action, len(self._indices))]
        observation, reward, terminated, truncated, info = self.env.step(index)
        return observation, reward, terminated, truncated, _cut(info, self._indices)

    def action_masks(self) -> Mask:
        mask: Mask = self.env.get_wrapper_attr("action_masks")()
        return mask[self._indices]


class VectorVerbSubset(VectorWrapper):
    """What `VerbSubset` makes of a vector env. It cuts whole arrays, which is quick."""

    def __init__(self, env: Any, verbs: Patterns = "*", exclude: Patterns = ()) -> None:
        super().__init__(env)
        while not hasattr(env, "action_masks"):  # a vector wrapper forwards no attributes
            if not isinstance(env, VectorWrapper):
                raise TypeError(
                    f"VerbSubset wraps the native vector env or a single env, not {env}"
                )
            env = env.env
        self._masked = env
        self.verb_names, self._indices = _kept(env.verb_names, _listed(verbs), _listed(exclude))
        self.single_action_space = spaces.Discrete(len(self._indices))
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(self, *, seed: Any = None, options: dict[str, Any] | None = None) -> tuple[Any, Info]:
        observations, infos = self.env.reset(seed=seed, options=options)
        return observations, _cut(infos, self._indices)

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, Info]:
        chosen, verbs = np.asarray(actions), len(self._indices)
        if chosen.dtype.kind not in "iu" or not ((chosen >= 0) & (chosen < verbs)).all():
            chosen = np.array([verb_index(action, verbs) for action in chosen.ravel().tolist()])
        observations, rewards, terminated, truncated, infos = self.env.step(self._indices[chosen])
        return observations, rewards, terminated, truncated, _cut(infos, self._indices)

    def action_masks(self) -> Mask:
        masks: Mask = self._masked.action_masks()
        return masks[:, self._indices]


def _cut(info: Info, indices: NDArray[np.intp]) -> Info:
    """A vector env's may have the last infos of the games that ended, or be empty."""
    cut = {"action_mask": info["action_mask"][..., indices]} if "action_mask" in info else {}
    final = {"final_info": _cut(info["final_info"], indices)} if "final_info" in info else {}
    return info | cut | final


def _listed(patterns: Patterns) -> list[str]:
    return [patterns] if isinstance(patterns, str) else list(patterns)


def _kept(
    names: list[str], verbs: list[str], exclude: list[str]
) -> tuple[list[str], NDArray[np.intp]]:
    kept = _matching(verbs, names, "verbs") - _matching(exclude, names, "exclude") | {"wait"}
    return [name for name in names if name in kept], np.flatnonzero([n in kept for n in names])


def _matching(patterns: list[str], names: list[str], where: str) -> set[str]:
    found = set()
    for pattern in patterns:
        if not isinstance(pattern, str) or "*" not in pattern:
            found.add(checks.name(pattern, names, where))
        elif matches := [name for name in names if fnmatchcase(name, pattern.strip().lower())]:
            found.update(matches)
        else:
            raise BadInputError(f"{where}: none matches {quoted(pattern)}")
    return found
