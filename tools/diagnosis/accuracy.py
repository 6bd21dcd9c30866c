"""The bottleneck and previews against forks: `python -m tools.diagnosis.accuracy [MOMENTS]`."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

import numpy as np

from crab_env.diagnosis import preview, read_ledger
from crab_env.diagnosis.previews import SLIGHT
from crab_env.sim import Game
from crab_env.sim.ledger import Estimate
from crab_training.worlds import TEST
from tools.diagnosis.forks import REST, Moment, Trial, moments, others, reliefs, tried

USUAL_MOMENTS = 200
LUCKS = 8
ENOUGH = 0.8  # of the best relief's gain
LUCKS_FOR_A_SIGN = 32  # with fewer, luck often hides the sign of a small gain
SIZES = (SLIGHT, 0.1)  # of the income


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


def signs(moment: Moment, lucks: int) -> Iterator[tuple[float, bool]]:
    """For each preview that gives a figure: its size, and whether its forks have its sign."""
    game = moment.env.game
    verbs = [verb for verb in reliefs(game).values() if verb != REST] + others(game, moment.dice)
    told = {verb: preview(game, verb) for verb in verbs}
    trial = tried(moment, [verb for verb in verbs if not told[verb].slight], lucks)
    for verb in trial.changes:
        yield abs(told[verb].share), bool(told[verb].gain * trial.gains(verb).mean() > 0)


def main(count: int) -> None:
    chosen = list(islice(moments(TEST), count))
    trials = [tried(moment, reliefs(moment.env.game).values(), LUCKS) for moment in chosen]
    for title, name in ("The Ledger", measured), ("The old formula", by_formula):
        named, best, often = relief_gains(trials, name)
        print(f"{title}: gains {named:.1%}, which is {named / best:.0%} of the best's {best:.1%},")
        print(f"  and at least {ENOUGH:.0%} of it at {often} of {len(trials)} moments.")
    found = [sign for moment in chosen for sign in signs(moment, LUCKS_FOR_A_SIGN)]
    for least in SIZES:
        agreed = [same for size, same in found if size >= least]
        print(f"Previews of {least:.0%} or more: {np.mean(agreed):.1%} of {len(agreed)} agree.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else USUAL_MOMENTS)
