"""The quickest win of each kind of game."""

from typing import Annotated

import msgspec

from crab_env.kit.storage.home_file import HomeFile
from crab_env.sim.rules import VERSIONS, Rules


class BestTimes(HomeFile, kw_only=True):
    file_name = "best-times.json"

    #: By `Rules.key` of the kind of game.
    ticks: dict[str, Annotated[int, msgspec.Meta(ge=1, le=2**31)]] = msgspec.field(
        default_factory=dict
    )

    def latest(self, kind: str, rules: Rules) -> tuple[int | None, bool]:
        """The best under these rules, or else under earlier ones; and whether it is old."""
        for version in sorted((v for v in VERSIONS if v <= rules.version), reverse=True):
            if ticks := self.ticks.get(VERSIONS[version].key(kind)):
                return ticks, version < rules.version
        return None, False

    def under_any_rules(self, kind: str) -> int | None:
        times = (self.ticks.get(rules.key(kind)) for rules in VERSIONS.values())
        return min(filter(None, times), default=None)

    @classmethod
    def enter(cls, kind: str, ticks: int) -> int:
        """Note a win, and return the best time of its kind, which may now be this one."""
        best, _notice = cls.load()
        if ticks < best.ticks.get(kind, ticks + 1):
            best.ticks[kind] = ticks
            best.save()
        return best.ticks[kind]
