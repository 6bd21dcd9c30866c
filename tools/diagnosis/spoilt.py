"""Whether a fault is found: `python -m tools.diagnosis.spoilt [TRACK [WORLDS]]`.

Each class is the expert with one fault, and an agent: `crab bench tools/diagnosis/spoilt.py:Miser`.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable

import numpy as np

from crab_agents.protocol import Context, first_allowed
from crab_agents.registry import load_agent
from crab_env.diagnosis.debrief import largest
from crab_env.observation import Mask, Observation, read_observation
from crab_env.sim.money.riser import MOST_RESERVE
from crab_training.benchmark import Benchmark, diagnoses
from crab_training.worlds import TEST

HOARD = 600  # credits
WRONG_PLOTS = {"stockpile": 0, "bar_stack": 1, "ore_pile": 6}


class Spoilt:
    cause = ""  # of `LOSSES`
    shuns: tuple[str, ...] = ()  # verbs that begin so

    def reset(self, context: Context) -> None:
        self._expert = load_agent("expert", context.track)
        self._shunned = np.array([name.startswith(self.shuns) for name in context.verb_names])

    def act(self, observation: Observation, mask: Mask) -> int:
        seen = read_observation(observation)
        left = mask if self.relents(seen) else mask & ~self._shunned
        return first_allowed(self.insists(seen), mask) or self._expert.act(observation, left)

    def insists(self, seen: dict[str, float]) -> Iterable[str]:
        return ()

    def relents(self, seen: dict[str, float]) -> bool:
        return False


class Muddler(Spoilt):
    cause, shuns = "layout", ("move:",)

    def insists(self, seen: dict[str, float]) -> Iterable[str]:
        return [f"move:{b}:{plot}" for b, plot in WRONG_PLOTS.items() if seen[f"plot:{b}"] != plot]


class Taskmaster(Spoilt):
    cause, shuns = "rest", ("shift:",)


class Unplugged(Spoilt):
    """It keeps the one energy bot that it starts with."""

    cause, shuns = "power", ("hire:energy", "apprentice:energy")


class Miser(Spoilt):
    cause, shuns = "hoarding", ("build:", "research:", "equip:")

    def relents(self, seen: dict[str, float]) -> bool:
        return seen["credits"] >= HOARD


class Stockpiler(Spoilt):
    cause, shuns = "reserve", ("reserve:", "fine_reserve:")

    def insists(self, seen: dict[str, float]) -> Iterable[str]:
        return f"reserve:{MOST_RESERVE}", f"fine_reserve:{MOST_RESERVE}"


SPOILT = (Muddler, Taskmaster, Unplugged, Miser, Stockpiler)


def main(track: str = "sprint", worlds: str = str(diagnoses.REVIEWED_WORLDS)) -> None:
    agents = {agent.cause: f"{__file__}:{agent.__name__}" for agent in SPOILT}
    results = Benchmark(agents, TEST[: int(worlds)], baseline="expert", track=track).run()
    reviews = diagnoses.reviews_of(results)
    print("| Fault | Minutes slower | First in debriefs | The report's losses, in minutes |")
    print("|---|--:|--:|---|")
    for row in [*results.standings, results.baseline]:
        own = reviews[row.agent]
        firsts = [loss.cause for review in own.values() for loss in largest(review.losses)[:1]]
        losses = diagnoses.largest_losses(own, reviews["expert"])
        told = ", ".join(f"{loss.cause} {loss.minutes:.1f}" for loss in losses)
        found = f"{firsts.count(row.agent)} of {len(own)}" if row.agent in agents else "-"
        print(f"| {row.agent} | {row.difference.value:.1f} | {found} | {told} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
