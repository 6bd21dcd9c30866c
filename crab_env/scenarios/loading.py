"""Reading a scenario from a mapping, a TOML or JSON file or a share code, and checking it."""

from __future__ import annotations

import os
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, one_line, quoted
from crab_env.kit.storage import files, share_codes
from crab_env.scenarios.rules import rules_of
from crab_env.sim import Goal, Scenario, den
from crab_env.sim.conditions import CONDITIONS, STRONGEST
from crab_env.sim.expedition import MOST_SITES
from crab_env.sim.line.layout import BUILDINGS
from crab_env.sim.research import TECHNOLOGIES, WORKER_UPGRADES
from crab_env.sim.roles import ROLES
from crab_env.sim.rules import Rules
from crab_env.sim.seas import SEAS
from crab_env.sim.stats import STATS
from crab_env.sim.upgrades import UPGRADES
from crab_env.sim.workday import CUSTOM_LIMITS, SHIFTS

MOST_CREDITS = 1_000_000_000
FEWEST_MINUTES = 0.01
USUAL_MINUTES = 40
MOST_MINUTES = 10_000
MOST_SEED = 2**64 - 1
LONGEST_TEXT = 400  # characters
CHALLENGES = Path(__file__).parent / "challenges"
_NEW_GAME = Scenario()

GAME_CODE, CHALLENGE_CODE, SCENARIO_CODE = CODES = tuple(
    share_codes.Tag("Crabminer", kind) for kind in ("game", "challenge", "scenario")
)

ScenarioSource = Scenario | Mapping[str, Any] | str | os.PathLike[str] | None
Notes = dict[str, Any]  # what a challenge adds to its scenario


def load_scenario(
    source: ScenarioSource, rules: Rules | None = None, usual: Scenario = _NEW_GAME
) -> Scenario:
    """Raises `BadInputError`, naming the field, for one that cannot be played (under `rules`).

    What the source leaves out is as in `usual`.
    """
    if isinstance(source, Scenario):
        source = scenario_table(source)
    scenario = usual if source is None else load_with_notes(source, usual)[0]
    if rules is not None:
        _check_for_rules(scenario, rules)
    return scenario


def _check_for_rules(scenario: Scenario, rules: Rules) -> None:
    for upgrade in UPGRADES:
        if upgrade not in rules.upgrades and upgrade.name in scenario.upgrades:
            raise BadInputError(f"upgrades.{upgrade.name}: rules {rules.version} do not have it")
    if scenario.needs_seas and not rules.has_seas:
        key = "conditions" if scenario.conditions else "seas" if scenario.seas else "sites"
        raise BadInputError(
            f"{key}: rules {rules.version} have one site on the home sea; use a track of rules 1, "
            "such as sprint (Crabminer-v1)"
        )


def load_with_notes(
    source: Mapping[str, Any] | str | os.PathLike[str], usual: Scenario = _NEW_GAME
) -> tuple[Scenario, Notes]:
    """A scenario, and its `challenge` table if it has one."""
    if not isinstance(source, str | os.PathLike):
        return _checked(source, usual)
    name = os.fspath(source)
    is_code = share_codes.names_code(name)
    table = _table_in(name) if is_code else _table_at(scenario_file(name))
    try:
        return _checked(table, usual)
    except BadInputError as error:
        raise BadInputError(f"{'this code' if is_code else name}: {error}") from None


def _table_at(path: Path) -> object:
    text = files.read_text(path)
    return _table_in(text) if share_codes.is_code(text) else files.parse_table(text, path)


def _table_in(code: str) -> object:
    tag, table = share_codes.unwrap(code, *CODES)
    if tag == GAME_CODE:
        raise BadInputError("this code holds a game, not a scenario; give it to crab watch")
    return table


def scenario_file(name: str) -> Path:
    """The file at that path, or failing that the challenge of that name."""
    built_in = {path.stem: path for path in CHALLENGES.glob("*.toml")}
    path = files.user_path(name)
    return path if os.path.lexists(path) else built_in.get(checks.spelling(name), path)


def scenario_table(scenario: Scenario, usual: Scenario = _NEW_GAME) -> dict[str, Any]:
    """The plain mapping that `load_scenario` turns back into this scenario, given that `usual`."""
    defaults = asdict(usual)
    table = {key: value for key, value in asdict(scenario).items() if value != defaults[key]}
    return {**table, "shift": scenario.shift} if scenario.workday else table


