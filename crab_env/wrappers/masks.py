"""The mask as a part of the observation, where some libraries look for it."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces

from crab_env.kit import checks
from crab_env.wrappers.base import Env, ObservationWrapper

# The observation's key, the mask's, and the mask's type.
STYLES: dict[str, tuple[str, str, type[np.generic]]] = {
    "tianshou": ("obs", "mask", np.bool_),
    "rllib": ("observations", "action_mask", np.float32),
    "pettingzoo": ("observation", "action_mask", np.int8),
}


class MaskInObservation(ObservationWrapper):
    """A dict of the observation and the mask, with the keys that a library's `style` has.

    Put it outside `VerbSubset` and any other observation wrapper.
    """

    def __init__(self, env: Env, style: str = "tianshou") -> None:
        super().__init__(env, style=style)
        self._inner, self._mask, self._type = STYLES[checks.name(style, STYLES, "style")]
        masks = spaces.Box(0, 1, (len(env.get_wrapper_attr("verb_names")),), self._type)  # type: ignore[arg-type]
        self.observation_space = spaces.Dict(
            {self._inner: env.observation_space, self._mask: masks}
        )

    def observation(self, observation: Any) -> dict[str, Any]:
        mask = self.env.get_wrapper_attr("action_masks")()
        return {self._inner: observation, self._mask: mask.astype(self._type)}
