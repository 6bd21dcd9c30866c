"""Write the template that a translation starts from: `python -m tools.extract_messages OUT.pot`.

The simulation cannot import the kit, so its words are marked here.
"""

import ast
import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from crab_env.kit.i18n import DOMAIN
from crab_env.render.panels.words import spelt
from crab_env.routing.levels import campaign
from crab_env.sim import achievements, den, goods, ledger, research, roles, upgrades, workday
from crab_env.sim.conditions import CONDITIONS
from crab_env.sim.money import bank
from crab_env.sim.rules import VERSIONS

ROOT = Path(__file__).resolve().parent.parent
TABLES = (
    *(roles.ROLES, workday.SHIFTS, upgrades.UPGRADES, research.TECHNOLOGIES, goods.GOODS),
    *(research.WORKER_UPGRADES, ledger.STAGES, bank.RANKS, achievements.ACHIEVEMENTS),
    CONDITIONS,
    *(rules.inputs for rules in VERSIONS.values()),
)


def refusals() -> set[str]:
    """The verbs' sentences: every string there that ends in a full stop and is not a docstring."""
    nodes = list(ast.walk(ast.parse(Path(ROOT, "crab_env/sim/verbs.py").read_text("utf-8"))))
    docstrings = [node.value for node in nodes if isinstance(node, ast.Expr)]
    constants = [n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings]
    return {value for value in constants if isinstance(value, str) and value.endswith(".")}


def simulation_words() -> set[str]:
    rows = [row for table in TABLES for row in table]
    parts = "title", "effect", "description", "sentence"
    words = {getattr(row, part, "") for row in rows for part in parts}
    plan = workday.Workday()
    for plan.shift in workday.SHIFTS:
        words |= {period.name for period in plan.periods()}
    return (words | refusals() | set(map(spelt, [*den.DECORATIONS, *den.PETS]))) - {""}


def template() -> Catalog:
    catalogue = Catalog(domain=DOMAIN, project="crab-env")
    for _file, _line, message, _comments, context in extract_from_dir(ROOT / "crab_env"):
        catalogue.add(message, context=context)
    for word in [*sorted(simulation_words()), *campaign.messages()]:
        catalogue.add(word)
    return catalogue


def main(out: Path) -> None:
    with out.open("wb") as file:
        write_po(file, template(), no_location=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
