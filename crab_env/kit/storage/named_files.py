"""What a player has made and named, such as levels: ordinary files, in a folder they may add to."""

import itertools
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Final, Generic, NamedTuple, TypeVar

from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.i18n import translated
from crab_env.kit.storage import files

Work = TypeVar("Work")

LONGEST_STEM: Final = 40  # characters


class Stored(NamedTuple, Generic[Work]):
    """A file, with what it holds or else what is wrong with it."""

    path: Path
    work: Work | None
    trouble: str = ""


@dataclass(frozen=True)
class NamedFiles(Generic[Work]):
    place: str  # within the player's folder
    prefix: str  # of a new file, so that a name such as "con" or "nul" is no device of Windows
    suffixes: tuple[str, ...]  # a new file has the first
    read: Callable[[Path], Work]
    contents: Callable[[Work, str], bytes]  # for a file with that suffix
    name_of: Callable[[Work], str]
    most: int | None = None  # files that are read

    def folder(self) -> Path:
        return files.home() / self.place

    def paths(self) -> list[Path]:
        return sorted(p for p in self.folder().glob("*") if p.suffix.lower() in self.suffixes)

    def stored(self) -> list[Stored[Work]]:
        return [self._stored_at(path) for path in self.paths()[: self.most]]

    def works(self) -> list[Work]:
        return [each.work for each in self.stored() if each.work]

    def _stored_at(self, path: Path) -> Stored[Work]:
        try:
            return Stored(path, self.read(path))
        except BadInputError as error:
            return Stored(path, None, one_line(translated(error, without=path)))

    def namesake(self, name: str) -> Stored[Work] | None:
        """The one that a person would take for one of this name."""
        same = (s for s in self.stored() if s.work and _plain(self.name_of(s.work)) == _plain(name))
        return next(same, None)

    def unused_name(self, name: str) -> str:
        """That name, with a number after it if need be."""
        taken = {_plain(self.name_of(work)) for work in self.works()}
        stem = re.sub(r" \d{1,3}$", "", name)[:190]
        names = itertools.chain([name], (f"{stem} {number}" for number in itertools.count(2)))
        return next(each for each in names if _plain(each) not in taken)

    def save(self, work: Work, over: Path | None = None) -> None:
        """In a new file, unless it is told which to write over. Raises `OSError`."""
        path = over or self._new_path(self.name_of(work))
        files.write_atomically(path, self.contents(work, path.suffix.lower()))

    def _new_path(self, name: str) -> Path:
        stem = "-".join([self.prefix, *re.findall(r"\w+", _plain(name))])[:LONGEST_STEM]
        stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
        paths = (self.folder() / f"{each}{self.suffixes[0]}" for each in stems)
        return next(path for path in paths if not path.exists())


def _plain(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
