"""Who is on duty when, and which jobs that leaves uncovered."""

from __future__ import annotations

from typing import Final

from crab_env.sim.clock import DAWN, EVENING, NIGHTFALL, is_night
from crab_env.sim.parts import Entry, Part
from crab_env.sim.roles import ROLES, SCOUT, Role, is_fixer

RELIEF_HOURS: Final = 8

# The custom workday's settings, each with its lowest and highest value.
CUSTOM_LIMITS: Final = {
    "start": (0, 23),  # o'clock
    "length": (2, 12),  # hours
    "shifts": (1, 2),
    "rest": (0, 8),  # hours between two shifts
    "groups": (1, 3),
}


class Hours(Part):
    """One or two shifts a day, worked by groups that start in turn."""

    def __init__(
        self, start: int = 8, length: int = 8, shifts: int = 1, rest: int = 3, groups: int = 1
    ) -> None:
        self.start = start
        self.length = length
        self.shifts = shifts
        self.rest = rest
        self.groups = groups

    def cover(self, k: int, hour: int) -> bool:
        since = (hour - self.start - k % self.groups * (24 // self.groups)) % 24
        second = self.length + min(self.rest, 24 - 2 * self.length)
        return since < self.length or (self.shifts == 2 and 0 <= since - second < self.length)


class Shift(Entry):
    def __init__(self, name: str, title: str, hours: Hours | None) -> None:
        super().__init__("shift", name, title)
        self.hours = hours


ALL_HANDS: Final = Shift("all_hands", "All hands", None)
A_AND_B: Final = Shift("a_and_b", "A and B shifts", None)
RELIEF: Final = Shift("relief", "Three-shift relief", None)
EIGHT_HOUR: Final = Shift("eight_hour", "8-hour day", Hours(start=8, length=8))
TWO_EIGHTS: Final = Shift("two_eights", "Two 8-hour shifts", Hours(5, 8, shifts=2, rest=3))
CUSTOM: Final = Shift("custom", "Custom", None)
SHIFTS: Final = [ALL_HANDS, A_AND_B, RELIEF, EIGHT_HOUR, TWO_EIGHTS, CUSTOM]


class Period:
    """A part of the day in which the same crabs are on duty."""

    def __init__(self, name: str, start: int, end: int, day: int = 1) -> None:
        self.name = name  # empty where the hours say it all
        self.start = start  # o'clock
        self.end = end
        self.day = day  # a day on which it falls


class Gap:
    """A part of the day in which the line works with nobody in one of its roles."""

    def __init__(self, period: Period, role: Role) -> None:
        self.period = period
        self.role = role


class Workday(Part):
    def __init__(self) -> None:
        self.shift = ALL_HANDS
        self.custom = Hours()
        self.night_scouts = True

    def matches(self, other: Workday) -> bool:
        same = self.shift is other.shift and self.night_scouts == other.night_scouts
        return same and all(
            getattr(self.custom, name) == getattr(other.custom, name) for name in CUSTOM_LIMITS
        )

    def become(self, other: Workday) -> None:
        self.shift, self.night_scouts = other.shift, other.night_scouts
        for name in CUSTOM_LIMITS:
            setattr(self.custom, name, getattr(other.custom, name))

    @property
    def hours(self) -> Hours | None:
        return self.custom if self.shift is CUSTOM else self.shift.hours

    def works_nights(self, role: Role) -> bool:
        """Whether this role takes the night instead of the set hours."""
        return role is SCOUT and self.night_scouts and self.hours is not None

    def on_duty(self, role: Role, k: int, hour: int, day: int) -> bool:
        """Whether a role's crab number `k`, from 0, works at this hour."""
        hours = self.hours
        if hours is not None:
            return is_night(hour) if self.works_nights(role) else hours.cover(k, hour)
        if self.shift is A_AND_B:
            return DAWN <= hour < EVENING or is_fixer(role) or (k + day) % 2 == 1
        if self.shift is RELIEF:
            return (hour - DAWN) % 24 // RELIEF_HOURS != k % 3
        return True

    def share(self, role: Role) -> float:
        """The share of the day for which a crab of this role is on duty."""
        hours = self.hours
        if self.works_nights(role):
            return (24 - NIGHTFALL + DAWN) / 24
        if hours is not None:
            return hours.length * hours.shifts / 24
        if self.shift is A_AND_B and not is_fixer(role):
            return 0.75
        return 2 / 3 if self.shift is RELIEF else 1.0

    def periods(self) -> list[Period]:
        if self.shift is ALL_HANDS:
            return [Period("all day", DAWN, DAWN)]
        if self.shift is A_AND_B:
            return [
                Period("day", DAWN, EVENING),
                Period("odd nights", EVENING, DAWN, day=1),
                Period("even nights", EVENING, DAWN, day=2),
            ]
        if self.shift is RELIEF:
            return [Period("shift 1", 6, 14), Period("shift 2", 14, 22), Period("shift 3", 22, 6)]
        day = [(DAWN + hour) % 24 for hour in range(24)]
        starts = [hour for hour in day if self._at_work(hour) != self._at_work((hour - 1) % 24)]
        starts = starts or [DAWN]
        return [Period("", hour, starts[(i + 1) % len(starts)]) for i, hour in enumerate(starts)]

    def _at_work(self, hour: int) -> list[bool]:
        hours = self.hours
        assert hours is not None
        groups = [hours.cover(group, hour) for group in range(hours.groups)]
        return [*groups, self.night_scouts and is_night(hour)]

    def coverage(self, role: Role, count: int, period: Period) -> int:
        """How many of a role's `count` crabs are on duty in a period."""
        return sum(self.on_duty(role, k, period.start, period.day) for k in range(count))

    def gaps(self, counts: list[int]) -> list[Gap]:
        """The gaps of a crew with these head counts, by part of the day and then by role."""
        owned = [role for role in ROLES if counts[role.index] and not self.works_nights(role)]
        gaps: list[Gap] = []
        for period in self.periods():
            absent = [role for role in owned if not self.coverage(role, counts[role.index], period)]
            if len(absent) < len(owned):
                gaps += [Gap(period, role) for role in absent]
        return gaps
