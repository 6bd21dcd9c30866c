"""How a game starts, as plain data. `crab_env.scenarios` reads and checks these.

This module is never compiled, so that serialisers can read its fields' types.
"""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Goal:
    """A game is won when one of its `stats()` reaches a threshold."""

    stat: str = "earned"
    threshold: float = 6000


@dataclass(frozen=True)
class Scenario:
    """What differs from a new game. `None` leaves a thing as a new game has it."""

    crew: dict[str, int] | None = None
    credits: int | None = None
    shift: str = "all_hands"
    workday: dict[str, int] = field(default_factory=dict)
    night_scouts: bool = True
    upgrades: dict[str, int] = field(default_factory=dict)
    worker_upgrades: tuple[str, ...] = ()
    technologies: tuple[str, ...] = ()
    layout: tuple[str, ...] | None = None
    goal: Goal = Goal()
    minutes: float | None = None
    conditions: dict[str, float] | None = None  # strengths, by name
    seas: str | None = None  # the set from which the seed draws any sea that is not stated
    sites: int = 1  # more make it an expedition

    @property
    def needs_seas(self) -> bool:
        return bool(self.conditions or self.seas or self.sites > 1)


@dataclass(frozen=True)
class Veteran:
    """A crab on its way to a new dig site."""

    name: str
    role: str
    stars: int
    mood: float
    jobs: int
    backup_trips: int
    pearls: int
    chests: int
    rides: int
    dances: int
    legs_lost: int


@dataclass(frozen=True)
class Career:
    """The earlier dig sites' totals, and the perk that came along from the last of them."""

    site: int = 1
    earned: int = 0
    ingots_sold: int = 0
    seconds: float = 0.0
    perks: tuple[str, ...] = ()  # one for each move: "technology:NAME", "decorations" or "crab"
    decorations: tuple[str, ...] = ()
    veteran: Veteran | None = None
