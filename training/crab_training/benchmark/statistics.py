"""An agent's games boiled down to a few figures, with bootstrap intervals over the worlds."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

import msgspec
import numpy as np

from crab_env.scenarios.tracks import WINNABLE
from crab_env.sim.money.bank import RANKS
from crab_training.intervals import IntervalEstimate, Values, estimate, interquartile_mean
from crab_training.outcomes import Outcome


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
    way_made: float  # the mean
    sites: list[RankTime]  # those of an expedition that it ever finished
    score: IntervalEstimate | None  # Crafter's, in percent, on the achievements track
    turns: float = 0.0  # a game, of the text game
    characters: float = 0.0  # a game, of its pages and answers

    @property
    def place(self) -> tuple[float, ...]:
        """The best sorts first. Agents that always lose are told apart by the way they made."""
        return (
            -(self.score.value if self.score else 0),
            self.mean.value,
            -self.way_made,
            -self.earned,
        )


def standing(
    agent: str, games: Sequence[Outcome], baseline: Sequence[Outcome], track: str = "classic"
) -> Standing:
    """One agent's games, beside the baseline's. A figure with no game behind it is NaN."""
    minutes = np.array([game.minutes for game in games])
    par = {game.seed: game.minutes for game in baseline}
    difference = np.array([game.minutes - par[game.seed] for game in games if game.seed in par])
    achievements = Counter(name for game in games for name in game.achievements)
    count = len(games) or math.nan
    return Standing(
        agent=agent,
        games=len(games),
        win_rate=sum(game.won for game in games) / count,
        mean=estimate(minutes),
        interquartile_mean=estimate(minutes, interquartile_mean),
        difference=estimate(difference),
        ahead=int(np.sum(difference < 0)) / (len(difference) or math.nan),
        earned=sum(game.earned for game in games) / count,
        ranks=_rank_times(games),
        achievements={name: times / count for name, times in achievements.most_common()},
        step_seconds=max((game.step_seconds for game in games), default=0),
        forked=any(game.forked for game in games),
        refused=sum(game.refused for game in games) / count,
        forfeits=sum(game.error is not None for game in games),
        way_made=sum(game.way_made for game in games) / count,
        sites=_site_times(games),
        score=crafter_score(games) if track == "achievements" else None,
        turns=sum(game.turns for game in games) / count,
        characters=sum(game.characters for game in games) / count,
    )


def crafter_score(games: Sequence[Outcome]) -> IntervalEstimate:
    """The geometric mean of the achievements' rates, so that a rare one counts for most."""
    won = np.array([[each.name in game.achievements for each in WINNABLE] for game in games])

    def of_games(numbers: Values) -> Values:
        rates = 100 * won[numbers.astype(int)].mean(axis=-2)
        return np.asarray(np.expm1(np.log1p(rates).mean(axis=-1)))

    return estimate(np.arange(len(games), dtype=float), of_games)


def _site_times(games: Sequence[Outcome]) -> list[RankTime]:
    sites = zip_longest(*(game.site_minutes for game in games))
    finished = ([minutes for minutes in site if minutes is not None] for site in sites)
    return [RankTime(len(minutes) / len(games), float(np.mean(minutes))) for minutes in finished]


def _rank_times(games: Sequence[Outcome]) -> dict[str, RankTime]:
    times = {}
    for rank in RANKS:
        minutes = [game.rank_minutes[rank.name] for game in games if rank.name in game.rank_minutes]
        if minutes:
            times[rank.name] = RankTime(len(minutes) / len(games), float(np.mean(minutes)))
    return times
