"""How fast a match runs."""

from dataclasses import dataclass, field
from typing import Protocol


class Clock(Protocol):
    def ticks_due(self, seconds: float) -> int:
        """How many ticks may run now that so many more real seconds have gone by."""


@dataclass
class RealTime:
    """Time that a match spends waiting for a contestant is not made up afterwards."""

    ticks_per_second: int
    speed: int = 1
    speeds: tuple[int, ...] = (1, 2, 4)  # what a player is offered
    paused: bool = False
    _owed: float = field(default=0.0, init=False, repr=False)  # a fraction of a tick

    def ticks_due(self, seconds: float) -> int:
        return 0 if self.paused else self.ticks_in(seconds * self.speed)

    @property
    def seconds_to_tick(self) -> float:
        """Real seconds until the next is due, were it not paused."""
        return (1 - self._owed) / (self.ticks_per_second * self.speed)

    def ticks_in(self, game_seconds: float) -> int:
        """Whole ticks, whatever the pause and speed. The rest is carried to the next call."""
        ticks, self._owed = divmod(self._owed + game_seconds * self.ticks_per_second, 1)
        return int(ticks)


@dataclass(frozen=True)
class Unpaced:
    """As fast as the inputs come."""

    most_ticks: int = 600  # an update, so that the caller's loop still gets its turn

    def ticks_due(self, seconds: float) -> int:
        return self.most_ticks
