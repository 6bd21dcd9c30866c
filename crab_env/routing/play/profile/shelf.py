"""The player's own levels: ordinary level files, in one folder that they may add to."""

from typing import Final

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import _
from crab_env.kit.storage.named_files import NamedFiles
from crab_env.routing.levels.level import Level

WIDEST, TALLEST = 21, 13  # tiles: the largest arena

LEVELS: Final = NamedFiles[Level](
    "routing/levels",
    "level",
    (".txt",),
    read=lambda path: fitting(Level.read(path)),
    contents=lambda level, _suffix: level.text().encode(),
    name_of=lambda level: level.name,
)


def saved_levels() -> list[Level]:
    return LEVELS.works()


def fitting(level: Level, widest: int = WIDEST) -> Level:
    """Raises `BadInputError` if it is too big for the window."""
    things = len(level.crabs) + len(level.gulls)
    if level.width > widest or level.height > TALLEST or things > widest * TALLEST:
        limit = _("a level here has at most {width} × {height} tiles, and a creature for each")
        raise BadInputError(limit.format(width=widest, height=TALLEST))
    return level
