"""What the wrappers share."""

from __future__ import annotations

from typing import Any, SupportsFloat, cast

import gymnasium as gym

from crab_env.env import CrabminerEnv

Env = gym.Env[Any, Any]
Info = dict[str, Any]
Step = tuple[Any, SupportsFloat, bool, bool, Info]


class CrabWrapper(gym.Wrapper[Any, Any, Any, Any], gym.utils.RecordConstructorArgs):
    """It records its `arguments`, so that `gym.make(env.spec)` can make it again."""

    def __init__(self, env: Env, **arguments: Any) -> None:
        if not isinstance(env.unwrapped, CrabminerEnv):
            raise TypeError(f"{type(self).__name__} wraps a single Crabminer env, not {env}")
        gym.utils.RecordConstructorArgs.__init__(self, **arguments)
        gym.Wrapper.__init__(self, env)

    @property
    def unwrapped(self) -> CrabminerEnv:
        return cast(CrabminerEnv, self.env.unwrapped)


class ObservationWrapper(CrabWrapper, gym.ObservationWrapper[Any, Any, Any]):
    """Gives what its `observation` method makes of the game."""
