"""A level: a puzzle, a challenge or an arena."""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Collection
from typing import Any

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import at, phrase
from crab_env.kit.storage import files
from crab_env.routing.levels.checking import LevelError, check
from crab_env.routing.levels.reading import Reading
from crab_env.routing.levels.writing import level_text
from crab_env.routing.sim.layout import Layout


@dataclasses.dataclass(frozen=True)
class Level(Layout):
    """Frozen, and sound however it is made: a wrong one raises `BadInputError`."""

    # What its text said that the format allows, but its author may not have meant.
    notes: tuple[str, ...] = dataclasses.field(default=(), compare=False, repr=False)

    def __post_init__(self) -> None:
        check(self)

    @classmethod
    def parse(cls, text: str) -> Level:
        """A wrong level's error names its line and the cause."""
        reading = Reading(text)
        try:
            return cls(**reading.fields, notes=tuple(reading.notes))
        except LevelError as error:
            line = reading.lines[error.key, error.place]
            raise BadInputError(
                phrase("line {number}: {cause}", number=line, cause=error)
            ) from None

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> Level:
        text = files.read_text(files.user_path(path))
        try:
            return cls.parse(text)
        except BadInputError as error:
            raise BadInputError(at(path, error)) from None

    @classmethod
    def named(cls, source: object, names: Collection[str], where: str) -> str | Level:
        """One of `names`, a level, or the level in a file. A bare word is a name, or a slip."""
        if isinstance(source, Level):
            return source
        if isinstance(source, os.PathLike) or (isinstance(source, str) and set(source) & {*"./\\"}):
            return cls.read(files.user_path(os.fspath(source)))
        return checks.name(source, names, where)

    def text(self) -> str:
        return level_text(self)

    def replace(self, **changes: Any) -> Level:
        return dataclasses.replace(self, **changes)
