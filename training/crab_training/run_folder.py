"""A training folder: one run at a time, and checked checkpoints. This module knows no game."""

from __future__ import annotations

import io
import logging
import os
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import torch

from crab_agents.agent_files import CHECKPOINT_FILE, PREVIOUS_FILE
from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.storage.files import read_bytes, write_atomically
from crab_env.kit.storage.outputs import guard, naming, write_output

MOST_BYTES = 1 << 30


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """Train within this. The folder is ours alone, and the system's failures become one line."""
    try:
        with guard([folder / CHECKPOINT_FILE]), naming(folder):
            yield
    except (MemoryError, RuntimeError) as error:
        on_a_gpu = isinstance(error, torch.OutOfMemoryError)
        if not (isinstance(error, MemoryError) or on_a_gpu or "DefaultCPUAllocator" in str(error)):
            raise
        raise BadInputError(f"{folder}: the run is out of memory: {error}") from None


def check_is_new(folder: Path) -> None:
    if any(map(_is_something, folder.iterdir())):
        raise BadInputError(f"{folder} is not empty: add --resume to carry on, or name a new --out")


def _is_something(path: Path) -> bool:
    return not path.name.startswith(".") and (not path.is_dir() or any(path.iterdir()))


def holds_run(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in (CHECKPOINT_FILE, PREVIOUS_FILE))


def write_checkpoint(folder: Path, state: Mapping[str, Any]) -> None:
    """The one that it replaces is kept: as the one before, or set aside if it has been damaged."""
    path, file = folder / CHECKPOINT_FILE, io.BytesIO()
    if not is_finite(state):
        raise BadInputError(f"{folder}: the weights have diverged, and were not saved")
    torch.save(state, file)
    if path.exists():
        last = read_bytes(path, MOST_BYTES)
        if _passes_checksums(last):
            write_derived(folder / PREVIOUS_FILE, last)
        else:
            aside = path.rename(folder / f"damaged-{path.stat().st_mtime_ns}.pt")
            _warn(f"{path} was damaged, and is set aside as {aside.name}")
    write_output(path, file.getvalue())


def read_checkpoint(folder: Path) -> dict[str, Any]:
    """The last one. It holds only tensors and plain data, and runs no code."""
    if not holds_run(folder):
        raise BadInputError(f"{folder} holds no run to resume")
    path, previous = folder / CHECKPOINT_FILE, folder / PREVIOUS_FILE
    if not os.path.lexists(path):
        _warn(f"{path} is missing, so this carries on from {PREVIOUS_FILE}")
        path = previous
    if (state := _state_in(path)) is not None:
        return state
    offer = ""
    if path != previous and previous.is_file() and _state_in(previous) is not None:
        offer = f"; move it away, and --resume carries on from the one before, {PREVIOUS_FILE}"
    raise BadInputError(f"{path}: it is damaged, and not a whole checkpoint{offer}")


def _state_in(path: Path) -> dict[str, Any] | None:
    data = read_bytes(path, MOST_BYTES)
    if _passes_checksums(data):
        # Torch has no one error for a bad file, and its messages suggest unpickling.
        with suppress(Exception):
            state = torch.load(io.BytesIO(data), map_location="cpu", weights_only=True)
            if isinstance(state, dict) and is_finite(state):
                return state
    return None


def _passes_checksums(data: bytes) -> bool:
    """Torch writes a zip's checksums, but does not read them."""
    with suppress(Exception), zipfile.ZipFile(io.BytesIO(data)) as archive:
        size = sum(member.file_size for member in archive.infolist())
        return size <= MOST_BYTES and archive.testzip() is None
    return False


def is_finite(state: object) -> bool:
    if isinstance(state, Mapping):
        return is_finite(list(state.values()))
    if isinstance(state, list):
        return all(map(is_finite, state))
    return not isinstance(state, torch.Tensor) or bool(state.isfinite().all())


def write_derived(path: Path, data: bytes) -> None:
    with doing_without(path):
        write_atomically(path, data)


@contextmanager
def doing_without(path: Path) -> Iterator[None]:
    """For a file that training does not need. It may be open in a spreadsheet, say."""
    try:
        yield
    except OSError as error:
        _warn(f"{path} is out of date, and training goes on: {error.strerror}")


def _warn(message: str) -> None:
    logging.getLogger(__name__).warning("crab: %s", one_line(message))
