"""The bottleneck and previews against forks: `python -m tools.diagnosis.accuracy [MOMENTS]`."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import islice

import numpy as np

from crab_env.diagnosis import preview, read_ledger
from crab_env.sim import Game
from crab_env.sim.ledger import Estimate
from crab_training.worlds import TEST
from tools.diagnosis.forks import REST, Trial, moments, reliefs, tried

USUAL_MOMENTS = 200
LUCKS = 8
ENOUGH = 0.8  # of the best relief's gain
CLEAR = 3.5  # standard errors: 99% sure, with eight forks
LARGE = 0.1  # of the income


def measured(game: Game) -> str:
    return read_ledger(game).bottleneck


def by_formula(game: Game) -> str:
    """The original's estimate, which the observation still holds."""
    estimate = Estimate(game)
    name = estimate.bottleneck.name
    return "engine" if name == "power" and estimate.engine_limited else name


def relief_gains(trials: Sequence[Trial], name: Callable[[Game], str]) -> tuple[float, float, int]:
    """The mean gains of the named relief and the best one, and how often it gained `ENOUGH`."""
    rows = []
    for trial in trials:
        gains = {each: trial.gains(verb).mean() for each, verb in reliefs(trial.game).items()}
        rows.append((gains.get(name(trial.game), 0.0), max(gains.values())))
    named, best = np.transpose(rows)
    return float(named.mean()), float(best.mean()), int(np.sum(named >= ENOUGH * best))


def signs(trials: Sequence[Trial]) -> dict[str, list[bool]]:
    """Whether each preview has its forks' sign. Luck hides the sign of most small changes."""
    agreed: dict[str, list[bool]] = defaultdict(list)
    for trial in trials:
        for verb in trial.changes:
            if verb == REST:
                continue
            gains, told = trial.gains(verb), preview(trial.game, verb)
            same = bool(told.gain * gains.mean() > 0)
            if abs(gains.mean()) > CLEAR * gains.std(ddof=1) / len(gains) ** 0.5:
                agreed["the forks are clear"].append(same)
            if not told.slight:
                agreed["it gives a figure"].append(same)
            if abs(told.share) >= LARGE:
                agreed[f"it gives {LARGE:.0%} or more"].append(same)
    return agreed


def tell(trials: Sequence[Trial]) -> None:
    for title, name in ("The Ledger", measured), ("The old formula", by_formula):
        named, best, often = relief_gains(trials, name)
        print(f"{title}: gains {named:.1%}, which is {named / best:.0%} of the best's {best:.1%},")
        print(f"  and at least {ENOUGH:.0%} of it at {often} of {len(trials)} moments.")
    for where, agreed in signs(trials).items():
        print(f"A preview's sign, where {where}: right in {np.mean(agreed):.1%} of {len(agreed)}.")


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else USUAL_MOMENTS
    tell([tried(moment, LUCKS) for moment in islice(moments(TEST), count)])
