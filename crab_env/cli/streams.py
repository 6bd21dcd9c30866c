"""Standard output and error, made so that printing never ends a command's work."""

from __future__ import annotations

import errno
import io
import sys
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from typing_extensions import Buffer

_READER_GONE = (errno.EPIPE, errno.EINVAL)  # the second is what Windows calls it


class Outlet(io.FileIO):
    """A redirected stream. What cannot be written is dropped, and `fault` says why."""

    fault: OSError | None = None

    def write(self, data: Buffer, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno not in _READER_GONE:
                self.fault = error
            return memoryview(data).nbytes


def prepare() -> None:
    """Files and pipes get UTF-8, whatever the system's code page."""
    if _is_untouched(sys.stdout):
        sys.stdout = _prepared(sys.stdout)
    if _is_untouched(sys.stderr):
        sys.stderr = _prepared(sys.stderr)


def _is_untouched(stream: TextIO) -> bool:
    return stream in (sys.__stdout__, sys.__stderr__)


def _prepared(stream: TextIO) -> TextIO:
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    stream.reconfigure(errors="backslashreplace")
    if stream.isatty():
        return stream
    outlet = io.BufferedWriter(Outlet(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(outlet, "utf-8", stream.errors, line_buffering=True)


def lost_output() -> OSError | None:
    """Why some of standard output did not arrive, unless its reader simply left."""
    outlet = getattr(getattr(sys.stdout, "buffer", None), "raw", None)
    return outlet.fault if isinstance(outlet, Outlet) else None
