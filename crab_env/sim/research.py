"""The Tech tab: five technologies, and the worker upgrades each unlocks."""

from typing import Final

from mypy_extensions import i64

from crab_env.sim.parts import Entry
from crab_env.sim.roles import (
    CRUSHER,
    DRILL,
    ENERGY,
    HAULER,
    MAINTENANCE,
    REPAIR,
    SCOUT,
    SMELTER,
    Role,
)


class Technology(Entry):
    def __init__(self, name: str, title: str, cost: int) -> None:
        super().__init__("technology", name, title)
        self.cost = cost


SONAR: Final = Technology("sonar", "Sonar lab", 150)
METALLURGY: Final = Technology("metallurgy", "Metallurgy", 250)
HYDRAULICS: Final = Technology("hydraulics", "Hydraulics", 250)
POWER: Final = Technology("power", "Power systems", 300)
ENGINEERING: Final = Technology("engineering", "Engineering", 300)
TECHNOLOGIES: Final = [SONAR, METALLURGY, HYDRAULICS, POWER, ENGINEERING]


class WorkerUpgrade(Entry):
    """Bought once, it fits every crab of its role, present and future."""

    def __init__(self, name: str, needs: Technology, role: Role, cost: int, effect: str) -> None:
        super().__init__("worker upgrade", name, name.replace("_", " ").capitalize())
        self.needs = needs
        self.role = role
        self.cost = cost
        self.effect = effect
        self.bit: i64 = 1 << self.index


WORKER_UPGRADES: Final[list[WorkerUpgrade]] = []


def _add(name: str, needs: Technology, role: Role, cost: int, effect: str) -> WorkerUpgrade:
    WORKER_UPGRADES.append(WorkerUpgrade(name, needs, role, cost, effect))
    return WORKER_UPGRADES[-1]


NIGHT_EYES: Final = _add("night_eyes", SONAR, SCOUT, 80, "Night scans take 30% less time.")
NIGHT_BATTERY: Final = _add("night_battery", SONAR, SCOUT, 90, "Scouts use no power at night.")
FLAG_BUNDLE: Final = _add("flag_bundle", SONAR, SCOUT, 110, "14 flags can stand, not 8.")
MOON_FLAGS: Final = _add("moon_flags", SONAR, SCOUT, 120, "Night scans find more often.")
WIDE_SONAR: Final = _add("wide_sonar", SONAR, SCOUT, 120, "Scans take 35% less time.")
DEEP_SONAR: Final = _add("deep_sonar", SONAR, SCOUT, 200, "Richer, bigger deposits.")
DIAMOND_TIPS: Final = _add("diamond_tips", METALLURGY, DRILL, 180, "Quicker holes, fewer breaks.")
TWIN_AUGERS: Final = _add("twin_augers", METALLURGY, DRILL, 220, "A second nodule more often.")
HEATPROOF_TONGS: Final = _add("heatproof_tongs", METALLURGY, SMELTER, 200, "Smelts 40% sooner.")
TWIN_TONGS: Final = _add("twin_tongs", METALLURGY, SMELTER, 260, "Two bars a trip.")
BIG_HOPPER: Final = _add("big_hopper", HYDRAULICS, HAULER, 150, "Loads of five, for any crab.")
SPRING_LEGS: Final = _add("spring_legs", HYDRAULICS, HAULER, 150, "Haulers walk 30% faster.")
HYDRAULIC_CLAWS: Final = _add("hydraulic_claws", HYDRAULICS, CRUSHER, 200, "Presses 35% sooner.")
SHOCK_PADS: Final = _add("shock_pads", HYDRAULICS, CRUSHER, 120, "Crushers gain half the wear.")
BIG_CELLS: Final = _add("big_cells", POWER, ENERGY, 160, "Six charges a trip, not four.")
FAST_PLUG: Final = _add("fast_plug", POWER, ENERGY, 140, "Quicker charging and refuelling.")
REPAIR_FORGE: Final = _add("repair_forge", ENGINEERING, REPAIR, 180, "Forges at the stockpile.")
MAINTENANCE_FORGE: Final = _add(
    "maintenance_forge", ENGINEERING, MAINTENANCE, 180, "Forges at the bar stack."
)
QUICK_HANDS: Final = _add("quick_hands", ENGINEERING, REPAIR, 120, "Fits parts 40% sooner.")
TOUGH_JOINTS: Final = _add("tough_joints", ENGINEERING, MAINTENANCE, 220, "Half the legs lost.")
