"""The eight roles."""

from typing import Final

from crab_env.sim.parts import Entry


class Role(Entry):
    def __init__(
        self, name: str, title: str, *, start: int, price: int, speed: float, star: int, aid: float
    ) -> None:
        super().__init__("role", name, title)
        self.start = start  # head count in a new game
        self.price = price  # credits for the first one
        self.speed = speed  # units a second
        self.star = star  # jobs to the first star
        self.aid = aid  # its pace while a helper has hold of it
        self.helps: list[Role] = []  # whom it lends a claw when stuck, first choice first


# fmt: off
SCOUT: Final       = Role("scout", "Scout",          start=1, price=30, speed=78, star=15, aid=1)
DRILL: Final       = Role("drill", "Drill",          start=2, price=35, speed=56, star=40, aid=1.3)
HAULER: Final      = Role("hauler", "Hauler",        start=2, price=25, speed=68, star=20, aid=1)
CRUSHER: Final     = Role("crusher", "Crusher",      start=1, price=40, speed=45, star=25, aid=1.3)
SMELTER: Final     = Role("smelter", "Smelter",      start=1, price=40, speed=52, star=20, aid=1)
ENERGY: Final      = Role("energy", "Energy bot",    start=1, price=35, speed=95, star=35, aid=1.25)
REPAIR: Final      = Role("repair", "Repair bot",    start=1, price=35, speed=60, star=7, aid=1.25)
MAINTENANCE: Final = Role("maintenance", "Maintenance bot",
                                                     start=0, price=35, speed=64, star=2, aid=1.25)
# fmt: on
ROLES: Final = [SCOUT, DRILL, HAULER, CRUSHER, SMELTER, ENERGY, REPAIR, MAINTENANCE]

SCOUT.helps = [HAULER, DRILL, ENERGY, CRUSHER]
DRILL.helps = [DRILL, CRUSHER, HAULER]
HAULER.helps = [DRILL, CRUSHER, ENERGY]
CRUSHER.helps = [DRILL, CRUSHER, HAULER]
SMELTER.helps = [DRILL, CRUSHER, HAULER]
ENERGY.helps = [HAULER, ENERGY, DRILL]
REPAIR.helps = [MAINTENANCE, DRILL, CRUSHER]
MAINTENANCE.helps = [REPAIR, HAULER, DRILL]


def is_fixer(role: Role) -> bool:
    return role is REPAIR or role is MAINTENANCE
