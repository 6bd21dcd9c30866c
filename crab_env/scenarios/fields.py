"""Every field of a scenario and of a challenge, in one table.

Files are checked by it, the editor makes its pages from it, and `tools/env_tables.py` writes it
into the manual. What several fields must agree on is in `conflicts.py`.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from crab_env.kit.i18n import N_
from crab_env.scenarios import kinds
from crab_env.scenarios.kinds import Amounts, Kind, Minutes, Number, OneOf, SomeOf, Whole
from crab_env.sim import den
from crab_env.sim.conditions import CONDITIONS, STRONGEST
from crab_env.sim.expedition import MOST_SITES
from crab_env.sim.line.layout import BUILDINGS
from crab_env.sim.research import TECHNOLOGIES, WORKER_UPGRADES
from crab_env.sim.roles import ROLES
from crab_env.sim.seas import SEAS
from crab_env.sim.upgrades import UPGRADES
from crab_env.sim.workday import CUSTOM_LIMITS, SHIFTS

MOST_CREDITS: Final = 1_000_000_000
FEWEST_MINUTES: Final = 0.01
USUAL_MINUTES: Final = 40
MOST_MINUTES: Final = 10_000
MOST_SEED: Final = 2**64 - 1
LONGEST_TEXT: Final = 400  # characters


@dataclass(frozen=True)
class Field:
    key: str
    kind: Kind
    page: str  # of the editor
    title: str
    about: str  # for a player, and in the manual
    details: str = ""  # for someone who writes a file
    is_note: bool = False  # whether it is in a file's `challenge` table, and not the scenario's


_TEXT, _MEDAL = kinds.Line(LONGEST_TEXT), Minutes(FEWEST_MINUTES, MOST_MINUTES, step=0.25)

# fmt: off
FIELDS: Final = {field.key: field for field in (
    Field("goal", kinds.Threshold(MOST_CREDITS), "goal", N_("Goal"),
        N_("Reaching it wins the game."),
        "NAME is any in `stats()`. By default `{ earned = 6000 }`."),
    Field("minutes", Minutes(FEWEST_MINUTES, MOST_MINUTES, step=1), "goal", N_("Clock"),
        N_("The time limit. Beating it earns bronze."),
        f"A challenge's is {USUAL_MINUTES} by default."),
    Field("silver", _MEDAL, "goal", N_("Silver medal"),
        N_("No slower than the clock."), "By default 85% of it.", is_note=True),
    Field("gold", _MEDAL, "goal", N_("Gold medal"),
        N_("No slower than silver."), "By default 70% of the clock.", is_note=True),
    Field("title", _TEXT, "goal", N_("Name"),
        N_("What the menu calls it."), "By default, from the file's name.", is_note=True),
    Field("lesson", _TEXT, "goal", N_("Advice"),
        N_("A tip for the player, shown at the start."), is_note=True),

    Field("credits", Whole(0, MOST_CREDITS, step=20), "crew", N_("Credits"),
        N_("In hand at the start.")),
    Field("crew", Amounts({role.name: Whole(0, den.ROOM[-1]) for role in ROLES}), "crew",
        N_("Crew"), N_("The den must hold them all."), "Roles left out are 0."),

    Field("shift", OneOf([shift.name for shift in SHIFTS]), "workday", N_("Workday"),
        N_("Who is on duty when.")),
    Field("workday", Amounts({name: Whole(*span) for name, span in CUSTOM_LIMITS.items()}),
        "workday", N_("Custom hours"), N_("They count only in the custom workday."),
        "Giving them makes `custom` the default `shift`."),
    Field("night_scouts", kinds.Switch(), "workday", N_("Scouts work nights"),
        N_("It counts only in a workday with set hours."), "They do by default."),

    Field("upgrades", Amounts({each.name: Whole(0, len(each.costs)) for each in UPGRADES}),
        "upgrades", N_("Upgrades"), N_("The levels that are built at the start."),
        "The annex needs `dunes`."),

    Field("technologies", SomeOf([each.name for each in TECHNOLOGIES]), "tech",
        N_("Technologies"), N_("Those that are known at the start.")),
    Field("worker_upgrades", SomeOf([each.name for each in WORKER_UPGRADES]), "tech",
        N_("Worker upgrades"), N_("Each brings its technology with it.")),

    Field("layout", kinds.Plots(BUILDINGS), "layout", N_("Layout"),
        N_("The buildings in order, from the field to the lava.")),

    Field("seed", Whole(0, MOST_SEED), "sea", N_("World"),
        N_("Its number fixes the deposits, prices and storms."), "By default 0.", is_note=True),
    Field("seas", OneOf(SEAS), "sea", N_("Draw a sea"),
        N_("The world's number draws the conditions, crew, credits and layout."),
        "What the scenario states stands, and with `conditions` nothing is drawn. Rules 1 only."),
    Field("sites", Whole(1, MOST_SITES), "sea", N_("Dig sites"),
        N_("More than one makes an expedition, and the goal is the first site's."),
        "See [Expeditions](seas.md#expeditions). Rules 1 only."),
    Field("conditions", Amounts({c.name: Number(0, STRONGEST, step=0.25) for c in CONDITIONS}),
        "sea", N_("Conditions"), N_("How strongly the sea has each."),
        "See [Conditions](seas.md#conditions). Rules 1 only."),
    Field("rules", kinds.Version(), "sea", N_("Version of the rules"),
        N_("The one that it is played under."),
        "By default 0; or 1 where the scenario needs it.", is_note=True),
)}
# fmt: on
