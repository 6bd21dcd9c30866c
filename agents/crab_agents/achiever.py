"""The expert's edition for the achievements track.

Its playbook buys everything in the end, which wins most of them. These habits win the rest.
"""

from __future__ import annotations

from crab_agents.expert import Seen, Wishes
from crab_agents.sea_expert import SeaExpert
from crab_agents.sea_playbook import SeaPlaybook
from crab_env.sim.money.riser import MOST_RESERVE

GROWN = 14  # crabs; from then on it can afford to teach, to insure and to hoard
SHOOS_UNTIL = 20  # minutes; after that the octopus's thefts make claims on the insurer
SHORT_NIGHTS_FROM = 36  # minutes; with little night work, some night passes with no breakdown
SHORT_NIGHT = {"length": 2, "shifts": 1}


class AchieverPlaybook(SeaPlaybook, frozen=True, tag="achiever"):
    """The same fields, under a name that says who plays by them."""


class Achiever(SeaExpert):
    def way_to_hire(self, seen: Seen, role: str) -> str:
        return "apprentice" if seen["crew"] >= GROWN else "hire"

    def ingots_to_keep(self, seen: Seen) -> int:
        """A stock in hand wins the ships' races, and pays the trader."""
        return MOST_RESERVE if seen["crew"] >= GROWN and not seen["order_left"] else 0

    def night(self, seen: Seen) -> dict[str, int]:
        return self.book.night | (SHORT_NIGHT if seen["minutes"] >= SHORT_NIGHTS_FROM else {})

    def shoos_octopus(self, seen: Seen) -> bool:
        return seen["minutes"] < SHOOS_UNTIL

    def settle_in(self, seen: Seen) -> Wishes:
        yield from super().settle_in(seen)
        if seen["crew"] >= GROWN:
            yield "insure"
