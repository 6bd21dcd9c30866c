"""The expert under rules 1. It reads the observation and keeps no memory.

At each step it goes through its concerns, the most urgent first, and takes the first verb that
one of them wishes for and the game allows. The numbers are in a playbook.
"""

from __future__ import annotations

import math

import numpy as np

from crab_agents.expert import (
    CAN_DO_WITHOUT,
    FIRST_SHIP,
    TECHNOLOGY_OF,
    WORKING_BUILDINGS,
    Seen,
    Wishes,
)
from crab_agents.protocol import first_allowed
from crab_agents.sea_playbook import SCALED, SeaPlaybook
from crab_env.observation import Mask, Observation, Reader, observation_names, read_observation
from crab_env.sim.clock import DAWN, EVENING, TICKS_PER_HOUR, TICKS_PER_SECOND
from crab_env.sim.expedition import OFFERS, PERKS
from crab_env.sim.money.riser import MOST_RESERVE
from crab_env.sim.versions import RULES_1

Factors = dict[str, float]  # by purchase or role

SHIFT_CHANGE = EVENING - DAWN  # hours since dawn
SECONDS_AN_HOUR = TICKS_PER_HOUR / TICKS_PER_SECOND
REVIEW_EVERY = 4  # hours between looks at the mix of a full den
LEAST_INCOME = 100  # credits a minute, that any line will soon make
# Reading figures is most of a step's cost, so it leaves these out unless a cue names them.
UNREAD = (
    *("sea_", "condition:", "perk:", "capacity:", "cover:", "bottleneck:", "gap:", "custom:"),
    *("shift:", "offer:", "stuck:", "apprentices:", "equipped:", "lost:", "time:"),
)
BUSY = ("working", "walking", "held")


