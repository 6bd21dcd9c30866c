"""The advisor, and four plainer strategies. All fix the Ledger's bottleneck and fill its gaps."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from crab_agents.protocol import first_allowed
from crab_env import read_observation
from crab_env.observation import Mask, Observation
from crab_env.sim.expedition import PERKS
from crab_env.sim.ledger import STAGES
from crab_env.sim.research import TECHNOLOGIES, WORKER_UPGRADES
from crab_env.sim.roles import ROLES
from crab_env.sim.upgrades import UPGRADES

OVERCLOCK_AT = 24  # seconds banked
KEEPS_IN_HAND = 100  # credits, when buying upgrades

# Any perk that it can take, and the first sea on offer.
MOVING_ON = [*(f"perk:{perk}" for perk in PERKS), "sail:0"]
_RESEARCH = [f"equip:{gear.name}" for gear in WORKER_UPGRADES]
_RESEARCH += [f"research:{technology.name}" for technology in TECHNOLOGIES]


@dataclass(frozen=True)
class Strategy:
    shift: str
    overclocks: bool = False
    researches: bool = False
    builds: bool = False

    def act(self, observation: Observation, mask: Mask) -> int:
        return first_allowed(self.wishes(read_observation(observation)), mask)

    def wishes(self, seen: dict[str, float]) -> Iterator[str]:
        """The verbs it would take, best first."""
        if seen.get("choosing"):
            yield from MOVING_ON
        if seen.get("goal:contracts_filled"):
            yield "contract:accept"
        yield f"shift:{self.shift}"
        if seen["den_full"]:
            yield "build:den"
        bottleneck = next(stage for stage in STAGES if seen[f"bottleneck:{stage.name}"])
        if bottleneck.name == "riser":
            yield "build:riser"
            yield "hire:smelter"
        if bottleneck.name == "power":
            yield "build:engine"
        gap = next((role for role in ROLES if seen[f"gap:{role.name}"]), None)
        yield f"hire:{(gap or bottleneck.role).name}"
        if self.overclocks and seen["overclock_seconds"] >= OVERCLOCK_AT:
            yield "overclock"
        if self.researches:
            yield from _RESEARCH
        if self.builds:
            yield from _cheapest_upgrade(seen)


def _cheapest_upgrade(seen: dict[str, float]) -> Iterator[str]:
    costs = {
        upgrade.name: seen.get(f"build_cost:{upgrade.name}", upgrade.costs[level])
        for upgrade in UPGRADES
        if (level := int(seen[f"level:{upgrade.name}"])) < len(upgrade.costs)
    }
    if "build_cost:annex" in seen and not seen["level:dunes"]:
        costs.pop("annex", None)  # a sea can make it the cheapest before it can be built
    cheapest = min(costs, key=costs.__getitem__, default=None)
    if cheapest and seen["credits"] - costs[cheapest] >= KEEPS_IN_HAND:
        yield f"build:{cheapest}"


STRATEGIES = {
    "all_hands": Strategy("all_hands"),
    "shifts": Strategy("a_and_b", overclocks=True),
    "relief": Strategy("relief", overclocks=True),
    "research": Strategy("a_and_b", overclocks=True, researches=True),
    "advisor": Strategy("a_and_b", overclocks=True, researches=True, builds=True),
}
