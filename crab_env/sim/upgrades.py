"""The Build tab's upgrades. What each level does is at the top of the module it affects."""

from typing import Final

from crab_env.sim.parts import Entry


class Upgrade(Entry):
    def __init__(self, name: str, title: str, costs: list[int], effect: str) -> None:
        super().__init__("upgrade", name, title)
        self.costs = costs  # credits for each level, from the first
        self.effect = effect


DEN: Final = Upgrade("den", "Bigger den", [120, 300, 650, 1200, 2000], "Room for more crabs.")
CLAIM: Final = Upgrade("dunes", "Dune claim", [200, 550], "Opens the next dune's richer deposits.")
BITS: Final = Upgrade("bits", "Hardened bits", [150, 380], "Drill bits break less often.")
SCANNER: Final = Upgrade("scanner", "Sharper scanner", [140, 360], "More finds, and richer ones.")
ENGINE: Final = Upgrade("engine", "Stirling engine", [140, 420], "More charges a minute.")
RISER: Final = Upgrade("riser", "Riser pump", [100, 300], "Sends ingots up more often.")
YARD: Final = Upgrade("yard", "Bigger yard", [90, 240], "More room for nodules and bars.")
LAMP: Final = Upgrade("lamp", "Lighthouse lamp", [220, 520], "Tired crabs keep pace in its light.")
KELP: Final = Upgrade("kelp", "Kelp forest", [350], "The richest ground, and slow to walk.")
CONVEYOR: Final = Upgrade("conveyor", "Ore conveyor", [300], "Carries nodules on to the ore pile.")
PAD: Final = Upgrade("pad", "Charging pad", [180, 420], "Charges the crabs near the yard.")
RIM: Final = Upgrade("rim", "Second rim", [280], "A nearer place to smelt and forge.")
ANNEX: Final = Upgrade("annex", "Annex", [500], "A second pile and yard on the middle dune.")

UPGRADES: Final = [
    DEN, CLAIM, BITS, SCANNER, ENGINE, RISER, YARD, LAMP, KELP, CONVEYOR, PAD, RIM, ANNEX
]  # fmt: skip
