"""A benchmark's tables for a terminal, in Markdown and as CSV. This module knows no game."""

from __future__ import annotations

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

MOST_CAUSES = 10  # of forfeits, that are spelt out
ROOMY_COLUMNS = 110  # a narrower terminal gets two lines a row
PIPE_COLUMNS = 1000  # so that nothing wraps in a file


class TextTable(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]
    note: str


def forfeits(forfeited: Iterable[tuple[str, str, int]]) -> list[str]:
    """A line for each cause, from the agent, the cause and the seed of each forfeit."""
    seeds = defaultdict(list)
    for agent, cause, seed in forfeited:
        seeds[agent, cause].append(seed)
    seen: defaultdict[str, int] = defaultdict(int)
    causes = []
    for (agent, cause), lost in seeds.items():
        seen[agent] += 1
        games = f"seed {lost[0]}" if len(lost) == 1 else f"{len(lost)} games, from seed {lost[0]}"
        if seen[agent] <= MOST_CAUSES:
            causes.append(f"{agent} forfeited {games}: {cause}")
        elif seen[agent] == MOST_CAUSES + 1:
            causes.append(f"{agent} forfeited more; --json and --csv give every cause.")
    return causes


def percent(share: float) -> str:
    """Never rounded to all or none."""
    return f"{share if share in (0, 1) else min(max(share, 0.01), 0.99):.0%}"


def show(sheets: Sequence[TextTable], remarks: Sequence[str]) -> None:
    console = Console()
    if not console.is_terminal:
        console.width = PIPE_COLUMNS
    for sheet in sheets:
        console.print(Text(sheet.title, "bold"))
        console.print(_terminal_table(sheet, narrow=console.width < ROOMY_COLUMNS))
        console.print(Text(sheet.note + "\n" if sheet.note else "", "dim"))
    for line in remarks:
        console.print(Text(line, "red"))


def _terminal_table(sheet: TextTable, narrow: bool) -> Table:
    gap = "\n" if narrow else " "
    columns = [
        Column(
            Text(title.replace(" ", gap)), justify="right" if number else "left", overflow="fold"
        )
        for number, title in enumerate(sheet.header)
    ]
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 0))
    for name, *figures in sheet.rows:
        cells = [Text(re.sub(r" (?=[\[(])", gap, figure)) for figure in figures]
        for cell in cells:
            cell.highlight_regex(r"[\[(].*", "dim")
        table.add_row(Text(name), *cells)
    return table


def markdown(sheets: Sequence[TextTable], remarks: Sequence[str]) -> str:
    blocks = []
    for sheet in sheets:
        header, *rows = (
            "| " + " | ".join(map(_literal, row)) + " |" for row in [sheet.header, *sheet.rows]
        )
        rule = "|---" + "|--:" * (len(sheet.header) - 1) + "|"
        blocks += [f"**{sheet.title}**", "\n".join([header, rule, *rows]), _literal(sheet.note)]
    return "\n\n".join(filter(None, [*blocks, *map(_literal, remarks)]))


def _literal(text: str) -> str:
    """Escapes what Markdown would act on. Brackets alone, and `_` within a word, are harmless."""
    return re.sub(r"[\\|*`<&~]|(?<=\])\(|\b_|_\b", r"\\\g<0>", text)


def to_csv(rows: Sequence[Mapping[str, object]]) -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0])
    writer.writeheader()
    writer.writerows({name: _not_a_formula(cell) for name, cell in row.items()} for row in rows)
    return text.getvalue().encode()


def _not_a_formula(value: object) -> object:
    """A spreadsheet would run a cell that starts like one."""
    risky = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if risky else value
