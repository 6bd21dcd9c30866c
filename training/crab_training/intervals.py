"""Statistics with bootstrap intervals. This module knows no game."""

from __future__ import annotations

import math
from collections.abc import Callable

import msgspec
import numpy as np
from numpy.typing import NDArray

CONFIDENCE = 0.95
RESAMPLES = 10_000
BATCH = 250  # resamples in memory at once

Values = NDArray[np.float64]
Statistic = Callable[[Values], Values]  # of the last axis


class IntervalEstimate(msgspec.Struct, frozen=True):
    value: float
    interval: tuple[float, float] | None  # one world gives none


def mean(values: Values) -> Values:
    return np.asarray(values.mean(axis=-1))


def interquartile_mean(values: Values) -> Values:
    """The mean of the middle half, which a few very lucky or unlucky worlds do not move."""
    count = values.shape[-1]
    return mean(np.sort(values)[..., count // 4 : count - count // 4])


def estimate(values: Values, statistic: Statistic = mean) -> IntervalEstimate:
    """A statistic with its percentile bootstrap interval. The same values give the same one."""
    value = float(statistic(values)) if len(values) else math.nan
    if len(values) < 2:
        return IntervalEstimate(value, None)
    dice = np.random.default_rng(0)
    resampled = [
        statistic(dice.choice(values, (BATCH, len(values)))) for _ in range(RESAMPLES // BATCH)
    ]
    tail = (1 - CONFIDENCE) / 2
    low, high = np.quantile(resampled, [tail, 1 - tail])
    return IntervalEstimate(value, (float(low), float(high)))
