"""Results as one HTML page that needs no network and runs no script."""

from __future__ import annotations

import base64
import json
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from crab_env.diagnosis import Review
from crab_env.diagnosis.ledger import STAFFED
from crab_env.kit.errors import one_line
from crab_env.scenarios.loading import scenario_table
from crab_env.scenarios.tracks import TRACKS
from crab_env.sim.achievements import ACHIEVEMENTS
from crab_training import worlds
from crab_training.benchmark import diagnoses, diagnosis_plots, plots, tables
from crab_training.benchmark.results import PLOTTED_WORLDS, Results
from crab_training.text_tables import TextTable, percent

PAGE = Path(__file__).with_name("report.html")
LOSS_TITLES = {
    "layout": "Long walks between buildings",
    "rest": "Too little rest, or at the wrong hours",
    "hoarding": "Credits left unspent",
    "reserve": "Ingots kept in reserve",
    "overclock": "Overclock left unspent",
    **{name: f"Too few {role.title.lower()}s" for name, role in STAFFED.items()},
}


def report(results: Results) -> bytes:
    reviews = diagnoses.reviews_of(results)
    games = {agent: list(by_seed.values()) for agent, by_seed in reviews.items()}
    with plots.style():
        earnings, spread = plots.earnings(results), plots.spread(results)
        build_orders = [
            (one_line(agent), plots.build_order(results.plotted[agent])) for agent in games
        ]
        income = diagnosis_plots.income(games)
        lines = [
            (one_line(agent), diagnosis_plots.time_by_role(own), diagnosis_plots.over_time(own))
            for agent, own in games.items()
        ]
    scenario = scenario_table(results.scenario, TRACKS[results.track].usual)
    jinja = Environment(autoescape=True, undefined=StrictUndefined, keep_trailing_newline=True)
    jinja.filters["base64"] = lambda data: base64.b64encode(data).decode()
    page = jinja.from_string(PAGE.read_text("utf-8")).render(
        worlds=tables.worlds_of(results),
        scenario=f"the scenario {json.dumps(scenario)}" if scenario else "a new game",
        leaderboard=tables.leaderboard(results, wide=True),
        remarks=tables.remarks(results),
        losses=_losses(results.baseline.agent, reviews),
        income=income,
        lines=lines,
        earnings=earnings,
        spread=spread,
        ranks=tables.ranks(results),
        build_orders=build_orders,
        achievements=_achievements(results),
        plotted=worlds.describe(results.seeds[:PLOTTED_WORLDS]),
        reviewed=worlds.describe(results.seeds[: diagnoses.REVIEWED_WORLDS]),
        rules=TRACKS[results.track].rules.version,
    )
    return page.encode()


def _losses(baseline: str, reviews: dict[str, dict[int, Review]]) -> TextTable:
    rows = []
    for agent, own in reviews.items():
        par = {} if agent == baseline else reviews.get(baseline, {})
        cells = [
            [LOSS_TITLES[loss.cause], f"{loss.minutes:.1f}"]
            + ([f"{loss.baseline:.1f}", f"{loss.more:+.1f}"] if par else ["-", "-"])
            for loss in diagnoses.largest_losses(own, par)
        ]
        for number, row in enumerate(cells or [["None worth telling", "-", "-", "-"]]):
            rows.append(["" if number else one_line(agent), *row])
    return TextTable(
        f"The largest losses, against {one_line(baseline)}",
        ["Agent", "Cause", "Minutes lost", "The baseline's", "Difference"],
        rows,
        "Minutes a game that mending one habit would have saved, by the coach's model of the line."
        " They overlap, so they do not add up.",
    )


def _achievements(results: Results) -> TextTable:
    rows = [
        [mark.title, *(percent(share) if share else "-" for share in shares)]
        for mark in ACHIEVEMENTS
        if any(shares := [row.achievements.get(mark.name, 0) for row in results.standings])
    ]
    header = ["Achievement", *(one_line(row.agent) for row in results.standings)]
    return TextTable("Achievements", header, rows, "The share of games in which each was won.")
