"""Results as one HTML page that needs no network and runs no script."""

from __future__ import annotations

import base64
import json
from html import escape
from pathlib import Path
from string import Template

from crab_env.kit.errors import one_line
from crab_env.scenarios.loading import scenario_table
from crab_env.sim import RULES_VERSION
from crab_env.sim.achievements import ACHIEVEMENTS
from crab_training import worlds
from crab_training.benchmark import plots, tables
from crab_training.benchmark.results import PLOTTED_WORLDS, Results
from crab_training.benchmark.tables import TextTable

PAGE = Path(__file__).with_name("report.html")


def report(results: Results) -> bytes:
    with plots.style():
        earnings = _image(plots.earnings(results), "Credits earned over time, by agent")
        spread = _image(plots.spread(results), "Each world's time, by agent")
        build_orders = "".join(_build_order(results, row.agent) for row in results.standings)
    scenario = scenario_table(results.scenario)
    remarks = [f'<p class="remark">{escape(line)}</p>' for line in tables.remarks(results)]
    page = Template(PAGE.read_text("utf-8")).substitute(
        worlds=escape(worlds.describe(results.seeds)),
        scenario=escape(f"the scenario {json.dumps(scenario)}" if scenario else "a new game"),
        leaderboard=_html_table(tables.leaderboard(results)),
        remarks="".join(remarks),
        earnings=earnings,
        spread=spread,
        ranks=_html_table(tables.ranks(results)),
        build_orders=build_orders,
        achievements=_html_table(_achievements(results)),
        plotted=escape(worlds.describe(results.seeds[:PLOTTED_WORLDS])),
        rules=RULES_VERSION,
    )
    return page.encode()


def _achievements(results: Results) -> TextTable:
    rows = [
        [mark.title, *(tables.percent(share) if share else "-" for share in shares)]
        for mark in ACHIEVEMENTS
        if any(shares := [row.achievements.get(mark.name, 0) for row in results.standings])
    ]
    header = ["Achievement", *(one_line(row.agent) for row in results.standings)]
    return TextTable("Achievements", header, rows, "The share of games in which each was won.")


def _build_order(results: Results, agent: str) -> str:
    svg = plots.build_order(results.plotted[agent])
    plot = _image(svg, "When each purchase is made") if svg else "<p>Nothing, in most games.</p>"
    return f"<div><h3>{escape(one_line(agent))}</h3>{plot}</div>"


def _image(svg: bytes, description: str) -> str:
    source = f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}"
    return f'<img alt="{escape(description)}" src="{source}">'


def _html_table(sheet: TextTable) -> str:
    header = "".join(f"<th>{escape(title)}</th>" for title in sheet.header)
    rows = "".join(
        f"<tr><th>{escape(name)}</th>{''.join(map(_figure, figures))}</tr>"
        for name, *figures in sheet.rows
    )
    return (
        f"<h2>{escape(sheet.title)}</h2>"
        f'<div class="sheet"><table><thead><tr>{header}</tr></thead><tbody>{rows}</tbody></table>'
        f'</div><p class="note">{escape(sheet.note)}</p>'
    )


def _figure(cell: str) -> str:
    """An interval or a share in brackets is set smaller than its figure."""
    figure, space, aside = escape(cell).partition(" ")
    if not aside.startswith(("[", "(")):
        return f"<td>{escape(cell)}</td>"
    return f"<td>{figure}{space}<small>{aside.replace(',', ', ')}</small></td>"
