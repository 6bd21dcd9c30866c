"""The fisherman in his rowboat: he nets a jellyfish for bait, casts, and waits."""

import random
from collections.abc import Callable
from enum import Enum, auto
from typing import Final

from crab_env.kit.i18n import N_
from crab_env.render.sealife.creature import Creature, Point
from crab_env.render.sealife.report import LabReport

WATERS: Final = (150.0, 440.0)  # x: clear of the barge, on whichever plot the riser stands
ROWING: Final = 9.0  # units a second
NET_REACH: Final = 34.0  # units below the surface
ROD: Final = 26.0  # units from the boat's middle to the line
CAST_DEPTH: Final = 42.0  # units
LINE_SPEED: Final = 16.0  # units a second, down and up
PAUSE: Final = 4.0  # seconds to admire a catch or mourn the bait


class Doing(Enum):
    ROWING = auto()
    NETTING = auto()
    WAITING = auto()
    REELING = auto()
    RESTING = auto()


class Fisherman:
    def __init__(
        self, luck: random.Random, report: LabReport, take: Callable[[Creature], None]
    ) -> None:
        self._luck, self._report, self._take = luck, report, take
        self.x = luck.uniform(*WATERS)
        self.doing = Doing.ROWING
        self.line = 0.0  # units of line, or of the net's handle, in the water
        self.catch: Creature | None = None
        self._rest = 0.0

    @property
    def hook(self) -> Point:
        return self.x + ROD, self.line

    @property
    def bait(self) -> Point | None:
        return self.hook if self.doing is Doing.WAITING and self.line >= CAST_DEPTH else None

    def update(self, dt: float, jellyfish: list[Creature]) -> None:
        match self.doing:
            case Doing.ROWING:
                self._row(dt, jellyfish)
            case Doing.WAITING:
                self.line = min(CAST_DEPTH, self.line + LINE_SPEED * dt)
            case Doing.NETTING | Doing.REELING:
                self._haul(dt)
            case Doing.RESTING:
                self._rest -= dt
                if self._rest <= 0:
                    self.doing = Doing.ROWING

    def bitten_by(self, fish: Creature) -> None:
        """The fish has the bait. Only some bites end on the hook."""
        self._report.bites += 1
        self._report.meals[fish.species.name, "jellyfish"] += 1
        self.doing = Doing.REELING
        if self._luck.random() < (fish.species.hooked or 0):
            self.catch, fish.held = fish, True
        else:
            self._report.escapes += 1
            self._report.observe(N_("{fish} stole the fisherman's bait."), fish=fish.species)

    def _row(self, dt: float, jellyfish: list[Creature]) -> None:
        shallow = [j for j in jellyfish if j.y < NET_REACH and WATERS[0] < j.x - ROD < WATERS[1]]
        if not shallow:
            return
        nearest = min(shallow, key=lambda jelly: abs(jelly.x - self.hook[0]))
        gap = nearest.x - self.hook[0]
        self.x += min(max(gap, -ROWING * dt), ROWING * dt)
        if abs(gap) <= ROWING * dt:
            self.doing, self.line = Doing.NETTING, nearest.y
            self.catch, nearest.held = nearest, True

    def _haul(self, dt: float) -> None:
        self.line = max(0.0, self.line - LINE_SPEED * dt)
        if self.catch is not None:
            self.catch.x, self.catch.y = self.hook
        if self.line > 0:
            return
        catch, self.catch = self.catch, None
        if catch is not None:
            self._take(catch)
        if self.doing is Doing.NETTING:
            self.doing = Doing.WAITING
            self._report.casts += 1
            return
        self.doing, self._rest = Doing.RESTING, PAUSE
        if catch is not None:
            self._report.catches += 1
            self._report.observe(N_("The fisherman landed {fish}."), fish=catch.species)
