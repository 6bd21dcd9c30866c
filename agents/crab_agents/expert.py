"""A scripted player with a tuned build order. It reads the observation and keeps no memory.

At each step it goes through its concerns, the most urgent first, and takes the first verb that
one of them wishes for and the game allows. The numbers are in `expert.json`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator

from crab_agents.playbook import Playbook, shipped_playbook
from crab_agents.protocol import first_allowed
from crab_env import read_observation
from crab_env.observation import Mask, Observation
from crab_env.sim.money.orders import Order
from crab_env.sim.money.riser import MOST_RESERVE
from crab_env.sim.research import WORKER_UPGRADES

Seen = dict[str, float]  # an observation, by name
Wishes = Iterator[str]  # verbs

NIGHTFALL, DAWN = 14, 24  # hours since dawn
FIRST_SHIP = Order().due  # seconds; it comes at the same time in every world
WORKING_BUILDINGS = ("ore_pile", "bar_stack", "stockpile", "crushing_yard")
CAN_DO_WITHOUT = ("hauler", "repair", "maintenance")  # the line stops without any other role

# How much of each role's work is waiting, where 1 is plenty.
BACKLOG: dict[str, Callable[[Seen], float]] = {
    "scout": lambda seen: 1 - seen["flags"] / 8,
    "drill": lambda seen: (seen["flags"] - seen["nodules"] / 3) / 8,
    "hauler": lambda seen: (seen["nodules"] - seen["pile:ore_pile"]) / 24,
    "crusher": lambda seen: (seen["pile:ore_pile"] - seen["pile:bar_stack"]) / 15,
    "smelter": lambda seen: seen["pile:bar_stack"] / 10,
    "energy": lambda seen: seen["share_flat"] * 2,
    "repair": lambda seen: seen["broken"] / 4,
    "maintenance": lambda seen: seen["limping"] / 3,
}
TECHNOLOGY_OF = {gear.name: gear.needs.name for gear in WORKER_UPGRADES}


class Expert:
    def __init__(self, playbook: Playbook | None = None) -> None:
        self.book = playbook or shipped_playbook()
        self._purchases = list(purchases(self.book.build_order))
        self._plots = [(name, self.book.layout.index(name)) for name in WORKING_BUILDINGS]

    def act(self, observation: Observation, mask: Mask) -> int:
        return first_allowed(self.wishes(read_observation(observation)), mask)

    def wishes(self, seen: Seen) -> Wishes:
        """The verbs it would take, best first."""
        napping = self._wants_nap(seen)
        yield "shift:eight_hour" if napping else "shift:all_hands"
        yield from self._arrange(seen)
        yield from self._overclock(seen, napping)
        yield "shoo:eel"
        yield from self._spend(seen)
        yield from self._sell(seen)
        yield "shoo:octopus"
        if seen["trader"]:
            yield from (f"trade:{good}" for good in self.book.trades)
        yield "contract:accept"
        yield from self._settle_in(seen)

    def _wants_nap(self, seen: Seen) -> bool:
        """Nobody works the night on the 8-hour day, so switching to it and back is a nap."""
        naps, hour = self.book.naps, seen["hours_since_dawn"]
        if not naps.from_hour <= hour < naps.until_hour:
            return False
        night_gone = (hour - NIGHTFALL) / (DAWN - NIGHTFALL)
        rest_due = _between(naps.rest_by_nightfall, naps.rest_by_dawn, night_gone)
        behind = rest_due - seen["mean_rest"] if seen["earned"] < naps.rest_until else 0
        if seen["shift:eight_hour"]:
            return behind > 0 or seen["share_tired"] > naps.until_tired
        return behind > naps.rest_slack or seen["share_tired"] > naps.when_tired

    def _arrange(self, seen: Seen) -> Wishes:
        for building, plot in self._plots:
            if seen[f"plot:{building}"] != plot:
                yield f"move:{building}:{plot}"

    def _overclock(self, seen: Seen, napping: bool) -> Wishes:
        rule = self.book.overclock
        enough = rule.banked_in_order if seen["order_left"] else rule.banked
        fit = seen["mean_battery"] >= rule.battery and seen["share_tired"] <= rule.tired
        if napping:
            yield "overclock:off"
        elif fit and seen["overclock_seconds"] >= enough:
            yield "overclock"

    def _spend(self, seen: Seen) -> Wishes:
        """Fill the den, then save up for the next thing in the build order."""
        need = self.needs(seen)
        shortest = max(need, key=need.__getitem__, default=None)
        if shortest and not seen["den_full"]:
            yield f"hire:{shortest}"
            return
        idlest = self.idlest(seen, need)
        if shortest and idlest and need[shortest] - need[idlest] > self.book.swap_at:
            yield f"retire:{idlest}"
        if seen["pile:stockpile"] - seen["fine_reserve"] >= self.book.selling.riser_at:
            yield "build:riser"
        yield next(self.shopping_list(seen), "insure")

    def needs(self, seen: Seen) -> dict[str, float]:
        """How many crabs each role is short of."""
        grown = (seen["crew"] + seen["den_room"] - 10) / (24 - 10)
        return {
            role: _between(staffing.of_ten, staffing.of_twenty_four, grown)
            + staffing.for_backlog * min(1, BACKLOG[role](seen))
            - self.book.for_stuck * seen[f"stuck:{role}"] / max(1, seen[f"crew:{role}"])
            - seen[f"crew:{role}"]
            for role, staffing in self.book.crew.items()
        }

    @staticmethod
    def idlest(seen: Seen, need: dict[str, float]) -> str | None:
        """The role that can best spare a crab."""
        spare = [role for role in need if seen[f"crew:{role}"] > (role not in CAN_DO_WITHOUT)]
        return min(spare, key=need.__getitem__, default=None)

    def shopping_list(self, seen: Seen) -> Wishes:
        """What is left of the build order."""
        return (verb for verb, figure, level in self._purchases if seen[figure] < level)

    def _sell(self, seen: Seen) -> Wishes:
        """Keep an ingot back for a repair, all for the first ship, and fine ones for a price."""
        rule = self.book.selling
        ship_is_near = 0 < FIRST_SHIP - seen["minutes"] * 60 <= rule.hold_for_first_ship
        yield f"reserve:{MOST_RESERVE if ship_is_near else int(seen['repair_needs_ingot'])}"
        poor = seen["price"] < rule.hold_fine_under and not seen["order_left"]
        holding = poor and rule.hold_from <= seen["earned"] < rule.hold_until
        yield f"fine_reserve:{MOST_RESERVE if holding else 0}"

    def _settle_in(self, seen: Seen) -> Wishes:
        """What can wait for a spare moment."""
        if not seen["post_pinned"]:
            yield f"post:{round(self.book.post)}"
        if seen["earned"] >= self.book.naps.scouts_nap_from:
            yield "night_scouts:off"
        if seen["earned"] >= self.book.selling.insure_from:
            yield "insure"  # payouts count toward rank, and premiums do not count against it


def _between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def purchases(build_order: list[str]) -> Iterator[tuple[str, str, int]]:
    """Each verb with what must come before it, and the figure and level that say it is done."""
    levels: Counter[str] = Counter()
    for verb in build_order:
        name = verb.partition(":")[2]
        if name in TECHNOLOGY_OF:
            yield f"research:{TECHNOLOGY_OF[name]}", f"researched:{TECHNOLOGY_OF[name]}", 1
            yield verb, f"equipped:{name}", 1
            continue
        if name == "annex":
            yield "build:dunes", "level:dunes", 1
        levels[name] += 1
        yield verb, f"level:{name}", levels[name]
