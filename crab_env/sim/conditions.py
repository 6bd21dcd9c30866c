"""The conditions that a sea can have, in one table, and the numbers that they add up to.

At strength 0 a condition does nothing, and at 1 it does what its row says. A factor above 1 grows
in step with the strength, and one below 1 shrinks as the reciprocal of one that does.
"""

from __future__ import annotations

from typing import Final

from crab_env.sim.maths import rounded
from crab_env.sim.parts import Entry
from crab_env.sim.research import TECHNOLOGIES, WORKER_UPGRADES
from crab_env.sim.upgrades import UPGRADES

STRONGEST: Final = 2.0
CLOSES_AT: Final = 0.5  # the strength from which a condition closes what it closes


class Condition(Entry):
    def __init__(
        self,
        kind: str,
        title: str,
        sentence: str,
        scales: dict[str, float] | None = None,
        adds: dict[str, float] | None = None,
        pauses: dict[str, float] | None = None,
        prices: dict[str, float] | None = None,
        closes: str = "",
    ) -> None:
        super().__init__("condition", title.lower().replace(" ", "_"), title)
        self.kind = kind
        self.sentence = sentence
        self.scales = scales or {}  # by attribute of `Sea`
        self.adds = adds or {}
        self.pauses = pauses or {}  # by timetable: its first time, and the pauses after
        self.prices = prices or {}  # by upgrade, technology or worker upgrade
        self.closes = closes  # a technology


# fmt: off
CONDITIONS: Final = [
    Condition("stage", "Hard rock", "Holes take far longer to drill.",
        scales={"hole_time": 3.5}),
    Condition("stage", "Cool lava", "Smelting is slow, except at a second rim.",
        scales={"smelt_time": 8.0}),
    Condition("stage", "Tough nodules", "Bars take far longer to press.",
        scales={"press_time": 3.5}),
    Condition("stage", "Murky water", "Scans are slow, and find less.",
        scales={"scan_time": 2.5, "finds": 0.65}),
    Condition("stage", "Heavy sand", "A crab with a load of nodules can barely walk.",
        scales={"loaded_speed": 0.25}),

    Condition("metal", "Barren front", "The front dune is worked out. The metal lies deeper.",
        adds={"front_richness": -0.35, "deep_richness": 0.1, "deep_size": 3.0}),
    Condition("metal", "Rich kelp", "The best deposits lie under the kelp, and it is cheap.",
        adds={"front_richness": -0.2, "deep_richness": -0.25,
              "kelp_richness": 0.5, "kelp_size": 16.0},
        prices={"kelp": 0.5}),
    Condition("metal", "Treasure coast", "Chests lie on both deep dunes, but ingots sell poorly.",
        scales={"plain_price": 0.7, "fine_price": 0.7}, adds={"deep_chests": 0.14}),
    Condition("metal", "Fine craze", "Fine ingots fetch a fortune, and plain ones little.",
        scales={"plain_price": 0.4, "fine_price": 1.8}),

    Condition("upkeep", "Brittle bits",
        "Bits snap all the time, and only quick hands fit them fast.",
        scales={"bit_breaks": 4.0, "fit_time": 8.0}),
    Condition("upkeep", "Sharp coral", "Crabs keep losing legs.",
        scales={"legs_lost": 25.0}),
    Condition("upkeep", "Cold water", "Batteries drain fast, but a charging pad works wonders.",
        scales={"drain": 2.3, "pad_charge": 10.0, "pad_reach": 5.0}),
    Condition("upkeep", "Weak engine", "Charges are few, and flow slowly without a fast plug.",
        scales={"engine_rate": 0.18, "charge_time": 20.0}, prices={"power": 0.2}),
    Condition("upkeep", "Long nights", "Night falls early, and is darker. A lamp shines further.",
        scales={"dark_pace": 0.5, "lamp_reach": 3.0}, adds={"night_hours": 5.0}),
    Condition("upkeep", "Gritty water", "Crabs wear out quickly, and worn ones crawl.",
        scales={"wear": 2.6, "worn_pace": 0.6}),

    Condition("sea", "Storm season", "One storm follows another.",
        pauses={"storm": 0.05}),
    Condition("sea", "Octopus colony", "Bold octopuses raid the ore pile, with full arms.",
        scales={"armful": 5.0, "shyness": 0.2}, pauses={"octopus": 0.1}),
    Condition("sea", "Eel nest", "There is nearly always an eel out, with a long reach.",
        scales={"eel_reach": 3.0}, pauses={"eel": 0.05}),
    Condition("sea", "Quake belt", "Frequent quakes bury the field, and bare rich deposits.",
        scales={"bared_flags": 2.5}, pauses={"quake": 0.08}),
    Condition("sea", "Busy shipping", "Ships keep calling, and the money is in their orders.",
        scales={"order_bonus": 2.5, "plain_price": 0.75, "fine_price": 0.75},
        pauses={"order": 0.15, "contract": 0.4}),
    Condition("sea", "Wild market", "The price swings widely, and there is always news.",
        scales={"price_swing": 3.0}, pauses={"news": 0.15}),
    Condition("sea", "Trade route", "The trader is hardly ever away.",
        pauses={"trader": 0.08}),

    Condition("shop", "Sonar blackout", "The sonar lab is closed, and scanners are dear.",
        prices={"sonar": 4.0, "scanner": 3.5}, closes="sonar"),
    Condition("shop", "Cramped den", "A bigger den costs a fortune, but research is cheap.",
        prices={"den": 6.0, "sonar": 0.4, "metallurgy": 0.4, "hydraulics": 0.4, "power": 0.4,
                "engineering": 0.4}),
    Condition("shop", "Labour shortage", "Trained crabs are dear. Apprentices cost the usual.",
        scales={"hire_price": 8.0}),
    Condition("shop", "Salvage sale", "Buildings go for a song, but scrap fills a small yard.",
        scales={"pile_room": 0.1},
        prices={"yard": 0.2, "lamp": 0.2, "conveyor": 0.2, "pad": 0.2, "rim": 0.2, "annex": 0.2}),
]
# fmt: on


