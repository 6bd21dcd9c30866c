"""The challenge being made. Each field is always sound by itself, but they may conflict."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Final

import msgspec

from crab_env.kit.editing import draft
from crab_env.kit.i18n import _, translated
from crab_env.kit.storage.home_file import HomeFile
from crab_env.scenarios import conflicts
from crab_env.scenarios.challenges import USUAL_MEDALS, Challenge
from crab_env.scenarios.fields import FEWEST_MINUTES, FIELDS, USUAL_MINUTES
from crab_env.scenarios.loading import read_fields
from crab_env.scenarios.rules import PLAYERS_RULES, rules_of
from crab_env.sim import Goal, Scenario
from crab_env.sim.line.layout import BUILDINGS
from crab_env.sim.money.bank import STARTING_CREDITS
from crab_env.sim.research import TECHNOLOGIES, WORKER_UPGRADES
from crab_env.sim.roles import ROLES
from crab_env.sim.sites import first_site
from crab_env.sim.stats import STATS
from crab_env.sim.workday import CUSTOM_LIMITS, Hours

_NEEDS: Final = {gear.name: gear.needs.name for gear in WORKER_UPGRADES}


def in_minutes(seconds: float) -> float:
    """To the second, with no more digits than that takes."""
    return max(FEWEST_MINUTES, round(round(seconds) / 60, 4))


def usual_medals(clock: float) -> dict[str, Any]:
    return {medal: min(clock, in_minutes(60 * s * clock)) for medal, s in USUAL_MEDALS.items()}


#: Something to start from that can be played at once.
FRESH: Final = Challenge(
    Scenario(goal=Goal("earned", 1000.0), minutes=15.0),
    title="",
    lesson="",
    seed=1,
    rules=PLAYERS_RULES.version,
    **usual_medals(15),
)


class KeptDraft(HomeFile, kw_only=True):
    file_name = "challenge-draft.json"

    challenge: dict[str, Any] = msgspec.field(default_factory=FRESH.table)
    saved: dict[str, Any] | None = None

    def __post_init__(self) -> None:
        self.draft()

    def draft(self) -> Draft:
        return Draft(_read(self.challenge), _read(self.saved) if self.saved else None)


def _read(table: dict[str, Any]) -> Challenge:
    scenario, notes = read_fields(table, Scenario(minutes=USUAL_MINUTES))
    return replace(FRESH, scenario=scenario, **{"rules": 0, **notes})


class Draft(draft.Draft[Challenge]):
    def kept(self) -> KeptDraft:
        saved = self.saved.table() if self.saved else None
        return KeptDraft(challenge=self.work.table(), saved=saved)

    @property
    def unsaved(self) -> bool:
        return self.work != (self.saved or FRESH)

    def values(self) -> dict[str, Any]:
        """By field, with whatever is left to a new game or to the seed spelt out."""
        start = first_site(self.work.seed, self.work.scenario)
        usual_crew, usual_hours = {role.name: role.start for role in ROLES}, Hours()
        known = {*start.technologies, *(_NEEDS[gear] for gear in start.worker_upgrades)}
        return {
            **vars(self.work),
            **vars(start),
            "crew": usual_crew if start.crew is None else start.crew,
            "credits": STARTING_CREDITS if start.credits is None else start.credits,
            "workday": {name: getattr(usual_hours, name) for name in CUSTOM_LIMITS} | start.workday,
            "technologies": tuple(each.name for each in TECHNOLOGIES if each.name in known),
            "layout": start.layout or tuple(BUILDINGS),
            "conditions": start.conditions or {},
        }

    def set(self, key: str, value: Any, same_stroke: bool = False) -> bool:
        """Change a field, and those that follow it. Says whether that is any change."""
        work, changes = self.work, {key: value}
        if key in ("crew", "upgrades", "conditions"):
            changes[key] = {name: amount for name, amount in value.items() if amount}
        if key == "conditions" and not (changes[key] or work.scenario.seas):
            changes[key] = None
        elif key == "seas" and value:
            changes["conditions"] = None  # or nothing would be drawn
        elif key == "technologies":
            gear = work.scenario.worker_upgrades
            changes["worker_upgrades"] = tuple(each for each in gear if _NEEDS[each] in value)
        elif key == "minutes" and usual_medals(work.clock).items() <= vars(work).items():
            changes |= usual_medals(value)
        return self.change(_with(work, changes), same_stroke)

    def is_stated(self, key: str) -> bool:
        """Whether a field of the scenario differs from a new game's."""
        return bool(getattr(self.work.scenario, key) != getattr(FRESH.scenario, key))

    def reset(self, key: str) -> None:
        self.change(_with(self.work, {key: getattr(FRESH.scenario, key)}))

    def can_start(self) -> bool:
        return not self._start_conflicts()

    def faults(self) -> dict[str, str]:
        """What is wrong, by the field or the part of one, such as "upgrades.annex"."""
        work = self.work
        found = [*self._start_conflicts(), *conflicts.in_medals(vars(work), work.clock)]
        faults = {each.where.removeprefix("challenge."): translated(each.advice) for each in found}
        goal = work.scenario.goal
        if self.can_start() and STATS[goal.stat](work.start()) >= goal.threshold:
            return {"goal": _("This is reached before the game starts. Ask for more."), **faults}
        return faults

    def _start_conflicts(self) -> list[conflicts.Conflict]:
        scenario, rules = self.work.scenario, rules_of(self.work.rules)
        return [*conflicts.in_start(scenario), *conflicts.with_rules(scenario, rules)]


def _with(challenge: Challenge, changes: dict[str, Any]) -> Challenge:
    notes = {key: value for key, value in changes.items() if FIELDS[key].is_note}
    start = {key: value for key, value in changes.items() if key not in notes}
    return replace(challenge, scenario=replace(challenge.scenario, **start), **notes)
