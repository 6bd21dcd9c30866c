"""Arithmetic that gives the same bits on every platform."""

from typing import Final

TAU: Final = 6.283185307179586


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def toward(value: float, goal: float, step: float) -> float:
    """`value` moved at most `step` toward `goal`."""
    return clamp(goal, value - step, value + step)


def rounded(value: float) -> int:
    """The nearest whole number to a positive value. Halves go up, which `round` does not do."""
    return int(value + 0.5)


def sine(turns: float) -> float:
    """The sine of a positive angle given in turns, to within 1e-9.

    The C library's differs between platforms in the last bit, which would make replays diverge.
    """
    turn = turns - float(int(turns))
    if turn > 0.75:
        turn -= 1.0
    elif turn > 0.25:
        turn = 0.5 - turn
    x = turn * TAU
    s = x * x
    tail = 1 / 362880 - s * (1 / 39916800 - s * (1 / 6227020800))
    return x * (1.0 - s * (1 / 6 - s * (1 / 120 - s * (1 / 5040 - s * tail))))
