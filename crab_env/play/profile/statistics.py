"""The figures and achievements of all the player's games together."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated

import msgspec

from crab_env.kit.storage.home_file import HomeFile


class Lifetime(HomeFile, kw_only=True):
    file_name = "statistics.json"

    totals: dict[str, Annotated[int, msgspec.Meta(ge=0, le=2**53)]] = msgspec.field(
        default_factory=dict
    )
    achievements: list[str] = msgspec.field(default_factory=list)

    @classmethod
    def add(cls, gained: Mapping[str, int], achievements: Sequence[str] = ()) -> None:
        life, _notice = cls.load()
        life.totals = dict(Counter(life.totals) + Counter(gained))
        life.achievements = sorted({*life.achievements, *achievements})
        life.save()
