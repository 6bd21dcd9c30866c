"""Results as one HTML page that needs no network and runs no script."""

from __future__ import annotations

import base64
import json
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from crab_env.kit.errors import one_line
from crab_env.scenarios.loading import scenario_table
from crab_env.scenarios.tracks import TRACKS
from crab_env.sim.achievements import ACHIEVEMENTS
from crab_training import worlds
from crab_training.benchmark import plots, tables
from crab_training.benchmark.results import PLOTTED_WORLDS, Results
from crab_training.text_tables import TextTable, percent

PAGE = Path(__file__).with_name("report.html")


def report(results: Results) -> bytes:
    with plots.style():
        earnings, spread = plots.earnings(results), plots.spread(results)
        build_orders = [
            (one_line(row.agent), plots.build_order(results.plotted[row.agent]))
            for row in results.standings
        ]
    scenario = scenario_table(results.scenario, TRACKS[results.track].usual)
    jinja = Environment(autoescape=True, undefined=StrictUndefined, keep_trailing_newline=True)
    jinja.filters["base64"] = lambda data: base64.b64encode(data).decode()
    page = jinja.from_string(PAGE.read_text("utf-8")).render(
        worlds=tables.worlds_of(results),
        scenario=f"the scenario {json.dumps(scenario)}" if scenario else "a new game",
        leaderboard=tables.leaderboard(results),
        remarks=tables.remarks(results),
        earnings=earnings,
        spread=spread,
        ranks=tables.ranks(results),
        build_orders=build_orders,
        achievements=_achievements(results),
        plotted=worlds.describe(results.seeds[:PLOTTED_WORLDS]),
        rules=TRACKS[results.track].rules.version,
    )
    return page.encode()


def _achievements(results: Results) -> TextTable:
    rows = [
        [mark.title, *(percent(share) if share else "-" for share in shares)]
        for mark in ACHIEVEMENTS
        if any(shares := [row.achievements.get(mark.name, 0) for row in results.standings])
    ]
    header = ["Achievement", *(one_line(row.agent) for row in results.standings)]
    return TextTable("Achievements", header, rows, "The share of games in which each was won.")