class Sea:
    """What some conditions do to the game's numbers. It never changes, so copies share it."""

    def __init__(self, conditions: dict[str, float] | None = None) -> None:
        given = conditions or {}
        self.strengths = [float(given.get(condition.name, 0.0)) for condition in CONDITIONS]

        # Factors.
        self.scan_time = self.hole_time = self.press_time = self.smelt_time = 1.0
        self.finds = self.loaded_speed = 1.0
        self.bit_breaks = self.legs_lost = self.drain = self.pad_charge = self.engine_rate = 1.0
        self.dark_pace = self.lamp_reach = self.wear = self.worn_pace = 1.0
        self.armful = self.shyness = self.eel_reach = self.bared_flags = 1.0
        self.plain_price = self.fine_price = self.price_swing = self.order_bonus = 1.0
        self.hire_price = self.pad_reach = 1.0
        self.fit_time = self.charge_time = self.pile_room = 1.0  # each until its remedy is bought

        # Amounts added.
        self.front_richness = self.deep_richness = self.kelp_richness = 0.0
        self.deep_size = self.kelp_size = self.deep_chests = self.night_hours = 0.0

        self.pauses: dict[str, float] = {}
        self.closed: list[str] = []
        prices: dict[str, float] = {}
        for condition, strength in zip(CONDITIONS, self.strengths, strict=True):
            if strength > 0.0:
                self._add(condition, strength, prices)
        self.upgrade_costs = [
            [rounded(cost * prices.get(upgrade.name, 1.0)) for cost in upgrade.costs]
            for upgrade in sorted(UPGRADES, key=lambda upgrade: upgrade.index)
        ]
        self.technology_costs = [rounded(t.cost * prices.get(t.name, 1.0)) for t in TECHNOLOGIES]
        self.gear_costs = [rounded(g.cost * prices.get(g.name, 1.0)) for g in WORKER_UPGRADES]

    def _add(self, condition: Condition, strength: float, prices: dict[str, float]) -> None:
        for name, factor in condition.scales.items():
            setattr(self, name, getattr(self, name) * _at(factor, strength))
        for name, amount in condition.adds.items():
            setattr(self, name, getattr(self, name) + amount * strength)
        for factors, totals in ((condition.pauses, self.pauses), (condition.prices, prices)):
            for name, factor in factors.items():
                totals[name] = totals.get(name, 1.0) * _at(factor, strength)
        if condition.closes and strength >= CLOSES_AT:
            self.closed.append(condition.closes)

    @property
    def conditions(self) -> dict[str, float]:
        """The strength of each that it has, by name."""
        return {c.name: self.strengths[c.index] for c in CONDITIONS if self.strengths[c.index]}

    def __reduce__(self) -> tuple[object, tuple[dict[str, float]]]:
        return Sea, (self.conditions,)


def _at(factor: float, strength: float) -> float:
    """Not a power, whose last bit differs between platforms."""
    if factor >= 1.0:
        return 1.0 + (factor - 1.0) * strength
    return 1.0 / (1.0 + (1.0 / factor - 1.0) * strength)


HOME_SEA: Final = Sea()
