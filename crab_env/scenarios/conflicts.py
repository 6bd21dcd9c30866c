"""What a scenario's fields must agree on, once each is sound by itself."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import at, phrase
from crab_env.scenarios.fields import USUAL_MINUTES
from crab_env.sim import Scenario, den
from crab_env.sim.rules import Rules
from crab_env.sim.upgrades import UPGRADES


class Conflict(NamedTuple):
    where: str  # as a file spells it, such as "upgrades.annex"
    cause: str  # for someone who writes a file
    advice: str  # for someone at the editor


def refuse_any(conflicts: Iterator[Conflict]) -> None:
    for conflict in conflicts:
        raise BadInputError(at(conflict.where, conflict.cause))


def in_start(scenario: Scenario) -> Iterator[Conflict]:
    crabs, room = sum((scenario.crew or {}).values()), den.ROOM[scenario.upgrades.get("den", 0)]
    if crabs > room:
        yield _crowded(crabs, room)
    if scenario.upgrades.get("annex") and not scenario.upgrades.get("dunes"):
        yield Conflict(
            "upgrades.annex",
            phrase("it needs the middle dune; set upgrades.dunes to 1"),
            phrase("The annex stands on the middle dune. Add a dune claim."),
        )


def _crowded(crabs: int, room: int) -> Conflict:
    level = next((level for level, holds in enumerate(den.ROOM) if holds >= crabs), None)
    figures = {"crabs": crabs, "room": room, "level": level, "most": den.ROOM[-1]}
    if level:
        cause = phrase(
            "{crabs} crabs do not fit a den for {room}; set upgrades.den to {level}", **figures
        )
        advice = phrase(
            "The crew is {crabs}, but the den holds {room}. Under Upgrades, raise the den to "
            "level {level}.",
            **figures,
        )
    else:
        cause = phrase(
            "{crabs} crabs do not fit a den for {room}; the biggest holds {most}", **figures
        )
        advice = phrase("The crew is {crabs}, but the biggest den holds {most}.", **figures)
    return Conflict("crew", cause, advice)


def in_medals(notes: Mapping[str, Any], minutes: float | None) -> Iterator[Conflict]:
    clock = minutes or USUAL_MINUTES
    for medal in ("silver", "gold"):
        time = notes.get(medal, 0)
        if medal == "gold" and time > notes.get("silver", time):
            cause = phrase(
                "{time:g} minutes is slower than silver, at {limit:g}",
                time=time,
                limit=notes["silver"],
            )
            yield Conflict("challenge.gold", cause, phrase("This is slower than silver."))
        elif time > clock:
            cause = phrase(
                "{time:g} minutes is slower than the clock, at {limit:g}", time=time, limit=clock
            )
            yield Conflict(f"challenge.{medal}", cause, phrase("This is slower than the clock."))


def with_rules(scenario: Scenario, rules: Rules) -> Iterator[Conflict]:
    advice = phrase("This needs a newer version of the rules. Choose it under Sea.")
    for upgrade in UPGRADES:
        if upgrade not in rules.upgrades and upgrade.name in scenario.upgrades:
            cause = phrase("rules {version} do not have it", version=rules.version)
            yield Conflict(f"upgrades.{upgrade.name}", cause, advice)
    if scenario.needs_seas and not rules.has_seas:
        cause = phrase(
            "rules {version} have one site on the home sea; use a track of rules 1, "
            "such as sprint (Crabminer-v1)",
            version=rules.version,
        )
        key = "conditions" if scenario.conditions else "seas" if scenario.seas else "sites"
        yield Conflict(key, cause, advice)
