"""The files that a command writes: checked before its work, and named in any error."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from crab_env.kit.errors import BadInputError
from crab_env.kit.storage.files import write_atomically


def check_outputs(outputs: Iterable[Path], inputs: Iterable[Path] = ()) -> None:
    """Before the work, so that a slip costs neither its results nor a file that it reads."""
    taken = {os.path.realpath(path.expanduser()) for path in inputs}
    for path in outputs:
        place = Path(os.path.realpath(path))
        with naming(path):
            if path.exists() and not path.is_file():
                raise BadInputError(f"{path}: this is not a file")
        check_folder(place.parent)
        if str(place) in taken:
            raise BadInputError(f"{path}: this command already uses that file for something else")
        taken.add(str(place))


def check_folder(folder: Path) -> None:
    """It need not exist yet."""
    with naming(folder):
        nearest = next(place for place in [folder, *folder.absolute().parents] if place.exists())
    if not nearest.is_dir():
        raise BadInputError(f"{nearest}: this is not a folder")
    if not os.access(nearest, os.W_OK):
        raise BadInputError(f"{nearest}: there is no permission to write in it")


def write_output(path: Path, data: bytes) -> None:
    with naming(path):
        write_atomically(path, data)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Turns the system's error into one line about this path."""
    try:
        yield
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from None
