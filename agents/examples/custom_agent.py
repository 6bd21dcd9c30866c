"""An agent of your own: it hires for the Ledger's bottleneck and works down a shopping list.

crab bench agents/examples/custom_agent.py:Foreman
crab watch agents/examples/custom_agent.py:Foreman
"""

from crab_agents import Context
from crab_env import read_observation
from crab_env.observation import Mask, Observation

HIRE_FOR = {
    "scout": "hire:scout",
    "drill": "hire:drill",
    "hauler": "hire:hauler",
    "crusher": "hire:crusher",
    "smelter": "hire:smelter",
    "riser": "build:riser",
    "power": "hire:energy",
    "repair": "hire:repair",
    "maintenance": "hire:maintenance",
}
SHOPPING_LIST = ["build:scanner", "research:sonar", "equip:deep_sonar", "build:dunes"]


class Foreman:
    step_seconds = 4  # optional: the usual 2 is also the least

    def reset(self, context: Context) -> None:
        """Optional, and called before each game."""
        self.verbs = {name: number for number, name in enumerate(context.verb_names)}

    def act(self, observation: Observation, mask: Mask) -> int:
        seen = read_observation(observation)  # by name, in credits, crabs and seconds
        wishes = [verb for stage, verb in HIRE_FOR.items() if seen[f"bottleneck:{stage}"]]
        wishes += ["move:ore_pile:0", "move:bar_stack:6", "contract:accept"]
        if seen["den_full"]:
            wishes += ["build:den", *SHOPPING_LIST]
        if seen["overclock_seconds"] >= 8:
            wishes.append("overclock")
        allowed = [self.verbs[verb] for verb in wishes if mask[self.verbs[verb]]]
        return allowed[0] if allowed else self.verbs["wait"]
