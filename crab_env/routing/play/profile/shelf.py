"""The player's own levels: ordinary level files, in one folder that they may add to."""

import itertools
import re
import unicodedata
from pathlib import Path
from typing import Final, NamedTuple

from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.i18n import _
from crab_env.kit.storage import files
from crab_env.routing.levels.level import Level

WIDEST, TALLEST = 21, 13  # tiles: the largest arena
LONGEST_STEM: Final = 40  # characters


class Shelved(NamedTuple):
    """A file, with its level or else what is wrong with it."""

    path: Path
    level: Level | None
    trouble: str = ""


def folder() -> Path:
    return files.home() / "routing" / "levels"


def shelved() -> list[Shelved]:
    return [_read(path) for path in sorted(folder().glob("*.txt"))]


def saved_levels() -> list[Level]:
    return [each.level for each in shelved() if each.level]


def _read(path: Path) -> Shelved:
    try:
        return Shelved(path, fitting(Level.read(path)))
    except BadInputError as error:
        return Shelved(path, None, one_line(str(error).removeprefix(f"{path}: ")))


def fitting(level: Level, widest: int = WIDEST) -> Level:
    """Raises `BadInputError` if it is too big for the window."""
    things = len(level.crabs) + len(level.gulls)
    if level.width > widest or level.height > TALLEST or things > widest * TALLEST:
        limit = _("a level here has at most {width} × {height} tiles, and a creature for each")
        raise BadInputError(limit.format(width=widest, height=TALLEST))
    return level


def namesake(name: str) -> Shelved | None:
    """The saved level that a person would take for one of this name."""
    same = (s for s in shelved() if s.level and _plain(s.level.name) == _plain(name))
    return next(same, None)


def unused_name(name: str) -> str:
    """That name, with a number after it if need be."""
    taken = {_plain(level.name) for level in saved_levels()}
    stem = re.sub(r" \d{1,3}$", "", name)[:190]
    names = itertools.chain([name], (f"{stem} {number}" for number in itertools.count(2)))
    return next(each for each in names if _plain(each) not in taken)


def _plain(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def save(level: Level, over: Path | None = None) -> None:
    """In a new file, unless it is told which to write over. Raises `OSError`."""
    files.write_atomically(over or _new_path(level.name), level.text().encode())


def _new_path(name: str) -> Path:
    # The prefix keeps a level called "con" or "nul" from naming one of Windows's devices.
    stem = "-".join(["level", *re.findall(r"\w+", _plain(name))])[:LONGEST_STEM]
    stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    paths = (folder() / f"{each}.txt" for each in stems)
    return next(path for path in paths if not path.exists())
