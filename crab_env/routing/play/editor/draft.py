"""The level being made, with its history. It is kept between visits, whether saved or not."""

from collections import deque
from collections.abc import Sequence
from typing import Final

from crab_env.kit.storage.home_file import HomeFile
from crab_env.routing.levels.level import Level
from crab_env.routing.sim.layout import Placement, StartingCrab

MOST_UNDOS: Final = 500
#: Something to start from that can be played at once.
FRESH: Final = Level(
    "",
    2,
    tuple("....0...." if y == 3 else "." * 9 for y in range(7)),
    crabs=(StartingCrab(0, 0, "R", "R"),),
)


class KeptDraft(HomeFile, kw_only=True):
    file_name = "routing/draft.json"

    level: str = FRESH.text()
    saved: str | None = None

    def __post_init__(self) -> None:
        self.draft()

    def draft(self) -> "Draft":
        return Draft(Level.parse(self.level), Level.parse(self.saved) if self.saved else None)


class Draft:
    """`saved` is the level as it was last read from the player's levels, or written to them."""

    def __init__(self, level: Level = FRESH, saved: Level | None = None) -> None:
        self.level, self.saved = level, saved
        self.undos = deque[Level](maxlen=MOST_UNDOS)
        self.redos: list[Level] = []

    def kept(self) -> KeptDraft:
        return KeptDraft(level=self.level.text(), saved=self.saved.text() if self.saved else None)

    @property
    def unsaved(self) -> bool:
        return _bare(self.level) != _bare(self.saved or FRESH)

    def change(self, level: Level, same_stroke: bool = False) -> bool:
        """Says whether that is any change. The solution goes, since it may no longer hold."""
        if _bare(level) == _bare(self.level):
            return False
        if not same_stroke:
            self.undos.append(self.level)
        self.level = level.replace(solution=())
        self.redos.clear()
        return True

    def solved_by(self, posts: Sequence[Placement]) -> None:
        self.level = self.level.replace(solution=tuple(posts))

    def undo(self) -> None:
        if self.undos:
            self.redos.append(self.level)
            self.level = self.undos.pop().replace(name=self.level.name)

    def redo(self) -> None:
        if self.redos:
            self.undos.append(self.level)
            self.level = self.redos.pop().replace(name=self.level.name)


def _bare(level: Level) -> Level:
    return level.replace(name="", solution=())
