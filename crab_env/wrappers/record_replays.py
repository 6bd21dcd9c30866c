"""A wrapper that keeps every episode as a replay file."""

import os
from pathlib import Path
from typing import Any, SupportsFloat, cast

import gymnasium as gym

from crab_env.env import CrabminerEnv
from crab_env.kit.storage.files import user_path
from crab_env.replays.library import write_new
from crab_env.replays.recording import Recording
from crab_env.replays.replay import Replay


class RecordReplays(gym.Wrapper[Any, Any, Any, Any], gym.utils.RecordConstructorArgs):
    """Write each episode to `folder`, for `crab watch`, `crab replay` and the game's library.

        env = RecordReplays(gym.make("crab_env:Crabminer-v0"), "replays", player="my agent")

    An episode is written when it ends, and its last `info["replay"]` is the file's path. One that
    `reset` or `close` cuts short is written then. Any number of envs can share a folder.
    """

    def __init__(
        self, env: gym.Env[Any, Any], folder: str | os.PathLike[str], player: str = "agent"
    ) -> None:
        gym.utils.RecordConstructorArgs.__init__(self, folder=os.fspath(folder), player=player)
        gym.Wrapper.__init__(self, env)
        self.folder = user_path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.player = player
        self._unwritten = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        if self._unwritten:
            self._write()
        return super().reset(seed=seed, options=options)

    def step(self, action: Any) -> tuple[Any, SupportsFloat, bool, bool, dict[str, Any]]:
        observation, reward, terminated, truncated, info = super().step(action)
        self._unwritten = True
        if terminated or truncated:
            info = {**info, "replay": str(self._write())}
        return observation, reward, terminated, truncated, info

    def close(self) -> None:
        if self._unwritten:
            self._write()
        super().close()

    def _write(self) -> Path:
        self._unwritten = False
        game = cast(CrabminerEnv, self.unwrapped).game
        return write_new(Replay.of(Recording.of(game), self.player), self.folder)
