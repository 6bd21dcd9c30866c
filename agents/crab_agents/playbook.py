"""The expert's parameters, and the JSON file that holds them.

The bounds on each number check a file, and they are also the range that `crab tune` searches.
Hours count from dawn: night falls at 14 and ends at 24.
"""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from crab_env import VERB_NAMES, BadInputError
from crab_env.kit import checks
from crab_env.kit.storage import versioned
from crab_env.kit.storage.files import read_table
from crab_env.scenarios.loading import load_scenario
from crab_env.sim.goods import GOODS
from crab_env.sim.roles import ROLES

SHIPPED = Path(__file__).with_name("expert.json")
PURCHASES = [verb for verb in VERB_NAMES if verb.startswith(("build:", "equip:"))]

Share = Annotated[float, Meta(ge=0, le=1)]
Earnings = Annotated[float, Meta(ge=0, le=6000)]


class Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelt key is an error."""


class Staffing(Section, frozen=True):
    """How many crabs a role should have."""

    of_ten: Annotated[float, Meta(ge=-1, le=4)]  # in a den for 10
    of_twenty_four: Annotated[float, Meta(ge=-1, le=8)]  # in a den for 24
    for_backlog: Annotated[float, Meta(ge=0, le=4)]  # more, when all of its work is waiting


class Naps(Section, frozen=True):
    """A crab that has slept keeps full pace in the dark for 30 s, and 20 s make it fresh."""

    from_hour: Annotated[float, Meta(ge=11, le=17)]
    until_hour: Annotated[float, Meta(ge=20, le=25)]
    when_tired: Share  # of the crew
    until_tired: Share
    rest_by_nightfall: Annotated[float, Meta(ge=-0.5, le=1)]  # of what a fresh morning takes
    rest_by_dawn: Annotated[float, Meta(ge=0, le=1.5)]
    rest_slack: Share  # it may fall this far behind before a nap starts
    rest_until: Annotated[float, Meta(ge=2500, le=6000)]  # earnings; then no morning is needed
    scouts_nap_from: Earnings


class OverclockPolicy(Section, frozen=True):
    banked: Annotated[float, Meta(ge=1, le=25)]  # seconds
    banked_in_order: Annotated[float, Meta(ge=1, le=15)]  # seconds, while a ship waits
    battery: Annotated[float, Meta(ge=0, le=0.8)]  # the crew's mean, at least
    tired: Annotated[float, Meta(ge=0, le=1.2)]  # of the crew, at most


class Selling(Section, frozen=True):
    hold_for_first_ship: Annotated[float, Meta(ge=0, le=90)]  # seconds
    hold_fine_under: Annotated[float, Meta(ge=7, le=15)]  # the price
    hold_from: Earnings
    hold_until: Annotated[float, Meta(ge=4000, le=6000)]
    riser_at: Annotated[float, Meta(ge=2, le=30)]  # ingots waiting, which jump the build order
    insure_from: Earnings


class Playbook(Section, frozen=True):
    version: Literal[1]
    layout: list[str]  # as in a scenario
    build_order: list[str]  # an upgrade appears once a level; technologies come as needed
    trades: list[str]
    crew: dict[str, Staffing]
    for_stuck: Annotated[float, Meta(ge=0, le=2)]  # fewer crabs, when all of a role are stuck
    swap_at: Annotated[float, Meta(ge=1.1, le=5)]  # crabs of difference in two roles' need
    post: Annotated[float, Meta(ge=0, le=12)]  # rounded to a pin
    naps: Naps
    overclock: OverclockPolicy
    selling: Selling

    def to_json(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self)) + b"\n"


def read_playbook(path: Path) -> Playbook:
    table = read_table(path)
    try:
        return _checked(versioned.convert(table, Playbook))
    except BadInputError as error:
        raise BadInputError(f"{path}: not a playbook: {error}") from None


@cache
def shipped_playbook() -> Playbook:
    return read_playbook(SHIPPED)


def _checked(book: Playbook) -> Playbook:
    return msgspec.structs.replace(
        book,
        layout=list(load_scenario({"layout": book.layout}).layout or ()),
        build_order=[checks.name(verb, PURCHASES, "build_order") for verb in book.build_order],
        trades=list(checks.names(book.trades, [good.name for good in GOODS], "trades")),
        crew=checks.table(book.crew, [role.name for role in ROLES], "crew"),
    )
