"""The figures of all a player's games together, from which the achievements follow."""

import shutil
from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Final

import msgspec

from crab_env.kit.storage import files
from crab_env.kit.storage.home_file import HomeFile

#: All that "reset progress" forgets lies in this folder.
PROGRESS: Final = "routing/progress"
ROUNDS_REMEMBERED: Final = 20

_Count = Annotated[int, msgspec.Meta(ge=0, le=2**53)]


class Lifetime(HomeFile, kw_only=True):
    file_name = f"{PROGRESS}/statistics.json"

    figures: dict[str, _Count] = msgspec.field(default_factory=dict)
    #: The best score in each day's arena, by its date.
    daily: dict[str, _Count] = msgspec.field(default_factory=dict)
    #: The latest rounds that were counted, so that one which is picked up again counts once.
    counted: list[str] = msgspec.field(default_factory=list)

    def add(self, counts: Mapping[str, int]) -> None:
        self.figures = dict(Counter(self.figures) + Counter(counts))

    def reach(self, bests: Mapping[str, int]) -> None:
        """Raise each figure to this, if it is lower."""
        self.figures = dict(Counter(self.figures) | Counter(bests))

    def is_new(self, round_name: str) -> bool:
        """Only the first time that it is asked of a round."""
        if round_name in self.counted:
            return False
        self.counted = [*self.counted[1 - ROUNDS_REMEMBERED :], round_name]
        return True


def reset_progress() -> None:
    """Raises `OSError`."""
    if (folder := files.home() / PROGRESS).exists():
        shutil.rmtree(folder)
