"""Holds the simulation to the original game's measured results. `make fidelity` prints the table.

`reference/` has [mean, standard deviation] over 64 seeds of the original: `crews.json` for 26
scenarios left alone, and `players.json` for the scripted players over 40 minutes.
"""

import argparse
import json
import math
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.table import Table

from crab_agents import load_agent
from crab_agents.protocol import Seat
from crab_env import CrabminerEnv
from crab_env.scenarios.loading import load_scenario
from crab_env.sim import new_game
from crab_env.sim.build import warn_if_slow
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.sim.money.bank import RANKS
from crab_env.sim.rules import VERSIONS

REFERENCE = Path(__file__).parent / "reference"
CREWS = {case["id"]: case for case in json.loads((REFERENCE / "crews.json").read_text())}
PLAYERS = json.loads((REFERENCE / "players.json").read_text())

TIGHT = {
    *("ingots_sold", "earned", "scans", "holes", "nodules_stacked", "bars_pressed"),
    *("ingots_smelted", "charges_given", *(rank.name for rank in RANKS)),
}
CLUES = {"helps", "backup_jobs", "dance_seconds", "happy_seconds", "grumpy_seconds", "win_rate"}


@dataclass
class Figure:
    name: str
    ours: list[float]
    mean: float
    deviation: float
    seeds: float

    @property
    def our_mean(self):
        return statistics.fmean(self.ours) if self.ours else math.nan

    @property
    def band(self):
        """A share of the reference, plus three standard errors of the difference."""
        ours = statistics.variance(self.ours) / len(self.ours) if len(self.ours) > 1 else 0
        error = math.sqrt(ours + self.deviation**2 / self.seeds)
        return (0.04 if self.name in TIGHT else 0.12) * self.mean + 3 * error

    @property
    def holds(self):
        return self.name in CLUES or abs(self.our_mean - self.mean) <= self.band


def measure(name, seeds, rules=1):
    """Every figure of one crew or player."""
    if name in CREWS:
        return _measure_crew(CREWS[name], seeds, rules)
    return _measure_player(name, seeds, rules)


def _measure_crew(case, seeds, rules):
    runs = []
    for seed in seeds:
        game = new_game(seed, load_scenario(case["scenario"]), rules=VERSIONS[rules])
        game.advance(case["minutes"] * TICKS_PER_MINUTE)
        runs.append(game.stats())
    return [
        Figure(name, [run[name] for run in runs], *reference, case["seeds"])
        for name, reference in case["figures"].items()
    ]


def _measure_player(name, seeds, rules):
    case = PLAYERS[name]
    banks = []
    for seed in seeds:
        env = CrabminerEnv(endless=True, rules=rules)
        env.reset(seed=seed)
        Seat(load_agent(name), env).play()
        banks.append(env.game.bank)
    figures = [
        Figure("earned", [bank.earned for bank in banks], *case["earned_at_40"], case["seeds"]),
        Figure("win_rate", [bank.tycoon for bank in banks], case["win_rate"], 0, case["seeds"]),
    ]
    for rank in RANKS:
        if rank.name in case["minutes_to"]:
            ticks = [bank.rank_ticks[rank.index] for bank in banks if bank.earned >= rank.earnings]
            reached = case["seeds"] * (case["win_rate"] if rank is RANKS[-1] else 1)
            minutes = [tick / TICKS_PER_MINUTE for tick in ticks]
            figures.append(Figure(rank.name, minutes, *case["minutes_to"][rank.name], reached))
    return figures


def _table(name, figures):
    table = Table("figure", "ours", "reference", "off by", "band", "", title=name, box=None)
    for figure in figures:
        off = f"{figure.our_mean / figure.mean - 1:+.1%}" if figure.mean else ""
        clue = figure.name in CLUES
        table.add_row(
            figure.name,
            f"{figure.our_mean:,.2f}",
            f"{figure.mean:,.2f}",
            off,
            "" if clue else f"±{figure.band:,.2f}",
            "clue" if clue else "ok" if figure.holds else "[red]MISS",
        )
    return table


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=[*CREWS, *PLAYERS])
    parser.add_argument("--seeds", type=int, default=64)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--rules", type=int, default=1, choices=VERSIONS)
    args = parser.parse_args()
    warn_if_slow()
    seeds = range(args.first_seed, args.first_seed + args.seeds)
    console = Console()
    held, misses = 0, []
    with ProcessPoolExecutor() as pool:
        results = pool.map(partial(measure, seeds=seeds, rules=args.rules), args.cases)
        for name, figures in zip(args.cases, results, strict=True):
            console.print(_table(name, figures), "")
            held += sum(figure.holds and figure.name not in CLUES for figure in figures)
            misses += [f"{name}: {figure.name}" for figure in figures if not figure.holds]
    console.print(f"{held} figures within their bands, {len(misses)} outside", *misses, sep="\n")
    sys.exit(bool(misses))


if __name__ == "__main__":
    main()
