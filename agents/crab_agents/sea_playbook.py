"""The expert's parameters under rules 1, and the JSON file that holds them.

It says what each purchase is worth and how to share the den among the roles. Cues then scale those
by what the observation shows: a condition, the goal, a backlog or a line of the timesheet.
"""

from __future__ import annotations

import re
from typing import Annotated, Literal, Self

import msgspec
from msgspec import Meta

from crab_agents.playbook import Section, Share
from crab_env.kit import checks
from crab_env.kit.errors import BadInputError
from crab_env.observation import observation_names
from crab_env.scenarios.loading import load_scenario
from crab_env.sim.expedition import PERKS
from crab_env.sim.goods import GOODS
from crab_env.sim.research import WORKER_UPGRADES
from crab_env.sim.roles import ROLES
from crab_env.sim.versions import RULES_1

LEVELS = {upgrade.name: len(upgrade.costs) for upgrade in RULES_1.upgrades}
LEVELS |= {gear.name: 1 for gear in WORKER_UPGRADES}
ROLE_NAMES = [role.name for role in ROLES]
SCALED = [*LEVELS, *ROLE_NAMES, "rest"]  # what a cue can scale; `rest` makes wear seem worse

LEAST_WEIGHT, MOST_WEIGHT = 0.01, 1e6
Weight = Annotated[float, Meta(ge=LEAST_WEIGHT, le=MOST_WEIGHT)]  # searched by doubling and halving


class Book(Section, frozen=True, tag_field="agent"):
    """The habits that scripted players share under rules 1. A file says which agent it is for."""

    version: Literal[1]
    layout: list[str]  # as in a scenario
    night: dict[str, int]  # the custom workday that it keeps from 18:00 to 06:00
    post: Annotated[float, Meta(ge=0, le=12)]  # rounded to a pin
    trades: list[str]
    perks: list[str]  # the best first

    def checked(self) -> Self:
        """With every name as the game spells it. Raises `BadInputError`."""
        start = load_scenario({"layout": self.layout, "workday": self.night})
        return msgspec.structs.replace(
            self,
            layout=list(start.layout or ()),
            night=start.workday,
            trades=list(checks.names(self.trades, [good.name for good in GOODS], "trades")),
            perks=list(checks.names(self.perks, PERKS, "perks")),
        )

    def to_json(self) -> bytes:
        """With each innermost list or table on one line."""
        text = msgspec.json.format(msgspec.json.encode(self)).decode()
        flat = re.sub(r"[\[{][^\[\]{}]*[\]}]", lambda found: " ".join(found[0].split()), text)
        return flat.encode() + b"\n"


class Cue(Section, frozen=True, omit_defaults=True):
    """Its factors apply in full once its figure reaches `full`, and as a power of that before."""

    factors: dict[str, Weight]
    full: Annotated[float, Meta(ge=0.001)] = 1.0


class Hiring(Section, frozen=True):
    first_crab: Annotated[float, Meta(ge=0.1, le=1.2)]  # lower staffs small roles sooner
    heeds_slack: Annotated[float, Meta(ge=0, le=2.5)]  # the power of a role's busy share
    swap_at: Annotated[float, Meta(ge=1.3, le=6)]  # times the need of the idlest crab
    apprentice_saves: Annotated[float, Meta(ge=0.1, le=1.5)]  # minutes of income, at least


class Bursts(Section, frozen=True):
    """When to overclock."""

    banked: Annotated[float, Meta(ge=1, le=28)]  # seconds
    banked_in_order: Annotated[float, Meta(ge=1, le=15)]  # seconds, while a ship waits
    battery: Annotated[float, Meta(ge=0, le=0.8)]  # the crew's mean, at least
    asleep: Annotated[float, Meta(ge=0.05, le=1.1)]  # of the crew; at this it stops
    wear: Annotated[float, Meta(ge=100, le=900)]  # the crew's mean, at most


class Stock(Section, frozen=True):
    """When to keep ingots back."""

    for_first_ship: Annotated[float, Meta(ge=0, le=90)]  # seconds before it comes
    for_orders: Annotated[float, Meta(ge=0, le=12)]  # ingots, between ships
    under_price: Annotated[float, Meta(ge=5, le=13)]
    from_earned: Annotated[float, Meta(ge=0, le=3000)]  # before that it needs the cash
    until: Share  # of the goal


class SeaPlaybook(Book, frozen=True, tag="expert"):
    last_push: Annotated[float, Meta(ge=0, le=90)]  # seconds from the goal; nearer, nobody sleeps
    short_day_at: Annotated[float, Meta(ge=100, le=900)]  # the crew's mean wear
    hiring: Hiring
    overclock: Bursts
    stock: Stock
    crew: Annotated[dict[str, Weight], Meta(min_length=1)]  # shares of the den
    worth: dict[str, list[Weight]]  # in credits, for each level
    cues: dict[str, Cue]  # by figure
    slows: dict[str, Weight] = msgspec.field(default_factory=dict)  # by condition or goal

    def checked(self) -> SeaPlaybook:
        worth = checks.table(self.worth, LEVELS, "worth")
        for name, levels in worth.items():
            if len(levels) != LEVELS[name]:
                raise BadInputError(f"worth.{name}: expected {LEVELS[name]} figures, one a level")
        figures = observation_names(RULES_1)
        offered = [name for name in figures if name.startswith(("condition:", "goal:"))]
        return msgspec.structs.replace(
            super().checked(),
            crew=checks.table(self.crew, ROLE_NAMES, "crew"),
            worth=worth,
            cues={
                figure: Cue(checks.table(cue.factors, SCALED, f"cues.{figure}"), cue.full)
                for figure, cue in checks.table(self.cues, figures, "cues").items()
            },
            slows=checks.table(self.slows, offered, "slows"),
        )
