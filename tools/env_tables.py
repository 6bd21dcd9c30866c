"""Write docs/verbs.md and docs/observations.md from the code: `python -m tools.env_tables`."""

import string
import tomllib
from collections.abc import Callable, Iterable
from pathlib import Path

from crab_env import OBSERVATION_NAMES, VERB_NAMES
from crab_env.observation import scales as scales_of
from crab_env.sim import VERBS, new_game
from crab_env.sim.versions import RULES_0
from crab_env.text.glosses import gloss

DOCS = Path(__file__).resolve().parent.parent / "docs"
MEANINGS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

VERBS_HEAD = f"""\
# Verbs

The [env](env.md)'s {len(VERB_NAMES)} actions, which are everything that a player can do within a \
dig site.
`crab_env.VERB_NAMES` lists them in this order. A price is in credits, in a new game, and a refund
is negative. Verbs that differ only in a number share a row, which describes the first of them.

`python -m tools.env_tables` writes this page from the code.

| Action | Verb | Price | What it does |
|--:|---|--:|---|
"""
OBSERVATIONS_HEAD = f"""\
# Observations

The [env](env.md)'s {len(OBSERVATION_NAMES)} figures. Each is divided by its scale and kept \
within 0 and 1, and a statement
is 1 while it is true. `crab_env.OBSERVATION_NAMES` lists them in order, and
`crab_env.read_observation` turns an observation back into these units.

`python -m tools.env_tables` writes this page from the code and `tools/env_tables.toml`.

| Index | Name | Scale | Meaning |
|--:|---|--:|---|
"""


def verbs_page() -> str:
    game, rows = new_game(0), []
    for indices in _families(VERB_NAMES, lambda name: name.rstrip(string.digits)).values():
        first, last = VERBS[indices[0]], VERBS[indices[-1]]
        name = f"`{first.name}`" + ("" if first is last else f" to `{last.name}`")
        rows.append([_span(indices), name, str(first.cost(game) or ""), gloss(first)])
    return VERBS_HEAD + _table(rows)


def observations_page() -> str:
    rows = []
    for family, indices in observation_families().items():
        names = [OBSERVATION_NAMES[index] for index in indices]
        members = ", ".join(f"`{name.removeprefix(family)}`" for name in names if name != family)
        scales = [f"{scales_of(RULES_0)[name]:g}" for name in names]
        scale = scales[0] if len(set(scales)) == 1 else ", ".join(scales)
        rows.append([_span(indices), f"`{family}` {members}".rstrip(), scale, MEANINGS[family]])
    return OBSERVATIONS_HEAD + _table(rows)


def observation_families() -> dict[str, list[int]]:
    return _families(OBSERVATION_NAMES, lambda name: "".join(name.partition(":")[:2]))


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


PAGES = {DOCS / "verbs.md": verbs_page, DOCS / "observations.md": observations_page}

if __name__ == "__main__":
    for path, page in PAGES.items():
        path.write_text(page(), encoding="utf-8", newline="\n")
        print(f"Wrote docs/{path.name}")
