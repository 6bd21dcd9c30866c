"""Bring the catalogues up to date with the source, and check them.

    python -m tools.extract_messages [LANGUAGE ...]

A new message is added untranslated, and one that has gone is dropped. The simulations and the data
files cannot call the kit, so their words are gathered here.
"""

import ast
import io
import re
import string
import sys
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import BinaryIO

from babel.messages import Catalog, Message
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

from crab_env.kit import i18n
from crab_env.kit.i18n import catalogues
from crab_env.play.rivals import LEVELS, RIVAL_NAME
from crab_env.render.crabs.names import CRAB_NAME
from crab_env.routing.levels import campaign
from crab_env.scenarios import challenges
from crab_env.sim import achievements, goods, ledger, research, roles, upgrades, workday
from crab_env.sim.conditions import CONDITIONS
from crab_env.sim.crew.names import NAMES
from crab_env.sim.money import bank

ROOT = Path(__file__).resolve().parent.parent
IN_CONTEXT = (1, "c"), 2
KEYWORDS = {
    **dict.fromkeys(("_", "N_", "phrase")),
    "ngettext": (1, 2),
    "pgettext": IN_CONTEXT,
    "NP_": IN_CONTEXT,
}
NOTE = "Translators:"  # such a comment, on the line above a message, goes into the catalogues
HEADER = (
    "# Crabminer and Crab Routing in {name}. Model-made: docs/languages.md says how to correct it."
)
TABLES = (
    *(roles.ROLES, workday.SHIFTS, upgrades.UPGRADES, research.TECHNOLOGIES, goods.GOODS),
    *(research.WORKER_UPGRADES, ledger.STAGES, bank.RANKS, achievements.ACHIEVEMENTS),
    CONDITIONS,
)
NAMED = (
    ("crab_env/sim/crew/names.py", CRAB_NAME, NAMES),
    ("crab_env/play/rivals.py", RIVAL_NAME, LEVELS),
)


def refusals(file: str) -> list[str]:
    """The verbs' sentences: every string there that ends in a full stop and is not a docstring."""
    nodes = list(ast.walk(ast.parse(Path(ROOT, file).read_text("utf-8"))))
    docstrings = [node.value for node in nodes if isinstance(node, ast.Expr)]
    constants = [n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings]
    return sorted({value for value in constants if isinstance(value, str) and value.endswith(".")})


def calls(
    file: BinaryIO, keywords: Collection[str], *_rest: object, **_options: object
) -> Iterator:
    """For Babel, whose own reader takes the `"key"` of `_(table["key"])` for a message."""
    source = file.read().decode()
    lines = source.splitlines()
    found = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(found, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", "")
        if name in keywords:
            words = [each.value if isinstance(each, ast.Constant) else None for each in call.args]
            note = lines[call.lineno - 2].partition(NOTE)[2].strip()
            yield call.lineno, name, tuple(words), [note] if note else []


def unmarked() -> Iterator[tuple[str, str]]:
    """Each message that no call marks, after the file that has it."""
    for row in (row for table in TABLES for row in table):
        file = type(row).__module__.replace(".", "/") + ".py"
        for part in ("title", "effect", "description", "sentence"):
            yield file, getattr(row, part, "")
    for file in "crab_env/sim/verbs.py", "crab_env/sim/expedition.py":
        yield from ((file, sentence) for sentence in refusals(file))
    for challenge in challenges.built_in().values():
        for words in (challenge.title, challenge.lesson):
            yield "crab_env/scenarios/challenges", words
    yield from (("crab_env/routing/levels/campaign/stages", each) for each in campaign.messages())


@cache
def template() -> tuple[Message, ...]:
    """Every message, with its files. Line numbers would change with every edit, so it has none."""
    found = Catalog()
    for path in sorted(Path(ROOT, "crab_env").rglob("*.py")):
        if "kit.i18n" not in path.read_text("utf-8"):
            continue
        where = [(path.relative_to(ROOT).as_posix(), None)]
        with path.open("rb") as file:
            for _line, message, notes, context in extract(calls, file, KEYWORDS):
                found.add(message, locations=where, auto_comments=notes, context=context)
    for file, message in unmarked():
        if message:
            found.add(message, locations=[(file, None)])
    for file, context, names in NAMED:
        for name in names:
            found.add(name, locations=[(file, None)], context=context)
    return tuple(message for message in found if message.id)


def read(code: str) -> Catalog:
    if not catalogues.path_of(code).exists():
        return Catalog(code)
    with catalogues.path_of(code).open("rb") as file:
        return read_po(file, code, abort_invalid=True)


def updated(code: str) -> Catalog:
    """The source's messages, with the translations that the language's file has for them."""
    old = read(code)
    new = Catalog(code, header_comment=HEADER.format(name=old.locale.english_name), fuzzy=False)
    for message in template():
        blank = ("",) * new.num_plurals if message.pluralizable else ""
        kept = old.get(message.id, message.context)
        entry = new[message.id] = message.clone()
        entry.flags.clear()  # `faults` checks the placeholders, and "5% more" is not one
        entry.string = kept.string if kept and kept.id == message.id else blank
        entry.user_comments = kept.user_comments if kept else []
    return new


def write(catalogue: Catalog) -> None:
    """With only the headers that gettext needs, so that nothing changes unless a message does."""
    body = io.BytesIO()
    write_po(body, catalogue, width=100, omit_header=True)
    needed = ("Language", "Plural-Forms", "Content-Type")
    headers = [f'"{name}: {value}\\n"' for name, value in catalogue.mime_headers if name in needed]
    head = "\n".join([catalogue.header_comment, 'msgid ""', 'msgstr ""', *headers, "", ""])
    path = catalogues.path_of(str(catalogue.locale))
    path.write_bytes(head.encode() + body.getvalue().rstrip() + b"\n")


def placeholders(text: str) -> set[str]:
    """Such as `{n:,}`. Raises `ValueError` for a brace without its partner."""
    parts = string.Formatter().parse(text)
    return {f"{name}!{cast}:{spec}" for _text, name, spec, cast in parts if name is not None}


def fault(message: Message, plurals: int) -> str:
    """What is wrong with a translation, if anything."""
    forms = message.string if message.pluralizable else (message.string,)
    english = message.id if message.pluralizable else (message.id,)
    if not all(forms):
        return "it is not translated"
    if message.pluralizable and len(forms) != plurals:
        return f"it needs {plurals} plural forms"
    # Any form may have the count, as Russian's singular must. It may go only where English's does.
    most, least = placeholders(english[-1]), set.intersection(*map(placeholders, english))
    try:
        found = [placeholders(form) for form in forms]
    except ValueError as error:
        return str(error)
    if found[-1] != most or not all(least <= each <= most for each in found):
        return f"its placeholders should be {' '.join(re.findall(r'{.*?}', english[-1])) or 'none'}"
    return ""


def faults(catalogue: Catalog) -> list[str]:
    found = ((each, fault(each, catalogue.num_plurals)) for each in catalogue if each.id)
    return [f"{catalogue.locale}: {message.id!r}: {why}" for message, why in found if why]


def main(codes: list[str]) -> int:
    troubles = []
    for code in codes or i18n.languages()[1:]:
        write(catalogue := updated(code))
        troubles += faults(catalogue)
    print(*troubles, f"{len(template()):,} messages, {len(troubles):,} to see to", sep="\n")
    return bool(troubles)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
