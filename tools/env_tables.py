"""Write the pages of verbs, observations and scenario fields: `python -m tools.env_tables`."""

import string
import tomllib
from collections.abc import Callable, Iterable
from pathlib import Path

from crab_env.observation import observation_names
from crab_env.observation import scales as scales_of
from crab_env.scenarios.fields import FIELDS
from crab_env.sim import new_game
from crab_env.sim.readout import is_open_ended
from crab_env.sim.versions import RULES_0, RULES_1
from crab_env.text.glosses import gloss

DOCS = Path(__file__).resolve().parent.parent / "docs"
MEANINGS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

MOST_LISTED = 24  # of a family's members; its meaning names those of a larger one
NAMES = observation_names(RULES_1)
OLD_NAMES = observation_names(RULES_0)
assert NAMES[: len(OLD_NAMES)] == OLD_NAMES, "one table serves both versions"

VERBS_HEAD = f"""\
# Verbs

The [env](env.md)'s actions, which are everything that a player can do. Rules 1 have all \
{len(RULES_1.verbs)}, and
rules 0 the first {len(RULES_0.verbs)}. `env.unwrapped.verb_names` lists them in this order, and \
`crab_env.VERB_NAMES`
those of rules 0. A price is in credits, in a new game on the home sea, and a refund is negative.
Verbs that differ only in a number share a row, which describes the first of them.

`python -m tools.env_tables` writes this page from the code.

| Action | Verb | Price | What it does |
|--:|---|--:|---|
"""
OBSERVATIONS_HEAD = f"""\
# Observations

The [env](env.md)'s figures. Rules 1 have all {len(NAMES)}, and rules 0 the first \
{len(OLD_NAMES)}.
`env.unwrapped.observation_names` lists them in order, and `crab_env.OBSERVATION_NAMES` those of
rules 0. `crab_env.read_observation` turns either back into these units.

Each is divided by its scale and kept within 0 and 1, and a statement is 1 while it is true. Under
rules 1, a figure whose scale is marked + is shown as x / (x + scale), so that it never saturates.

`python -m tools.env_tables` writes this page from the code and `tools/env_tables.toml`.

| Index | Name | Scale | Meaning |
|--:|---|--:|---|
"""
FIELDS_HEAD = """\
# Scenario fields

What a [scenario](env.md#scenarios) or a [challenge](editor.md#challenge-files) may say. Every key
is optional. Files are checked by this table, and [the editor](editor.md) makes its pages of it.

`python -m tools.env_tables` writes this page from `crab_env/scenarios/fields.py`.

| Key | In the editor | Value | Meaning |
|---|---|---|---|
"""


def fields_page() -> str:
    rows = []
    for field in sorted(FIELDS.values(), key=lambda field: field.is_note):
        key, meaning = "challenge." * field.is_note + field.key, f"{field.about} {field.details}"
        rows.append([f"`{key}`", field.title, field.kind.manual(), meaning.strip()])
    return FIELDS_HEAD + _table(rows)


def verbs_page() -> str:
    game, rows, verbs = new_game(0, rules=RULES_1), [], RULES_1.verbs
    for indices in _families(RULES_1.verb_names, lambda name: name.rstrip(string.digits)).values():
        first, last = verbs[indices[0]], verbs[indices[-1]]
        name = f"`{first.name}`" + ("" if first is last else f" to `{last.name}`")
        rows.append([_span(indices), name, str(first.cost(game) or ""), gloss(first)])
    return VERBS_HEAD + _table(rows)


def observations_page() -> str:
    rows = []
    for family, indices in observation_families().items():
        names = [NAMES[index] for index in indices]
        members = ", ".join(f"`{name.removeprefix(family)}`" for name in names if name != family)
        if len(names) > MOST_LISTED:
            members = "…"
        scales = [f"{scales_of(RULES_1)[n]:g}{'+' * is_open_ended(RULES_1, n)}" for n in names]
        scale = scales[0] if len(set(scales)) == 1 else ", ".join(scales)
        rows.append([_span(indices), f"`{family}` {members}".rstrip(), scale, MEANINGS[family]])
    return OBSERVATIONS_HEAD + _table(rows)


def observation_families() -> dict[str, list[int]]:
    return _families(NAMES, lambda name: "".join(name.partition(":")[:2]))


def _families(names: list[str], family_of: Callable[[str], str]) -> dict[str, list[int]]:
    families: dict[str, list[int]] = {}
    for index, name in enumerate(names):
        families.setdefault(family_of(name), []).append(index)
    return families


def _span(indices: list[int]) -> str:
    if len(indices) > 1 and indices[-1] - indices[0] == len(indices) - 1:
        return f"{indices[0]}–{indices[-1]}"
    return ", ".join(map(str, indices))


def _table(rows: Iterable[list[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


PAGES = {
    DOCS / "verbs.md": verbs_page,
    DOCS / "observations.md": observations_page,
    DOCS / "fields.md": fields_page,
}

if __name__ == "__main__":
    for path, page in PAGES.items():
        path.write_text(page(), encoding="utf-8", newline="\n")
        print(f"Wrote docs/{path.name}")
