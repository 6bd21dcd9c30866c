"""A small file in the player's folder, such as the settings or the best times."""

from pathlib import Path
from typing import ClassVar, Self

import msgspec

from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.i18n import _, translated
from crab_env.kit.storage import files, versioned

VERSION = 1
LONGEST_CAUSE = 120  # characters


class HomeFile(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    """Losing one of these must never stop the game, so trouble is reported and not raised."""

    file_name: ClassVar[str]
    version: int = VERSION

    @classmethod
    def path(cls) -> Path:
        return files.home() / cls.file_name

    @classmethod
    def load(cls) -> tuple[Self, str]:
        """What the file holds, or the defaults with a notice if it had to be set aside."""
        try:
            return (versioned.read(cls.path(), cls, VERSION) if cls.path().exists() else cls()), ""
        except (BadInputError, OSError) as error:
            cause = one_line(translated(error, without=cls.path()))[:LONGEST_CAUSE]
            notice = _("{file} could not be read, and was set aside: {cause}")
            return cls(), notice.format(file=cls.file_name, cause=cause) if cls._make_way() else ""

    @classmethod
    def _make_way(cls) -> bool:
        try:
            versioned.set_aside(cls.path())
        except OSError:
            return False
        return True

    def save(self) -> bool:
        try:
            files.write_atomically(self.path(), msgspec.json.format(msgspec.json.encode(self)))
        except OSError:
            return False
        return True
