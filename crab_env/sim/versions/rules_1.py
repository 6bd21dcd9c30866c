"""Rules 1: rules 0 with its known faults mended, and with seas and expeditions."""

import dataclasses
from typing import Final

from crab_env.sim import observation, sea_observation
from crab_env.sim.hashing import fields
from crab_env.sim.readout import Section
from crab_env.sim.rules import register
from crab_env.sim.verbs import expedition_verbs
from crab_env.sim.versions import hashed_0
from crab_env.sim.versions.rules_0 import RULES_0

_HASHED: Final = {
    "Clock": "half_days nightfall site_began",
    "Crab": "pressed_at",
    "Eel": "reach",
    "Expedition": "decorations earned perk perks sailed_at sites veterans",
    "Game": "expedition key luck next_workday strengths",
    "Team": "hires_from",
}

# The figures that have no bound, by name or by the part of it before the colon.
_OPEN_ENDED: Final = """
    minutes minutes_left site_minutes credits pocket_credits earned income sales price crew
    apprentices stuck broken limping decorations mean_wear capacity cover flags nodules spare_bits
    spare_legs lucky_shells contract_left hire_cost apprentice_cost build_cost research_cost
    equip_cost goal sea_0_goal sea_1_goal
"""

RULES_1: Final = register(
    dataclasses.replace(
        RULES_0,
        version=1,
        verbs=RULES_0.verbs + expedition_verbs(),
        streams={path: path for path in RULES_0.streams.values()},
        observation=(
            *[section for section in RULES_0.observation if section.revision is None],
            Section(observation.show_workday, sea_observation.workday_revision),
            Section(observation.show_purchases, sea_observation.prices_revision),
            Section(observation.show_plots, observation.verbs_taken),
            Section(sea_observation.show_way),
            Section(sea_observation.show_next_workday, observation.verbs_taken),
            Section(sea_observation.show_prices, sea_observation.prices_revision),
            Section(sea_observation.show_timesheet, sea_observation.timesheet_revision),
            Section(sea_observation.show_site, sea_observation.site_revision),
        ),
        open_ended=frozenset(_OPEN_ENDED.split()),
        hashed=fields(hashed_0.FIELDS, _HASHED),
        crushers_helper_moves_on=True,
        wait_for_ore_adds_up=True,
        crushers_relieve_full_yard=True,
        rides_reckon_on_surge=False,
        riders_scare_octopus=False,
        piles_by_distance=True,
        workday_needs_notice=True,
        payouts_are_earnings=False,
        rehire_ticks=1800,
        luck_by_purpose=True,
        has_seas=True,
        idle_ticks=10,
        errand_ticks=60,
        vitals_ticks=30,
        achievements_ticks=120,
    )
)
