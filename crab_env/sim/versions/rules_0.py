"""Rules 0, which are released: `Crabminer-v0`. Nothing that they do may change."""

from typing import Final

from crab_env.sim import observation, upgrades
from crab_env.sim.achievements import ACHIEVEMENTS
from crab_env.sim.hashing import fields
from crab_env.sim.readout import Section
from crab_env.sim.rules import Rules, register
from crab_env.sim.verbs import BITES, site_verbs
from crab_env.sim.versions import hashed_0

_UPGRADES: Final = (
    upgrades.DEN, upgrades.CLAIM, upgrades.BITS, upgrades.SCANNER, upgrades.ENGINE, upgrades.RISER,
    upgrades.YARD, upgrades.LAMP, upgrades.KELP, upgrades.CONVEYOR, upgrades.PAD, upgrades.RIM,
    upgrades.ANNEX,
)  # fmt: skip
_TIMETABLES: Final = (
    "news", "order", "contract", "storm", "surge", "quake", "chimney", "wreck", "octopus", "eel",
    "trader", "turtle", "manta",
)  # fmt: skip
_LUCKY: Final = ["crew", "field", "den", "market", *_TIMETABLES]

RULES_0: Final = register(
    Rules(
        version=0,
        verbs=site_verbs(_UPGRADES),
        bites=BITES,
        upgrades=_UPGRADES,
        achievements=tuple(ACHIEVEMENTS[:34]),
        timetables=_TIMETABLES,
        streams={str(number): f"{part}.luck" for number, part in enumerate(_LUCKY)},
        observation=(
            Section(observation.show_clock),
            Section(observation.show_money),
            Section(observation.show_crew),
            Section(observation.show_ledger),
            Section(observation.show_line),
            Section(observation.show_surface),
            Section(observation.show_sea),
            Section(observation.show_workday, observation.verbs_taken),
            Section(observation.show_purchases, observation.verbs_taken),
            Section(observation.show_plots, observation.verbs_taken),
        ),
        hashed=fields(hashed_0.FIELDS),
    )
)
