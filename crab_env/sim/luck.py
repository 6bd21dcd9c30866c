"""The game's own random numbers, and the timetables drawn from them."""

from __future__ import annotations

import hashlib
import struct
from typing import Final

from mypy_extensions import i64

from crab_env.sim.parts import Part

WORD: Final = 0xFFFFFFFF
NEVER: Final = 1e12  # seconds


class Luck(Part):
    """One stream of random numbers: the sfc32 generator, which needs no wide multiplication."""

    def __init__(self) -> None:
        self.a: i64 = 0
        self.b: i64 = 0
        self.c: i64 = 0
        self.count: i64 = 0

    def sow(self, key: str) -> None:
        """Start the stream that `key` names."""
        digest = hashlib.sha256(key.encode()).digest()
        self.a, self.b, self.c, self.count = struct.unpack_from("<4I", digest)

    def draw(self) -> float:
        """A number from 0 up to but not including 1."""
        word = (self.a + self.b + self.count) & WORD
        self.count = (self.count + 1) & WORD
        self.a = self.b ^ (self.b >> 9)
        self.b = (self.c + (self.c << 3)) & WORD
        self.c = (((self.c << 21) | (self.c >> 11)) + word) & WORD
        return float(word) / 4294967296.0

    def chance(self, probability: float) -> bool:
        return self.draw() < probability

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.draw()

    def around(self, centre: float, reach: float) -> float:
        return self.between(centre - reach, centre + reach)

    def whole(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + int(self.draw() * (high - low + 1))

    def index(self, count: int) -> int:
        return self.whole(0, count - 1)


class Timetable(Part):
    """Something that comes round: first at a set time, then a random pause after each ending.

    Each has a stream of its own, drawn on the same number of times whatever the player does, so
    two players on one seed meet the same storms. All times are in seconds.
    """

    def __init__(self, first: float, pause: tuple[float, float], lasts: float) -> None:
        self.luck = Luck()
        self.shortest_pause = pause[0]
        self.longest_pause = pause[1]
        self.lasts = lasts
        self.on = False
        self.due = first
        self.began_at = 0.0
        self.ends_at = 0.0
        self.paused_at = NEVER  # when the present pause began, if its length was drawn

    def start(self, now: float, pauses: float) -> None:
        """Count its first time from now, and scale that and every pause."""
        self.due = now + self.due * pauses
        self.shortest_pause *= pauses
        self.longest_pause *= pauses

    def begins(self, now: float) -> bool:
        """Begin if it is time to, and say whether it was."""
        if self.on or now < self.due:
            return False
        self.begin(now)
        return True

    def begin(self, now: float) -> None:
        self.on = True
        self.began_at = now
        self.ends_at = now + self.lasts
        self.paused_at = NEVER

    def ends(self, now: float) -> bool:
        """End if it is time to, and say whether it was."""
        if not self.on or now < self.ends_at:
            return False
        self.end(now)
        return True

    def end(self, now: float) -> None:
        self.on = False
        self.paused_at = now
        self.due = now + self.luck.between(self.shortest_pause, self.longest_pause)

    def put_off(self, until: float) -> None:
        self.due = until
        self.paused_at = NEVER

    def seconds_left(self, now: float) -> float:
        return max(0.0, self.ends_at - now) if self.on else 0.0

    def redraw(self, known_until: float) -> None:
        """Draw the present pause again, given only that it has lasted until `known_until`."""
        if self.paused_at != NEVER and self.due > known_until:
            soonest = max(known_until, self.paused_at + self.shortest_pause)
            self.due = self.luck.between(soonest, self.paused_at + self.longest_pause)
