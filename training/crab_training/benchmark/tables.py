"""Results in words and cells, which the terminal, Markdown and the report all show."""

from __future__ import annotations

import math

from crab_env.kit.errors import one_line
from crab_env.scenarios.tracks import WINNABLE
from crab_env.sim import Goal
from crab_env.sim.money.bank import RANKS
from crab_training import text_tables, worlds
from crab_training.benchmark.results import Results
from crab_training.benchmark.statistics import RankTime, Standing
from crab_training.intervals import IntervalEstimate
from crab_training.text_tables import TextTable, percent


def goal_name(results: Results) -> str:
    goal, sites = results.scenario.goal, results.scenario.sites
    if sites > 1:
        return f"the end of {sites} dig sites"
    return "Crab Tycoon" if goal == Goal() else f"{goal.stat} = {goal.threshold:,.10g}"


def worlds_of(results: Results) -> str:
    """Such as "200 test worlds (seeds 0 to 199) of the seas track, unseen seas"."""
    track = "" if results.track == "classic" else f" of the {results.track} track"
    seas = f", {results.scenario.seas} seas" if results.scenario.seas else ""
    return worlds.describe(results.seeds) + track + seas


def _scores(results: Results) -> TextTable:
    rows = [
        [
            one_line(row.agent),
            _estimate(row.score),
            f"{sum(row.achievements.values()):.1f}",
            str(len(row.achievements)),
        ]
        for row in results.standings
        if row.score
    ]
    return TextTable(
        f"Achievements in {results.limit:g} minutes on {worlds_of(results)}",
        ["Agent", "Score", "In a game", "In any game"],
        rows,
        f"The score is Crafter's, in percent, over the {len(WINNABLE)} that can be won."
        + (" Brackets hold 95% bootstrap intervals." if len(results.seeds) > 1 else ""),
    )


def leaderboard(results: Results, wide: bool = False) -> TextTable:
    """Only a `wide` one gives the way that losers made on the classic track."""
    if results.track == "achievements":
        return _scores(results)
    losers = any(row.win_rate < 1 for row in results.standings)
    way_made = losers and (wide or results.track != "classic")
    baseline = one_line(results.baseline.agent)
    rows = [
        [
            one_line(row.agent),
            percent(row.win_rate),
            _estimate(row.mean),
            _estimate(row.interquartile_mean),
            *(
                ["-", "-"]
                if row.agent == results.baseline.agent or math.isnan(row.ahead)
                else [_estimate(row.difference, "+"), percent(row.ahead)]
            ),
            *([percent(row.way_made)] if way_made else []),
        ]
        for row in results.standings
    ]
    intervals = " Brackets hold 95% bootstrap intervals." if len(results.seeds) > 1 else ""
    par = results.baseline.mean.value
    ahead = f" Ahead is the share of worlds won sooner than {baseline}, whose mean is {par:.2f}."
    return TextTable(
        f"Minutes to {goal_name(results)} on {worlds_of(results)}",
        ["Agent", "Won", "Mean", "Interquartile mean", f"Against {baseline}", "Ahead"]
        + (["Way made"] if way_made else []),
        rows,
        f"A loss counts as {results.limit:g} minutes.{intervals}"
        + (ahead if results.baseline.games else ""),
    )


def ranks(results: Results) -> TextTable:
    """Or an expedition's sites, since each has ranks of its own."""
    sites = results.scenario.sites
    titles = [f"Site {n + 1}" for n in range(sites)] if sites > 1 else [r.title for r in RANKS[1:]]
    rows = [
        [
            one_line(row.agent),
            *map(_rank_time, _milestones(row, sites)),
            f"{sum(row.achievements.values()):.1f}",
            f"{row.step_seconds} s" + (", forks" if row.forked else ""),
        ]
        for row in results.standings
    ]
    partly = any(
        time.reached < 1 for row in results.standings for time in [*row.ranks.values(), *row.sites]
    )
    return TextTable(
        "Minutes to the end of each site" if sites > 1 else "Minutes to each rank",
        ["Agent", *titles, "Achievements", "Step"],
        rows,
        "A percentage is the share of games that got there; the time is theirs." if partly else "",
    )


def _milestones(row: Standing, sites: int) -> list[RankTime | None]:
    if sites > 1:
        return [*row.sites, *[None] * (sites - len(row.sites))]
    return [row.ranks.get(rank.name) for rank in RANKS[1:]]


def remarks(results: Results) -> list[str]:
    """Unplayed games, why games were forfeited, and who asked for verbs that were masked."""
    causes = text_tables.forfeits(
        (game.agent, game.error, game.seed) for game in results.episodes if game.error
    )
    refusals = [
        f"{row.agent} chose {row.refused:.1f} verbs a game that were masked; each was a wait."
        for row in results.standings
        if row.refused and not row.turns
    ]
    refusals += [
        f"{row.agent} took {row.turns:.0f} turns and {row.characters:,.0f} characters a game, "
        f"with {row.refused:.1f} orders refused."
        for row in results.standings
        if row.turns
    ]
    causes += [
        f"{game.agent} could not answer on seed {game.seed}, which is not scored: {game.cause}"
        for game in results.unscored[: text_tables.MOST_CAUSES]
    ]
    played = ", ".join(f"{row.agent} {row.games:,}" for row in results.standings)
    unfinished = [f"Stopped early, with {results.unplayed:,} games unplayed. Finished: {played}."]
    return [one_line(line) for line in (unfinished if results.unplayed else []) + causes + refusals]


def _estimate(estimate: IntervalEstimate, sign: str = "") -> str:
    value = f"{estimate.value:{sign}.2f}"
    if estimate.interval is None:
        return value
    low, high = estimate.interval
    return f"{value} [{low:{sign}.2f},{high:{sign}.2f}]"


def _rank_time(time: RankTime | None) -> str:
    if time is None:
        return "-"
    return f"{time.minutes:.1f}" + (f" ({percent(time.reached)})" if time.reached < 1 else "")


def show(results: Results) -> None:
    text_tables.show([leaderboard(results), ranks(results)], remarks(results))


def markdown(results: Results) -> str:
    return text_tables.markdown([leaderboard(results), ranks(results)], remarks(results))
