"""Drawing a sea: three to five conditions with their strengths, and a start."""

from __future__ import annotations

from typing import Final

from crab_env.sim.conditions import CONDITIONS, Condition
from crab_env.sim.line.layout import BUILDINGS
from crab_env.sim.luck import Luck
from crab_env.sim.scenario import Scenario

SEAS: Final = ["known", "unseen", "extreme"]

# These pairs never meet in a known sea, and every unseen sea has one.
HELD_OUT: Final = [
    ("hard_rock", "cramped_den"),
    ("cool_lava", "labour_shortage"),
    ("tough_nodules", "storm_season"),
    ("murky_water", "barren_front"),
    ("heavy_sand", "rich_kelp"),
    ("fine_craze", "sonar_blackout"),
    ("treasure_coast", "brittle_bits"),
    ("cold_water", "weak_engine"),
    ("long_nights", "gritty_water"),
    ("sharp_coral", "trade_route"),
    ("busy_shipping", "wild_market"),
    ("eel_nest", "salvage_sale"),
    ("quake_belt", "octopus_colony"),
]
MOST_OF_A_KIND: Final = 2
STEPS: Final = 20  # of strength, to each whole one
SURE_CREW: Final = ["scout", "drill", "hauler", "crusher", "smelter", "energy", "repair"]
SPARE_CREW: Final = ["scout", "drill", "drill", "hauler", "hauler", "smelter", "maintenance"]


def draw_sea(key: str, seas: str) -> Scenario:
    """The sea of one of `SEAS` that `key` names."""
    luck = Luck()
    luck.sow(key)
    low, high = (STEPS, 2 * STEPS) if seas == "extreme" else (STEPS // 2, STEPS)
    conditions = {c.name: luck.whole(low, high) / STEPS for c in _draw_conditions(luck, seas)}
    crew = dict.fromkeys(SURE_CREW, 1)
    for _ in range(luck.whole(0, 3)):
        role = SPARE_CREW[luck.index(len(SPARE_CREW))]
        crew[role] = crew.get(role, 0) + 1
    buildings = BUILDINGS.copy()
    layout = tuple(buildings.pop(luck.index(len(buildings))) for _ in BUILDINGS)
    return Scenario(crew, 20 * luck.whole(3, 15), layout=layout, conditions=conditions)


def _draw_conditions(luck: Luck, seas: str) -> list[Condition]:
    count = luck.whole(3, 5)
    pair = HELD_OUT[luck.index(len(HELD_OUT))]
    drawn = [c for c in CONDITIONS if seas == "unseen" and c.name in pair]
    while len(drawn) < count:
        condition = CONDITIONS[luck.index(len(CONDITIONS))]
        alike = len([c for c in drawn if c.kind == condition.kind])
        barred = seas == "known" and any(_held_out(c, condition) for c in drawn)
        if condition not in drawn and alike < MOST_OF_A_KIND and not barred:
            drawn.append(condition)
    return [condition for condition in CONDITIONS if condition in drawn]


def _held_out(one: Condition, other: Condition) -> bool:
    return (one.name, other.name) in HELD_OUT or (other.name, one.name) in HELD_OUT
