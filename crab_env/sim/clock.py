"""Game time. A tick is a sixtieth of a second, and a day is three minutes from 06:00."""

from typing import Final

from mypy_extensions import i64

from crab_env.sim.parts import Part

TICKS_PER_SECOND: Final = 60
TICKS_PER_MINUTE: Final = 3600
TICKS_PER_HOUR: Final = 450  # of the crabs' day
TICKS_PER_DAY: Final = 10800
TICK: Final = 1 / 60  # seconds
TICKS_PER_BEAT: Final = 6  # slow systems run once a beat
BEAT: Final = 0.1  # seconds

DAWN: Final = 6  # o'clock
EVENING: Final = 18  # when A and B split the crew, and a new workday can begin as at dawn
NIGHTFALL: Final = 20
FESTIVAL_EVERY: Final = 10  # days


def is_night(hour: int) -> bool:
    return hour >= NIGHTFALL or hour < DAWN


class Clock(Part):
    def __init__(self) -> None:
        self.ticks: i64 = 0
        self.seconds = 0.0
        self.day = 1
        self.hour = DAWN
        self.night = False
        self.festival = False
        self.nightfall = NIGHTFALL  # in this sea
        self.site_began: i64 = 0  # a tick, from which the days count
        self.half_days = 0  # how often 06:00 and 18:00 have come

    @property
    def site_ticks(self) -> i64:
        return self.ticks - self.site_began

    @property
    def minutes(self) -> float:
        return float(self.ticks) / TICKS_PER_MINUTE

    @property
    def time_of_day(self) -> float:
        """Hours since midnight, with their fraction."""
        return self.hour + float(self.site_ticks % TICKS_PER_HOUR) / TICKS_PER_HOUR

    @property
    def festival_eve(self) -> bool:
        return (self.day + 1) % FESTIVAL_EVERY == 0

    @property
    def next_dawn(self) -> float:
        """In seconds since the game began."""
        return (int(self.site_began) + self.day * TICKS_PER_DAY) / TICKS_PER_SECOND

    @property
    def changes_shift(self) -> bool:
        return self.hour == DAWN or self.hour == EVENING

    def restart_day(self) -> None:
        self.site_began = self.ticks
        self.day, self.hour = 1, DAWN
        self.night = self.festival = False

    def strike_hour(self) -> None:
        self.hour = (self.hour + 1) % 24
        self.night = self.hour >= self.nightfall or self.hour < DAWN
        if self.changes_shift:
            self.half_days += 1
        if self.hour == DAWN:
            self.day += 1
            self.festival = self.day % FESTIVAL_EVERY == 0

    def tick_at(self, seconds: float) -> i64:
        """The first tick after a time."""
        return int(seconds * TICKS_PER_SECOND) + 1
