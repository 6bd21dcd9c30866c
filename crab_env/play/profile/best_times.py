"""The quickest win of each kind of game."""

from typing import Annotated

import msgspec

from crab_env.kit.storage.home_file import HomeFile


class BestTimes(HomeFile, kw_only=True):
    file_name = "best-times.json"

    #: By kind of game.
    ticks: dict[str, Annotated[int, msgspec.Meta(ge=1, le=2**31)]] = msgspec.field(
        default_factory=dict
    )

    @classmethod
    def enter(cls, kind: str, ticks: int) -> int:
        """Note a win, and return the best time of its kind, which may now be this one."""
        best, _notice = cls.load()
        if ticks < best.ticks.get(kind, ticks + 1):
            best.ticks[kind] = ticks
            best.save()
        return best.ticks[kind]
