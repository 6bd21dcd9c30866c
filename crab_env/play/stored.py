"""The small versioned JSON files that the game keeps between runs."""

import itertools
import time
from pathlib import Path
from typing import TypeVar

import msgspec

from crab_env import files
from crab_env.errors import BadInputError

Kept = TypeVar("Kept", bound=msgspec.Struct)


class NewerVersionError(BadInputError):
    """The file is probably sound, but a later crab-env wrote it."""


def read(path: Path, kind: type[Kept], version: int, most: int = files.MOST_BYTES) -> Kept:
    """Raises `BadInputError` for anything but a whole file of this kind and version."""
    table = files.read_table(path, most)
    found = table.get("version")
    if isinstance(found, int) and found > version:
        raise NewerVersionError(f"{path}: it is from a newer version of crab-env")
    if found != version:
        raise BadInputError(f"{path}: its version is missing or unknown")
    try:
        return msgspec.convert(table, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadInputError(f"{path}: {error}") from None


def unused_path(folder: Path, stem: str) -> Path:
    """A name in the folder that nothing has, with the time in it, so that names sort by age."""
    stamp = time.strftime("%Y%m%d-%H%M%S", time.gmtime())
    paths = (folder / f"{stem}-{stamp}-{number:02}.json" for number in itertools.count())
    return next(path for path in paths if not path.exists())


def set_aside(path: Path) -> Path:
    """Rename a file that cannot be used, so that it is never overwritten. Raises `OSError`."""
    return path.rename(unused_path(path.parent, f"{path.stem}.set-aside"))
