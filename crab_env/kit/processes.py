"""This machine's cores, this process's memory, and starting another Python like this one."""

from __future__ import annotations

import math
import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

_SAID_ALREADY = "ignore:this copy of crab_env:RuntimeWarning"  # by the parent, on import


def usable_cores() -> int:
    """Within this process's affinity and its container's quota."""
    from loky import cpu_count  # slow to import, and a single env has no use for it

    return int(cpu_count())


def usable_memory() -> float:
    """Bytes: the machine's, or its container's if that has less. Infinite where it is not known."""
    limits = [math.inf]
    if sys.platform != "win32":
        limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
        with suppress(OSError, ValueError):
            limits.append(int(Path("/sys/fs/cgroup/memory.max").read_text()))
    return min(limits)


def resident_megabytes(peak: bool = False) -> float | None:
    """Known only on Linux. (`getrusage` would give the peak of the process that started this.)"""
    status = Path("/proc/self/status")
    field = "VmHWM" if peak else "VmRSS"
    found = re.search(rf"{field}:\s*(\d+) kB", status.read_text()) if status.exists() else None
    return int(found[1]) * 1024 / 1e6 if found else None


def start_python(code: str, *first: str, **options: Any) -> subprocess.Popen[bytes]:
    """Run `code` in a new interpreter, piped both ways. It imports from `first`, then as we do."""
    path = os.pathsep.join(str(entry) or "." for entry in [*first, *sys.path])
    return subprocess.Popen(
        [sys.executable, "-P", "-W", _SAID_ALREADY, "-c", code],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1"},
        **options,
    )


def take_stdout() -> BinaryIO:
    """The pipe to the parent. Prints go to stderr from now on, so that none is read as a reply."""
    pipe = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    return pipe
