"""What a pair of workdays, one for the day and one for the night, does to a crew's pace."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from crab_env.sim import Game
from crab_env.sim.clock import DAWN, EVENING, NIGHTFALL, TICKS_PER_HOUR, TICKS_PER_SECOND
from crab_env.sim.crew import mornings, vitals
from crab_env.sim.roles import ROLES, SCOUT, Role, is_fixer
from crab_env.sim.workday import (
    A_AND_B,
    ALL_HANDS,
    CUSTOM,
    CUSTOM_LIMITS,
    EIGHT_HOUR,
    Hours,
    Shift,
    Workday,
)

SECONDS_AN_HOUR = TICKS_PER_HOUR / TICKS_PER_SECOND
RESTED_HOURS = round(vitals.RESTED_FOR / SECONDS_AN_HOUR)
FRESH_HOURS = round(mornings.FRESH_SECONDS / SECONDS_AN_HOUR)
FRESH_PACE = 1.25
NIGHT_CREW_PACE = 1.3
HOURS = [(DAWN + hour) % 24 for hour in range(24)]

# From 18:00: a nap, four hours, a nap, four hours. The dark does not tire a crab that has just
# slept, and it has rested enough to be fresh at dawn.
NAP_HOURS = {"start": 20, "length": 4, "shifts": 2, "rest": 2, "groups": 1}


class Duty(NamedTuple):
    """A `Workday` that can be a key."""

    shift: Shift
    custom: tuple[int, ...] = ()
    night_scouts: bool = False

    @classmethod
    def of(cls, workday: Workday) -> Duty:
        settings = CUSTOM_LIMITS if workday.shift is CUSTOM else ()
        custom = tuple(getattr(workday.custom, name) for name in settings)
        return cls(workday.shift, custom, workday.works_nights(SCOUT))

    def workday(self) -> Workday:
        workday = Workday()
        workday.shift, workday.night_scouts = self.shift, self.night_scouts
        workday.custom = Hours(*self.custom)
        return workday


NO_REST = Duty(ALL_HANDS)
NAPS = Duty(CUSTOM, tuple(NAP_HOURS[name] for name in CUSTOM_LIMITS))


class Rota(NamedTuple):
    day: Duty  # from 06:00
    night: Duty  # from 18:00

    @classmethod
    def of(cls, game: Game) -> Rota:
        """The workday in force, and the one that follows it."""
        now, coming = Duty.of(game.workday), Duty.of(game.next_workday)
        if is_day_half(game):
            return cls(now, coming)
        return RESTED if now == coming == NAPS else cls(coming, now)


RESTED = Rota(NO_REST, NAPS)
RECOVERING = Rota(Duty(EIGHT_HOUR), NAPS)


def is_day_half(game: Game) -> bool:
    return DAWN <= game.clock.hour < EVENING


def nightfall(game: Game) -> int:
    return min(game.clock.nightfall, NIGHTFALL)


class Day(NamedTuple):
    """Shares of a crab's whole day."""

    awake: float
    pace: float  # while it is awake, times that share, if the dark did no harm
    dark: float  # awake and tired


@lru_cache(maxsize=1024)
def days(rota: Rota, dusk: int, crew: tuple[int, ...]) -> tuple[Day, ...]:
    """For each role."""
    if rota == RECOVERING:  # one short day is part of resting well, and does not last
        rota = RESTED
    return tuple(_mean_day(rota, dusk, role, max(1, crew[role.index])) for role in ROLES)


@lru_cache(maxsize=1024)
def _mean_day(rota: Rota, dusk: int, role: Role, crabs: int) -> Day:
    """A crab's hours go by its place in its role, so a lone one may sleep through the daylight."""
    each = [_day_of(rota, dusk, role, k) for k in range(crabs)]
    return Day(*(sum(shares) / crabs for shares in zip(*each, strict=True)))


@lru_cache(maxsize=1024)
def _day_of(rota: Rota, dusk: int, role: Role, k: int) -> Day:
    day, night = rota.day.workday(), rota.night.workday()
    on_duty = [(day if DAWN <= h < EVENING else night).on_duty(role, k, h, 1) for h in HOURS]
    fresh = on_duty.count(False) * SECONDS_AN_HOUR >= mornings.ENOUGH_REST
    pace = dark = 0.0
    for number, hour in enumerate(HOURS):
        if not on_duty[number]:
            continue
        at_night = hour >= dusk or hour < DAWN
        if at_night and night.shift is A_AND_B and is_fixer(role):
            pace += NIGHT_CREW_PACE
            continue
        pace += FRESH_PACE if fresh and number < FRESH_HOURS else 1.0
        rested = not all(on_duty[number - ago] for ago in range(1, RESTED_HOURS + 1))
        dark += at_night and not rested and role is not SCOUT
    return Day(sum(on_duty) / 24, pace / 24, dark / 24)
