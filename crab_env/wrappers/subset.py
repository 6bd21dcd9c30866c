"""A smaller action space."""

from __future__ import annotations

from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces

from crab_env.kit import checks
from crab_env.kit.envs import verb_index
from crab_env.kit.errors import BadInputError, quoted
from crab_env.observation import Mask
from crab_env.wrappers.base import CrabWrapper, Env, Info, Step


class VerbSubset(CrabWrapper):
    """Keep only some verbs, by name or by a pattern with `*`.

        env = VerbSubset(env, ["hire:*", "build:*", "shift:a_and_b"])

    They keep their order, and action 0 still waits. `verb_names`, `action_masks()` and
    `info["action_mask"]` are cut to match.
    """

    def __init__(self, env: Env, verbs: Iterable[str]) -> None:
        verbs = [verbs] if isinstance(verbs, str) else list(verbs)
        super().__init__(env, verbs=verbs)
        names: list[str] = env.get_wrapper_attr("verb_names")
        kept = {"wait"}.union(*(_matches(verb, names) for verb in verbs))
        self.verb_names = [name for name in names if name in kept]
        self.action_space = spaces.Discrete(len(kept))
        self._indices = np.flatnonzero([name in kept for name in names])

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, Info]:
        observation, info = self.env.reset(seed=seed, options=options)
        return observation, self._cut(info)

    def step(self, action: SupportsIndex) -> Step:
        index = self._indices[verb_index(action, len(self._indices))]
        observation, reward, terminated, truncated, info = self.env.step(index)
        return observation, reward, terminated, truncated, self._cut(info)

    def action_masks(self) -> Mask:
        mask: Mask = self.env.get_wrapper_attr("action_masks")()
        return mask[self._indices]

    def _cut(self, info: Info) -> Info:
        return {**info, "action_mask": info["action_mask"][self._indices]}


def _matches(verb: str, names: list[str]) -> list[str]:
    if not isinstance(verb, str) or "*" not in verb:
        return [checks.name(verb, names, "verbs")]
    matches = [name for name in names if fnmatchcase(name, verb.strip().lower())]
    if not matches:
        raise BadInputError(f"verbs: none matches {quoted(verb)}")
    return matches