class SeaExpert:
    def __init__(self, playbook: SeaPlaybook) -> None:
        self.book = book = playbook
        self._times = {
            role: [f"time:{role}:{state}" for state in (*BUSY, "asleep")] for role in book.crew
        }
        names = [name for name in observation_names(RULES_1) if not name.startswith(UNREAD)]
        names += [name for times in self._times.values() for name in times]
        self._reader = Reader(RULES_1, list(dict.fromkeys([*book.cues, *names])))
        self._full = np.array([cue.full for cue in book.cues.values()])
        factors = [[cue.factors.get(name, 1) for name in SCALED] for cue in book.cues.values()]
        self._log_factors = np.log(factors).reshape(len(book.cues), len(SCALED))
        self._plots = [(name, book.layout.index(name)) for name in WORKING_BUILDINGS]
        self._upgrades = [
            (name, f"build_cost:{name}", f"level:{name}", worth)
            for name, worth in book.worth.items()
            if name not in TECHNOLOGY_OF
        ]
        self._gear = [
            (name, f"equip_cost:{name}", TECHNOLOGY_OF[name], worth[0])
            for name, worth in book.worth.items()
            if name in TECHNOLOGY_OF
        ]

    def act(self, observation: Observation, mask: Mask) -> int:
        figures = self._reader.figures(observation)
        seen = dict(zip(self._reader.names, figures.tolist(), strict=True))
        if seen["choosing"]:
            return first_allowed(self._move_on(read_observation(observation)), mask)
        strengths = np.minimum(figures[: len(self._full)] / self._full, 1)
        factors = np.exp(strengths @ self._log_factors).tolist()
        return first_allowed(self.wishes(seen, dict(zip(SCALED, factors, strict=True))), mask)

    def wishes(self, seen: Seen, factors: Factors) -> Wishes:
        """The verbs it would take, best first."""
        wear = seen["mean_wear"] * factors["rest"]
        yield self._next_shift(seen, wear)
        yield "shoo:eel"
        yield from self._overclock(seen, wear)
        yield from self._arrange(seen)
        yield from self._sell(seen)
        if self.shoos_octopus(seen):
            yield "shoo:octopus"
        yield from self._spend(seen, factors)
        if seen["trader"]:
            yield from self._trade(seen)
        yield "contract:accept"
        yield from self.settle_in(seen)

    def _next_shift(self, seen: Seen, wear: float) -> str:
        """All hands by day, and a night with naps, after which the dark does not tire a crab."""
        # In a site's first hour a change would take effect at once.
        night_is_next = seen["hours_since_dawn"] < SHIFT_CHANGE and seen["site_minutes"] > 0.2
        left = seen["goal:earned"] - seen["earned"]
        until_evening = (SHIFT_CHANGE - seen["hours_since_dawn"]) * SECONDS_AN_HOUR
        nearly_there = 0 < left * 60 < seen["income"] * (until_evening + self.book.last_push)
        if night_is_next:
            ready = not nearly_there and not any(self._set_night(seen))
            return "shift:custom" if ready else "shift:all_hands"
        return "shift:eight_hour" if wear > self.book.short_day_at else "shift:all_hands"

    def night(self, seen: Seen) -> dict[str, int]:
        return self.book.night

    def _set_night(self, seen: Seen) -> Wishes:
        if seen["next_night_scouts"]:
            yield "night_scouts:off"
        for setting, wanted in self.night(seen).items():
            if (now := seen[f"next_custom:{setting}"]) != wanted:
                yield f"custom:{setting}:{'up' if now < wanted else 'down'}"

    def _overclock(self, seen: Seen, wear: float) -> Wishes:
        rule = self.book.overclock
        enough = rule.banked_in_order if seen["order_left"] else rule.banked
        fit = seen["mean_battery"] >= rule.battery and wear <= rule.wear
        if seen["share_asleep"] >= rule.asleep:
            yield "overclock:off"
        elif fit and seen["overclock_seconds"] >= enough:
            yield "overclock"

    def shoos_octopus(self, seen: Seen) -> bool:
        return True

    def _arrange(self, seen: Seen) -> Wishes:
        for building, plot in self._plots:
            if seen[f"plot:{building}"] != plot:
                yield f"move:{building}:{plot}"

    def _sell(self, seen: Seen) -> Wishes:
        kept, for_repair = self.ingots_to_keep(seen), int(seen["repair_needs_ingot"])
        yield f"reserve:{max(kept, for_repair)}"
        no_plain = seen["pile:stockpile"] == seen["fine:stockpile"]
        kept = 0 if seen["goal:fine_sold"] else kept
        yield f"fine_reserve:{max(kept, for_repair * no_plain)}"

    def ingots_to_keep(self, seen: Seen) -> int:
        """Of each grade: for the next ship, or for a better price."""
        rule = self.book.stock
        if seen["order_left"]:
            return 0
        if seen["goal:orders_filled"]:
            return MOST_RESERVE
        if seen["goal:contracts_filled"]:
            return 0 if seen["contract_left"] else MOST_RESERVE
        if 0 < FIRST_SHIP - seen["site_minutes"] * 60 <= rule.for_first_ship:
            return MOST_RESERVE
        if seen["goal_share"] >= rule.until or seen["earned"] < rule.from_earned:
            return 0
        return MOST_RESERVE if seen["price"] < rule.under_price else int(rule.for_orders)

    def _spend(self, seen: Seen, factors: Factors) -> Wishes:
        """Fill the den, then save up for the best buy."""
        if not seen["den_full"]:
            need = self._needs(seen, self.loads(seen, factors))
            for role in sorted(need, key=need.__getitem__, reverse=True):
                hire = self.way_to_hire(seen, role)
                yield f"{hire}:{role}"
                if seen["credits"] < seen[f"{hire}_cost:{role}"]:
                    return  # or else that role has just lost a crab, and takes none for a while
        elif seen["hours_since_dawn"] % REVIEW_EVERY < 1:
            yield from self._make_room(seen, self.loads(seen, factors))
        yield from self.best_buy(seen, factors)

    def _needs(self, seen: Seen, loads: Factors) -> Factors:
        return {role: self._use_of_one_more(role, seen[f"crew:{role}"], loads) for role in loads}

    def _use_of_one_more(self, role: str, crabs: float, loads: Factors) -> float:
        if crabs < 1 and role not in CAN_DO_WITHOUT:
            return math.inf
        return loads[role] / (crabs + self.book.hiring.first_crab)

    def _make_room(self, seen: Seen, loads: Factors) -> Wishes:
        """Retire the idlest crab, if another role needs its place far more."""
        need = self._needs(seen, loads)
        shortest = max(need, key=need.__getitem__)
        if seen["credits"] < seen[f"hire_cost:{shortest}"] and need[shortest] < math.inf:
            return
        use = {
            role: self._use_of_one_more(role, crabs - 1, loads)
            for role in loads
            if (crabs := seen[f"crew:{role}"])
        }
        idlest = min(use, key=use.__getitem__, default=None)
        if idlest and need[shortest] > self.book.hiring.swap_at * use[idlest]:
            yield f"retire:{idlest}"

    def loads(self, seen: Seen, factors: Factors) -> dict[str, float]:
        """Each role's claim on the den, less if the timesheet shows it with time to spare."""
        loads = {}
        for role, (working, walking, held, asleep) in self._times.items():
            busy = seen[working] + seen[walking] + seen[held]
            share = max(0.2, busy / (1.001 - seen[asleep])) if busy else 0.7
            loads[role] = self.book.crew[role] * factors[role] * share**self.book.hiring.heeds_slack
        return loads

    def way_to_hire(self, seen: Seen, role: str) -> str:
        saving = seen[f"hire_cost:{role}"] - seen[f"apprentice_cost:{role}"]
        income = max(seen["income"], LEAST_INCOME)
        return "apprentice" if saving > self.book.hiring.apprentice_saves * income else "hire"

    def best_buy(self, seen: Seen, factors: Factors) -> Wishes:
        """What is worth most for its price here, if anything is worth its price."""
        best, most = "", 1.0
        for name, cost, level, worth in self._upgrades:
            if (price := seen[cost]) and (name != "annex" or seen["level:dunes"]):
                value = worth[int(seen[level])] * factors[name] / price
                if value > most:
                    best, most = f"build:{name}", value
        for name, cost, technology, gear_worth in self._gear:
            if (price := seen[cost]) and gear_worth * factors[name] / price > most:
                research = seen[f"research_cost:{technology}"]
                if research or seen[f"researched:{technology}"]:  # or else it is closed
                    value = gear_worth * factors[name] / (price + research)
                    if value > most:
                        best = f"research:{technology}" if research else f"equip:{name}"
                        most = value
        if best:
            yield best

    def _trade(self, seen: Seen) -> Wishes:
        yield from (f"trade:{good}" for good in self.book.trades)
        if seen["limping"]:
            yield "trade:legs"
        if seen["engine_charges"] < 1:
            yield "trade:cells"

    def settle_in(self, seen: Seen) -> Wishes:
        """What can wait for a spare moment."""
        if not seen["post_pinned"]:
            yield f"post:{round(self.book.post)}"
        yield from self._set_night(seen)

    def _move_on(self, seen: Seen) -> Wishes:
        """Take the best perk that it can, and sail for the site that looks quicker."""
        yield from (f"perk:{perk}" for perk in (*self.book.perks, *PERKS))
        yield f"sail:{min(range(OFFERS), key=lambda offer: self._slowness(seen, offer))}"

    def _slowness(self, seen: Seen, offer: int) -> float:
        slowness = 1.0
        for figure, factor in self.book.slows.items():
            kind, _, name = figure.partition(":")
            if kind == "condition":
                slowness *= factor ** seen[f"sea_{offer}:{name}"]
            elif seen[f"sea_{offer}_goal:{name}"]:
                slowness *= factor
        return slowness
