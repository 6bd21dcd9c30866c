"""A Stable-Baselines3 logger for TensorBoard. This module knows no game.

SB3's own writes in a thread, where a full disk prints a traceback and then ends the run.
"""

from __future__ import annotations

import os
import time
from numbers import Real
from pathlib import Path
from typing import Any

from stable_baselines3.common.logger import KVWriter, Logger
from tensorboard.compat.proto.event_pb2 import Event
from tensorboard.compat.proto.summary_pb2 import Summary
from tensorboard.summary.writer.record_writer import RecordWriter

from crab_training.run_folder import doing_without


def tensorboard_logger(folder: Path) -> Logger:
    return Logger(str(folder), [_EventFile(folder)])


class _EventFile(KVWriter):
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path: Path | None = None

    def write(
        self, key_values: dict[str, Any], key_excluded: dict[str, tuple[str, ...]], step: int = 0
    ) -> None:
        values = [
            Summary.Value(tag=key, simple_value=float(value))
            for key, value in key_values.items()
            if isinstance(value, Real) and "tensorboard" not in key_excluded[key]
        ]
        now = time.time()
        events = [Event(wall_time=now, step=step, summary=Summary(value=values))]
        # A write that fails may leave half a record, so the next one starts a new file.
        path, self._path = self._path, None
        if path is None:
            path = self._folder / f"events.out.tfevents.{now:.6f}.{os.getpid()}"
            events.insert(0, Event(wall_time=now, file_version="brain.Event:2"))
        with doing_without(self._folder):
            self._folder.mkdir(exist_ok=True)
            with path.open("ab") as file:
                for event in events:
                    RecordWriter(file).write(event.SerializeToString())
            self._path = path

    def close(self) -> None:
        """No file is held open."""
