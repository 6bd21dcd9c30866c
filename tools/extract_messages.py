"""Write the template that a translation starts from: `python tools/extract_messages.py OUT.pot`.

Needs GNU gettext. The simulation cannot import gettext, so its words are marked here.
"""

import ast
import subprocess
import sys
import tempfile
from pathlib import Path

from crab_env.render.panels.words import spelt
from crab_env.sim import achievements, den, goods, ledger, research, roles, upgrades, verbs, workday
from crab_env.sim.money import bank

ROOT = Path(__file__).resolve().parent.parent
TABLES = (
    *(roles.ROLES, workday.SHIFTS, upgrades.UPGRADES, research.TECHNOLOGIES, goods.GOODS),
    *(research.WORKER_UPGRADES, ledger.STAGES, bank.RANKS, achievements.ACHIEVEMENTS, verbs.INPUTS),
)


def refusals() -> set[str]:
    """The verbs' sentences: every string there that ends in a full stop and is not a docstring."""
    nodes = list(ast.walk(ast.parse(Path(ROOT, "crab_env/sim/verbs.py").read_text("utf-8"))))
    docstrings = [node.value for node in nodes if isinstance(node, ast.Expr)]
    constants = [n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings]
    return {value for value in constants if isinstance(value, str) and value.endswith(".")}


def simulation_words() -> set[str]:
    rows = [row for table in TABLES for row in table]
    words = {getattr(row, part, "") for row in rows for part in ("title", "effect", "description")}
    plan = workday.Workday()
    for plan.shift in workday.SHIFTS:
        words |= {period.name for period in plan.periods()}
    return (words | refusals() | set(map(spelt, [*den.DECORATIONS, *den.PETS]))) - {""}


def main(out: Path) -> None:
    sources = sorted(path.relative_to(ROOT) for path in (ROOT / "crab_env").rglob("*.py"))
    with tempfile.TemporaryDirectory() as folder:
        marked = Path(folder, "simulation.py")
        marked.write_text(
            "".join(f"N_({word!r})\n" for word in sorted(simulation_words())), "utf-8"
        )
        options = [
            "--from-code=UTF-8",
            "--keyword=N_",
            "--no-location",
            f"--output={out.resolve()}",
        ]
        subprocess.run(["xgettext", *options, *sources, marked], cwd=ROOT, check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
