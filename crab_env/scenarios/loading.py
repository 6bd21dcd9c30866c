"""Reading a scenario from a mapping, a TOML or JSON file or a share code, and checking it."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import at, phrase
from crab_env.kit.storage import files, share_codes
from crab_env.scenarios import conflicts
from crab_env.scenarios.fields import FIELDS
from crab_env.sim import Scenario
from crab_env.sim.rules import Rules

CHALLENGES = Path(__file__).parent / "challenges"
_NEW_GAME = Scenario()
_KEYS = [*(key for key, field in FIELDS.items() if not field.is_note), "challenge"]
_NOTES = [key for key, field in FIELDS.items() if field.is_note]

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
        conflicts.refuse_any(conflicts.with_rules(scenario, rules))
    return scenario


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
        raise BadInputError(at(phrase("this code") if is_code else name, error)) from None


def _table_at(path: Path) -> object:
    text = files.read_text(path)
    return _table_in(text) if share_codes.is_code(text) else files.parse_table(text, path)


def _table_in(code: str) -> object:
    tag, table = share_codes.unwrap(code, *CODES)
    if tag == GAME_CODE:
        raise BadInputError(phrase("this code holds a game, not a scenario; give it to crab watch"))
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


def read_fields(source: object, usual: Scenario = _NEW_GAME) -> tuple[Scenario, Notes]:
    """Each field is checked by itself, but not against the others."""
    values = _read(source, _KEYS, "")
    notes = _read(values.pop("challenge", {}), _NOTES, "challenge.")
    if values.get("workday"):
        values.setdefault("shift", "custom")
    return replace(usual, **values), notes


def _read(source: object, keys: list[str], within: str) -> dict[str, Any]:
    given = checks.table(source, keys, within.rstrip(".") or "scenario")
    return {
        key: FIELDS[key].kind.read(value, within + key) if key in FIELDS else value
        for key, value in given.items()
    }


def _checked(source: object, usual: Scenario) -> tuple[Scenario, Notes]:
    scenario, notes = read_fields(source, usual)
    conflicts.refuse_any(conflicts.in_start(scenario))
    conflicts.refuse_any(conflicts.in_medals(notes, scenario.minutes))
    return scenario, notes
