"""What a board starts from, as plain data. `Level` adds the checks and the text format."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

DEFAULT_SEED = 2125266945
VERSUS_CAP = 3  # signposts a seat

Placement = tuple[int, int, str]  # x, y and a heading


class StartingCrab(NamedTuple):
    x: int
    y: int
    heading: str
    hand: str = "L"
    kind: str = "common"


class StartingGull(NamedTuple):
    x: int
    y: int
    heading: str


class Spawner(NamedTuple):
    x: int
    y: int
    heading: str
    period: int


class PostRule(NamedTuple):
    """At the cap, `evict` takes a seat's oldest post and `reject` refuses the new one."""

    at_cap: str
    cap: int


@dataclass(frozen=True)
class Layout:
    name: str
    posts: int
    rows: tuple[str, ...]  # a glyph a tile, with sand under each spawner
    walls: frozenset[Placement] = frozenset()  # each on the "R" or "D" side of a tile
    kind: str = "puzzle"
    seed: int = DEFAULT_SEED
    rule: PostRule | None = None
    crabs: tuple[StartingCrab, ...] = ()
    gulls: tuple[StartingGull, ...] = ()
    spawners: tuple[Spawner, ...] = ()
    scores: tuple[int, ...] = (0, 0, 0, 0, 0, 0)
    gull_period: int = 0  # 0 for no edge gulls
    round: int | None = None  # ticks; None for untimed
    wrap: bool = False
    events: bool = False
    goal: str = "all"
    goal_crabs: int = 0  # the N of `bank N`
    solution: tuple[Placement, ...] = ()

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def owners(self) -> list[int]:
        """The seats that have a castle."""
        glyphs = "".join(self.rows)
        return [seat for seat in range(6) if str(seat) in glyphs]

    @property
    def raids(self) -> bool:
        return self.rule is not None or self.kind != "puzzle"

    @property
    def post_rule(self) -> PostRule:
        """The rule in force, whether or not the level states one."""
        if self.rule is not None:
            return self.rule
        return PostRule("evict", VERSUS_CAP) if self.raids else PostRule("reject", self.posts)
