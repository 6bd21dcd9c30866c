"""A game that is still being played, read from a replay's file that is written again as it goes."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from crab_env.kit.errors import BadInputError
from crab_env.kit.match import Recorded
from crab_env.kit.match.sources import Turn
from crab_env.play.rivals import player_name
from crab_env.play.session import Session
from crab_env.replays import Replay
from crab_env.replays.library import replay_files


class Followed(Recorded[str]):
    """It looks at the file whenever the game has caught up with what is known."""

    def __init__(self, path: Path, first: Replay) -> None:
        super().__init__(first.recording.inputs, first.recording.ticks)
        self._path = path
        self._recording = first.recording
        self._written = 0  # nanoseconds

    def poll(self, tick: int) -> Turn[str] | None:
        if tick >= self._recording.ticks:
            with suppress(OSError, BadInputError):  # it has gone, and the game stands still
                self._read_on()
        return super().poll(tick)

    def _read_on(self) -> None:
        written, before = self._path.stat().st_mtime_ns, self._recording
        if written != self._written:
            self._written = written
            now, known = Replay.read(self._path).recording, len(before.inputs)
            if now.seed == before.seed and now.inputs[:known] == before.inputs:
                self._recording = now
                self.extend(now.inputs[known:], now.ticks)


def follow(path: Path) -> Session:
    """Of a folder, its newest replay."""
    if path.is_dir():
        if not (files := replay_files(path)):
            raise BadInputError(f"{path}: there are no replays in it yet")
        path = files[0]
    replay = Replay.read(path)
    return Session(replay.recording.start(), player_name(replay), Followed(path, replay))
