"""Challenges: scenarios with a goal, a clock, a world of their own and times for medals.

The eight that come with the game are the files in this folder. `proofs/` has a win of each.
"""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from operator import attrgetter
from pathlib import Path
from typing import Any

import msgspec

from crab_env.kit.errors import one_line
from crab_env.kit.i18n import N_, _, at
from crab_env.kit.storage import share_codes
from crab_env.kit.storage.named_files import NamedFiles
from crab_env.scenarios.fields import FEWEST_MINUTES, USUAL_MINUTES
from crab_env.scenarios.loading import CHALLENGES, load_scenario, load_with_notes, scenario_table
from crab_env.scenarios.rules import PLAYERS_RULES, rules_of
from crab_env.sim import Game, Scenario, new_game
from crab_env.sim.clock import TICKS_PER_MINUTE

#: Easiest first.
BUILT_IN = (
    "lopsided_crew",
    "flat_batteries",
    "no_cover",
    "worn_out",
    "scrambled_line",
    "rush_order",
    "better_tools",
    "fine_metal",
)
USUAL_MEDALS = {"silver": 0.85, "gold": 0.7}  # shares of the clock, where a file names no times
MOST_OWN = 100  # files read from the player's folder


class Medal(StrEnum):
    GOLD = auto()
    SILVER = auto()
    BRONZE = auto()


@dataclass(frozen=True)
class Challenge:
    scenario: Scenario  # its `minutes` is the clock
    title: str
    lesson: str
    seed: int
    silver: float  # minutes
    gold: float
    rules: int = 0  # the version that its medals were set under

    def start(self) -> Game:
        return new_game(self.seed, self.scenario, rules=rules_of(self.rules))

    @property
    def clock(self) -> float:
        return self.scenario.minutes or USUAL_MINUTES

    @property
    def medal_ticks(self) -> dict[Medal, int]:
        """The time to make for each medal, best first. Beating the clock is bronze."""
        minutes = self.gold, self.silver, self.clock
        return {medal: round(m * TICKS_PER_MINUTE) for medal, m in zip(Medal, minutes, strict=True)}

    def medal(self, won_at: int | None) -> Medal | None:
        if won_at is None:
            return None
        return next((medal for medal, ticks in self.medal_ticks.items() if won_at <= ticks), None)

    def table(self) -> dict[str, Any]:
        """What its file holds."""
        notes = {key: value for key, value in vars(self).items() if key != "scenario"}
        if not self.rules:
            del notes["rules"]
        return {**scenario_table(self.scenario), "challenge": notes}


def load_challenge(source: Mapping[str, Any] | str | os.PathLike[str]) -> Challenge:
    """Any scenario will do: what its `challenge` table leaves out is filled in."""
    scenario, notes = load_with_notes(source)
    clock = scenario.minutes or float(USUAL_MINUTES)
    title = N_("A shared challenge")
    if not isinstance(source, Mapping) and not share_codes.is_code(os.fspath(source)):
        title = one_line(Path(source).stem.replace("_", " ").capitalize())
    medals = {medal: max(FEWEST_MINUTES, share * clock) for medal, share in USUAL_MEDALS.items()}
    # A time that is filled in never puts the medals out of order.
    medals["silver"] = max(medals["silver"], notes.get("gold", 0))
    medals["gold"] = min(medals["gold"], notes.get("silver", clock))
    usual: dict[str, Any] = {"title": title, "lesson": "", "seed": 0, **medals}
    usual["rules"] = PLAYERS_RULES.version if scenario.needs_seas else 0
    challenge = Challenge(replace(scenario, minutes=clock), **(usual | notes))
    load_scenario(scenario, rules_of(challenge.rules))
    if "rules" in notes:
        return challenge
    # A code for one of the game's own, from before they named their rules, is still that one.
    stage = attrgetter("scenario", "seed", "title")
    same = (own for own in built_in().values() if stage(own) == stage(challenge))
    return next(same, challenge)


def built_in() -> dict[str, Challenge]:
    return {name: load_challenge(CHALLENGES / f"{name}.toml") for name in BUILT_IN}


def proof_file(name: str) -> Path:
    """A replay that wins a built-in challenge."""
    return CHALLENGES / "proofs" / f"{name}.json"


def _file_contents(challenge: Challenge, suffix: str) -> bytes:
    if suffix == ".json":
        return msgspec.json.format(msgspec.json.encode(challenge.table()))
    return msgspec.toml.encode(challenge.table())


OWN = NamedFiles[Challenge](
    "challenges",
    "challenge",
    (".toml", ".json"),
    load_challenge,
    _file_contents,
    attrgetter("title"),
    MOST_OWN,
)


def own_folder() -> Path:
    return OWN.folder()


def own() -> tuple[list[Challenge], list[str]]:
    """The player's own challenges, and what is wrong with each file that is not one."""
    stored = OWN.stored()
    troubles = [at(each.path.name, each.trouble) for each in stored if each.trouble]
    if len(OWN.paths()) > MOST_OWN:
        troubles.append(_("Only the first {most} files are listed.").format(most=MOST_OWN))
    return [each.work for each in stored if each.work], troubles
