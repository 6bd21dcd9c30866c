"""The files that a command writes: guarded from before its work, and never dropped after it."""

from __future__ import annotations

import hashlib
import os
import secrets
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from crab_env.kit.errors import BadInputError
from crab_env.kit.storage import drafts
from crab_env.kit.storage.files import home, user_path, write_atomically

LOCK_SECONDS = 0.2  # clearing leftovers holds a lock for a moment


@contextmanager
def guard(
    files: Iterable[Path | None],
    inputs: Iterable[Path | None] = (),
    folders: Iterable[Path | None] = (),
) -> Iterator[None]:
    """Do the work within this. Each of `files` can be written, is no input, and is ours alone.

    `folders` are for files with names of their own, so runs may share them. `None` is skipped.
    """
    taken = [_place(user_path(path)) for path in inputs if path]
    with ExitStack() as held:
        for folder in filter(None, folders):
            with naming(folder):
                _lock(_place(folder), secrets.token_hex(8), held)
        for path in filter(None, files):
            with naming(path):
                if path.exists() and not (path.is_file() or path.is_dir()):
                    continue  # a pipe or a device
                place = _place(path)
                if any(_overlap(place, other) for other in taken):
                    raise BadInputError(
                        f"{path}: this command already uses that file for something else"
                    )
                taken.append(place)
                _claim(path, place, held)
        yield


def _place(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _overlap(first: Path, second: Path) -> bool:
    with suppress(OSError):
        return first.samefile(second)
    return first == second or (second in first.parents and not second.is_dir())


def _claim(path: Path, place: Path, held: ExitStack) -> None:
    if place.is_dir():
        raise BadInputError(f"{path}: this is not a file")
    try:
        _lock(place.parent, place.name, held)
    except Timeout:
        raise BadInputError(f"{path}: another run is writing this file") from None
    # Only opening it tells whether it is read-only, held by a spreadsheet, or badly named.
    with suppress(FileNotFoundError):
        place.open("r+b").close()


def _lock(folder: Path, name: str, held: ExitStack) -> None:
    """Making the lock's file also proves that the folder can be written in."""
    for parent in reversed([folder, *folder.parents]):
        if not parent.exists():
            parent.mkdir(exist_ok=True)
            held.callback(_remove_if_unused, parent)
        elif not parent.is_dir():
            raise BadInputError(f"{parent}: this is not a folder")
    drafts.clear_leftovers(folder)
    digest = hashlib.sha256(os.fsencode(os.path.normcase(name))).hexdigest()[:16]
    path = folder / f"{drafts.PREFIX}{digest}.lock"
    held.callback(drafts.clear_leftovers, folder)
    with suppress(FileExistsError):
        path.touch(exist_ok=False)  # on Windows, filelock takes a refusal for someone's lock
    with suppress(NotImplementedError):  # this file system has no locks
        held.enter_context(FileLock(path, timeout=LOCK_SECONDS))


def _remove_if_unused(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def write_output(path: Path, data: bytes) -> None:
    """If it cannot go there after all, it is kept in another place, which the error names."""
    try:
        write_atomically(path, data)
    except OSError as error:
        raise BadInputError(f"{path}: {_reason(error)}{_rescue(path, data)}") from None


def _rescue(path: Path, data: bytes) -> str:
    name = f"{secrets.token_hex(3)}-{path.name[-100:]}"
    folders: list[Callable[[], Path | str]] = [lambda: home() / "rescued", tempfile.gettempdir]
    for folder in folders:
        with suppress(OSError):  # even asking for the temporary folder fails if it is full
            write_atomically(copy := Path(folder(), name), data)
            return f"; it is kept as {copy}"
    return ""


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Turns the system's error into one line about this path."""
    try:
        yield
    except OSError as error:
        raise BadInputError(f"{path}: {_reason(error)}") from None


def _reason(error: OSError) -> str:
    return error.strerror or str(error)
