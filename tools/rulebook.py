"""Bring the tables of docs/rules.md and seas.md up to date: `python -m tools.rulebook`.

Each table sits under a `<!-- table: NAME -->` line. The words around them are left alone.
"""

import re
from pathlib import Path

from crab_env.sim import Game
from crab_env.sim.achievements import ACHIEVEMENTS
from crab_env.sim.conditions import CLOSES_AT, CONDITIONS, Condition
from crab_env.sim.expedition import GOALS
from crab_env.sim.goods import GOODS, Good
from crab_env.sim.luck import Timetable
from crab_env.sim.money.bank import RANKS
from crab_env.sim.parts import attributes
from crab_env.sim.research import TECHNOLOGIES, WORKER_UPGRADES
from crab_env.sim.roles import ROLES
from crab_env.sim.seas import HELD_OUT
from crab_env.sim.upgrades import UPGRADES

PAGES = [Path(__file__).resolve().parent.parent / "docs" / name for name in ("rules.md", "seas.md")]
TABLE = re.compile(r"(<!-- table: (\w+) -->\n)(?:\|.*\n)*")

Rows = list[tuple[object, ...]]


def tables() -> dict[str, Rows]:
    """Each table's rows, headings first."""
    return {
        "ranks": [
            ("Rank", "Lifetime earnings", "Bonus"),
            *((rank.title, f"{rank.earnings:,}", rank.bonus) for rank in RANKS),
        ],
        "roles": [
            ("Role", "At the start", "Base price", "Speed", "Jobs to a star", "Helps, in order"),
            *(
                (
                    f"`{r.name}`",
                    r.start,
                    r.price,
                    f"{r.speed:g}",
                    r.star,
                    ", ".join(h.name for h in r.helps),
                )
                for r in ROLES
            ),
        ],
        "upgrades": [
            ("Upgrade", "Cost of each level", "Effect"),
            *((f"`{u.name}`", " / ".join(f"{c:,}" for c in u.costs), u.effect) for u in UPGRADES),
        ],
        "research": _research(),
        "timetables": _timetables(),
        "goods": [
            ("Good", "Price", "Effect"),
            *((f"`{g.name}`", _price(g), g.effect) for g in GOODS),
        ],
        "conditions": [
            ("Condition", "Kind", "For the player", "At strength 1"),
            *((f"`{c.name}`", c.kind, c.sentence, _effects(c)) for c in CONDITIONS),
        ],
        "held_out": [("Condition", "Never meets"), *((f"`{a}`", f"`{b}`") for a, b in HELD_OUT)],
        "goals": [
            ("Site", "Its goal is one of"),
            *(
                (site, ", ".join(f"`{stat}` {amount:,}" for stat, amount in goals.items()))
                for site, goals in enumerate(GOALS, 2)
            ),
        ],
        "achievements": [("Achievement", "How"), *((a.title, a.description) for a in ACHIEVEMENTS)],
    }


def _effects(condition: Condition) -> str:
    effects = [
        *(f"{name} ×{factor:g}" for name, factor in condition.scales.items()),
        *(f"{name} {amount:+g}" for name, amount in condition.adds.items()),
        *(f"pause between {name} events ×{factor:g}" for name, factor in condition.pauses.items()),
        *(f"price of {name} ×{factor:g}" for name, factor in condition.prices.items()),
        *([f"{condition.closes} closed from {CLOSES_AT:g}"] if condition.closes else []),
    ]
    return ", ".join(effects).replace("_", " ")


def _research() -> Rows:
    rows: Rows = [("Technology", "Worker upgrade", "Cost", "Effect")]
    for technology in TECHNOLOGIES:
        rows.append((f"`{technology.name}`", "", technology.cost, "Unlocks those below."))
        unlocked = [gear for gear in WORKER_UPGRADES if gear.needs is technology]
        rows += [("", f"`{gear.name}`", gear.cost, gear.effect) for gear in unlocked]
    return rows


def _timetables() -> Rows:
    game = Game()
    parts = {name: getattr(game, name) for name in attributes(game)}
    events = sorted((p.due, name, p) for name, p in parts.items() if isinstance(p, Timetable))
    return [
        ("Event", "First at (s)", "Pause after each (s)"),
        *(
            (name, f"{due:g}", f"{e.shortest_pause:g} to {e.longest_pause:g}")
            for due, name, e in events
        ),
    ]


def _price(good: Good) -> str:
    count, metal = (good.bars, "bar") if good.bars else (good.ingots, "ingot")
    return f"{count} {metal}{'s' if count > 1 else ''}"


def _markdown(rows: Rows) -> str:
    heading, *body = ["| " + " | ".join(map(str, row)) + " |\n" for row in rows]
    return heading + "|---" * len(rows[0]) + "|\n" + "".join(body)


def refreshed(page: str) -> str:
    rows = tables()
    return TABLE.sub(lambda found: found[1] + _markdown(rows[found[2]]), page)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(refreshed(page.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
        print(f"Wrote docs/{page.name}")
