"""A file is written as a draft beside its place, and then moved there."""

from __future__ import annotations

import os
import secrets
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO

PREFIX = ".writing-"  # of whatever is of use only while its maker lives


def replace(path: Path, data: bytes) -> None:
    # Not from `tempfile`, whose files and folders only their owner may read.
    draft = path.with_name(PREFIX + secrets.token_hex(8))
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # not every file system has locks
                _hold(file)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there is no such file yet, or the file system has no modes
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def clear_leftovers(folder: Path) -> None:
    """Remove the drafts and locks of processes that were killed."""
    for leftover in folder.glob(f"{PREFIX}*"):
        with suppress(OSError):  # it is in use
            if leftover.is_dir():  # as release 0.1.0 left them
                shutil.rmtree(leftover)
            elif sys.platform == "win32":  # where an open file cannot be removed
                leftover.unlink()
            elif leftover.is_file():
                with leftover.open("rb") as file:
                    _hold(file)
                    leftover.unlink()


def _hold(file: IO[bytes]) -> None:
    """Mark a file as in use until it is closed. Raises `OSError` if it is in use already."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