def _checked(source: object, usual: Scenario) -> tuple[Scenario, Notes]:
    given = checks.table(source, _READERS, "scenario")
    values = {key: _READERS[key](value, key) for key, value in given.items()}
    notes = values.pop("challenge", {})
    if values.get("workday"):
        values.setdefault("shift", "custom")
    scenario = replace(usual, **values)
    level = scenario.upgrades.get("den", 0)
    crabs = sum((scenario.crew or {}).values())
    if crabs > den.ROOM[level]:
        needed = next((n for n, room in enumerate(den.ROOM) if room >= crabs), None)
        fix = f"set upgrades.den to {needed}" if needed else f"the biggest holds {den.ROOM[-1]}"
        raise BadInputError(f"crew: {crabs} crabs do not fit a den for {den.ROOM[level]}; {fix}")
    if scenario.upgrades.get("annex") and not scenario.upgrades.get("dunes"):
        raise BadInputError("upgrades.annex: it needs the middle dune; set upgrades.dunes to 1")
    _check_medals(notes, scenario.minutes or USUAL_MINUTES)
    return scenario, notes


def _check_medals(notes: Notes, clock: float) -> None:
    slower, limit = "the clock", clock
    for medal in (medal for medal in ("silver", "gold") if medal in notes):
        if notes[medal] > limit:
            raise BadInputError(
                f"challenge.{medal}: {notes[medal]:g} minutes is slower than {slower}, at {limit:g}"
            )
        slower, limit = medal, notes[medal]


def _amounts(limits: Mapping[str, tuple[int, int]]) -> Callable[[object, str], dict[str, int]]:
    def read(value: object, where: str) -> dict[str, int]:
        return {
            name: checks.whole(amount, *limits[name], f"{where}.{name}")
            for name, amount in checks.table(value, limits, where).items()
        }

    return read


def _conditions(value: object, where: str) -> dict[str, float]:
    given = checks.table(value, [condition.name for condition in CONDITIONS], where)
    return {name: checks.number(s, 0, STRONGEST, f"{where}.{name}") for name, s in given.items()}


def _layout(value: object, where: str) -> tuple[str, ...]:
    layout = checks.names(value, BUILDINGS, where)
    missing = [building for building in BUILDINGS if building not in layout]
    if missing:
        raise BadInputError(f"{where}: all seven buildings need a plot; add {', '.join(missing)}")
    return layout


def _goal(value: object, where: str) -> Goal:
    """Written `{earned = 500}`, `{stat = "earned", threshold = 500}` or `["earned", 500]`."""
    if isinstance(value, Mapping) and len(value) == 2:
        table = checks.table(value, ["stat", "name", "threshold"], where)
        value = (table.get("stat", table.get("name")), table.get("threshold"))
    elif isinstance(value, Mapping) and len(value) == 1:
        value = next(iter(value.items()))
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise BadInputError(
            f"{where}: expected one figure and its threshold, such as {{earned = 500}}, "
            f"not {quoted(value)}"
        )
    stat = checks.name(value[0], STATS, where)
    return Goal(stat, checks.number(value[1], 0, MOST_CREDITS, f"{where}.{stat}"))


def _minutes(value: object, where: str) -> float:
    return checks.number(value, FEWEST_MINUTES, MOST_MINUTES, where)


def _text(value: object, where: str) -> str:
    if not isinstance(value, str) or len(value) > LONGEST_TEXT:
        raise BadInputError(
            f"{where}: expected text of up to {LONGEST_TEXT} characters, not {quoted(value)}"
        )
    return one_line(unicodedata.normalize("NFC", value))  # macOS keeps accents apart


def _notes(value: object, where: str) -> Notes:
    given = checks.table(value, _NOTE_READERS, where)
    return {key: _NOTE_READERS[key](note, f"{where}.{key}") for key, note in given.items()}


_NOTE_READERS: dict[str, Callable[[Any, str], Any]] = {
    "title": _text,
    "lesson": _text,
    "seed": lambda value, where: checks.whole(value, 0, MOST_SEED, where),
    "silver": _minutes,
    "gold": _minutes,
    "rules": lambda value, where: rules_of(value).version,
}
_READERS: dict[str, Callable[[Any, str], Any]] = {
    "crew": _amounts({role.name: (0, den.ROOM[-1]) for role in ROLES}),
    "credits": lambda value, where: checks.whole(value, 0, MOST_CREDITS, where),
    "shift": lambda value, where: checks.name(value, [shift.name for shift in SHIFTS], where),
    "workday": _amounts(CUSTOM_LIMITS),
    "night_scouts": checks.switch,
    "upgrades": _amounts({upgrade.name: (0, len(upgrade.costs)) for upgrade in UPGRADES}),
    "worker_upgrades": lambda value, where: checks.names(
        value, [gear.name for gear in WORKER_UPGRADES], where
    ),
    "technologies": lambda value, where: checks.names(
        value, [technology.name for technology in TECHNOLOGIES], where
    ),
    "layout": _layout,
    "goal": _goal,
    "minutes": _minutes,
    "conditions": _conditions,
    "seas": lambda value, where: checks.name(value, SEAS, where),
    "sites": lambda value, where: checks.whole(value, 1, MOST_SITES, where),
    "challenge": _notes,
}
