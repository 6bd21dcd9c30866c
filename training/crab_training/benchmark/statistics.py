"""An agent's games boiled down to a few figures, with bootstrap intervals over the worlds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence

import msgspec
import numpy as np
from numpy.typing import NDArray

from crab_env.sim.money.bank import RANKS
from crab_training.games import Outcome

CONFIDENCE = 0.95
RESAMPLES = 10_000
BATCH = 250  # resamples in memory at once

Values = NDArray[np.float64]
Statistic = Callable[[Values], Values]  # of the last axis


class IntervalEstimate(msgspec.Struct, frozen=True):
    value: float
    interval: tuple[float, float] | None  # one world gives none


class RankTime(msgspec.Struct, frozen=True):
    reached: float  # share of the games
    minutes: float  # the mean of those that reached it


class Standing(msgspec.Struct, frozen=True, kw_only=True):
    """Times are in minutes, and a loss counts as the time limit."""

    agent: str
    games: int
    win_rate: float
    mean: IntervalEstimate
    interquartile_mean: IntervalEstimate
    difference: IntervalEstimate  # from the baseline, world by world; below zero is sooner
    ahead: float  # share of the worlds on which it won sooner than the baseline
    earned: float  # the mean
    ranks: dict[str, RankTime]  # those it ever reached
    achievements: dict[str, float]  # share of the games, for those it ever won
    step_seconds: int
    forked: bool
    refused: float  # verbs a game
    forfeits: int


def standing(games: Sequence[Outcome], baseline: Sequence[Outcome]) -> Standing:
    """One agent's games, beside the baseline's on the same worlds in the same order."""
    minutes = np.array([game.minutes for game in games])
    difference = minutes - [game.minutes for game in baseline]
    achievements = Counter(name for game in games for name in game.achievements)
    return Standing(
        agent=games[0].agent,
        games=len(games),
        win_rate=sum(game.won for game in games) / len(games),
        mean=estimate(minutes),
        interquartile_mean=estimate(minutes, interquartile_mean),
        difference=estimate(difference),
        ahead=float(np.mean(difference < 0)),
        earned=sum(game.earned for game in games) / len(games),
        ranks=_rank_times(games),
        achievements={name: count / len(games) for name, count in achievements.most_common()},
        step_seconds=max(game.step_seconds for game in games),
        forked=any(game.forked for game in games),
        refused=sum(game.refused for game in games) / len(games),
        forfeits=sum(game.error is not None for game in games),
    )


def _rank_times(games: Sequence[Outcome]) -> dict[str, RankTime]:
    times = {}
    for rank in RANKS:
        minutes = [game.rank_minutes[rank.name] for game in games if rank.name in game.rank_minutes]
        if minutes:
            times[rank.name] = RankTime(len(minutes) / len(games), float(np.mean(minutes)))
    return times


def mean(values: Values) -> Values:
    return np.asarray(values.mean(axis=-1))


def interquartile_mean(values: Values) -> Values:
    """The mean of the middle half, which a few very lucky or unlucky worlds do not move."""
    count = values.shape[-1]
    return mean(np.sort(values)[..., count // 4 : count - count // 4])


def estimate(values: Values, statistic: Statistic = mean) -> IntervalEstimate:
    """A statistic with its percentile bootstrap interval. The same values give the same one."""
    value = float(statistic(values))
    if len(values) < 2:
        return IntervalEstimate(value, None)
    dice = np.random.default_rng(0)
    resampled = [
        statistic(dice.choice(values, (BATCH, len(values)))) for _ in range(RESAMPLES // BATCH)
    ]
    tail = (1 - CONFIDENCE) / 2
    low, high = np.quantile(resampled, [tail, 1 - tail])
    return IntervalEstimate(value, (float(low), float(high)))
