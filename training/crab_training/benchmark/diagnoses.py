"""Why each agent is slow: its first few games, gone through again as a player's debrief does."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from crab_env.diagnosis import Review, reviewing
from crab_env.diagnosis.debrief import MOST_LOSSES, WORTH_TELLING
from crab_env.kit.incremental import finish
from crab_training.benchmark.results import Results

REVIEWED_WORLDS = 10  # a review costs several times what its game did


class Excess(NamedTuple):
    """Minutes a game that one cause cost."""

    cause: str
    minutes: float
    baseline: float

    @property
    def more(self) -> float:
        return self.minutes - self.baseline


def reviews_of(results: Results) -> dict[str, dict[int, Review]]:
    """By agent and seed. The best agent is first, and the baseline is among them."""
    return {
        agent: {
            game.outcome.seed: finish(reviewing(game.recording))
            for game in results.plotted[agent][:REVIEWED_WORLDS]
        }
        for agent in results.plotted_agents
    }


def largest_losses(own: Mapping[int, Review], baseline: Mapping[int, Review]) -> list[Excess]:
    """Each beside the baseline's, on the worlds that both have played."""
    seeds = [seed for seed in own if seed in baseline] or list(own)
    ours = _mean_losses(own[seed] for seed in seeds)
    theirs = _mean_losses(baseline[seed] for seed in seeds if seed in baseline)
    losses = [
        Excess(cause, minutes, theirs.get(cause, 0.0))
        for cause, minutes in ours.items()
        if minutes >= WORTH_TELLING
    ]
    return sorted(losses, key=lambda loss: -loss.minutes)[:MOST_LOSSES]


def _mean_losses(reviews: Iterable[Review]) -> dict[str, float]:
    return mean_of([{loss.cause: loss.minutes for loss in each.losses} for each in reviews])


def mean_of(tables: list[Mapping[str, float]]) -> dict[str, float]:
    total: Counter[str] = Counter()
    for table in tables:
        total.update(table)
    return {name: figure / len(tables) for name, figure in total.items()}
