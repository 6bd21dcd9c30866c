"""A board's random numbers."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

WORD: Final = 0xFFFFFFFF
# The halves of 6364136223846793005, and of 2 * 0x5EABA55ED + 1.
MULTIPLIER_HIGH: Final = 0x5851F42D
MULTIPLIER_LOW: Final = 0x4C957F2D
INCREMENT_HIGH: Final = 0xB
INCREMENT_LOW: Final = 0xD574ABDB


class Luck:
    """PCG32 (XSH-RR 64/32). Its state is two 32-bit halves, so that no product passes 63 bits."""

    def __init__(self, high: i64 = 0, low: i64 = 0) -> None:
        self.high = high
        self.low = low

    def draw(self) -> i64:
        high = self.high
        low = self.low
        product = low * MULTIPLIER_LOW + INCREMENT_LOW
        crossed = (high * MULTIPLIER_LOW & WORD) + (low * MULTIPLIER_HIGH & WORD)
        self.high = (crossed + (product >> 32) + INCREMENT_HIGH) & WORD
        self.low = product & WORD

        mixed_high = high ^ (high >> 18)
        mixed_low = low ^ ((high << 14 | low >> 18) & WORD)
        word = (mixed_high << 5 | mixed_low >> 27) & WORD
        rotation = high >> 27
        return (word >> rotation | word << (-rotation & 31)) & WORD

    def roll(self, sides: i64) -> i64:
        return self.draw() % sides

    def between(self, low: i64, high: i64) -> i64:
        """A number from `low` to `high`, both included."""
        return low + self.roll(high - low + 1)


def seeded(seed: int) -> Luck:
    if seed < 0 or seed >> 64:
        raise ValueError("a seed is a whole number from 0 to 2**64 - 1")
    luck = Luck()
    luck.draw()
    state = (int(luck.high) << 32 | int(luck.low)) + seed
    luck.high = state >> 32 & WORD
    luck.low = state & WORD
    luck.draw()
    return luck
