"""The level being made, with its history. It is kept between visits, whether saved or not."""

from collections.abc import Sequence
from typing import Final

from crab_env.kit.editing import draft
from crab_env.kit.storage.home_file import HomeFile
from crab_env.routing.levels.level import Level
from crab_env.routing.sim.layout import Placement, StartingCrab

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


class Draft(draft.Draft[Level]):
    @property
    def level(self) -> Level:
        return self.work

    def kept(self) -> KeptDraft:
        return KeptDraft(level=self.level.text(), saved=self.saved.text() if self.saved else None)

    @property
    def unsaved(self) -> bool:
        return _bare(self.level) != _bare(self.saved or FRESH)

    def change(self, work: Level, same_stroke: bool = False) -> bool:
        """The solution goes, since it may no longer hold."""
        if _bare(work) == _bare(self.level):
            return False
        return super().change(work.replace(solution=()), same_stroke)

    def solved_by(self, posts: Sequence[Placement]) -> None:
        self.work = self.level.replace(solution=tuple(posts))

    def restore(self, work: Level) -> None:
        self.work = work.replace(name=self.level.name)


def _bare(level: Level) -> Level:
    return level.replace(name="", solution=())
