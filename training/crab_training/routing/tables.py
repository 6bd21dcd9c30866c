"""The results of duels, in words and cells."""

from __future__ import annotations

from crab_env.kit.errors import one_line
from crab_training import text_tables, worlds
from crab_training.intervals import IntervalEstimate
from crab_training.routing.benchmark import DuelResults
from crab_training.text_tables import TextTable, percent


def sheets(results: DuelResults) -> list[TextTable]:
    return [_standings(results), *([_ratings(results)] if results.ratings else [])]


def _standings(results: DuelResults) -> TextTable:
    rows = [
        [
            one_line(row.agent) + " (forks)" * row.forked,
            one_line(row.against),
            _share(row.win_rate),
            *("-" if share is None else percent(share) for share in row.win_rate_by_seat),
            percent(row.draw_rate),
            f"{row.score:.0f} to {row.against_score:.0f}",
        ]
        for row in results.standings
    ]
    map = results.map if isinstance(results.map, str) else one_line(results.map.name)
    return TextTable(
        f"Duels on {worlds.describe(results.seeds)} of the map {map}, each from both seats",
        ["Agent", "Against", "Won", "In seat 0", "In seat 1", "Drawn", "Mean points"],
        rows,
        "Brackets hold 95% bootstrap intervals." if len(results.seeds) > 1 else "",
    )


def _share(share: IntervalEstimate) -> str:
    if share.interval is None:
        return f"{share.value:.1%}"
    low, high = share.interval
    return f"{share.value:.1%} [{100 * low:.1f},{100 * high:.1f}]"


def _ratings(results: DuelResults) -> TextTable:
    return TextTable(
        "Ratings",
        ["Agent", "Rating", "Sigma"],
        [[one_line(row.agent), f"{row.mu:.1f}", f"{row.sigma:.1f}"] for row in results.ratings],
        "OpenSkill's, from these duels alone. Everyone starts at 25.",
    )


def remarks(results: DuelResults) -> list[str]:
    """Unplayed duels, why any were forfeited, and who asked for actions that were masked."""
    stopped = [f"Stopped early, with {results.unplayed:,} duels unplayed."] * bool(results.unplayed)
    causes = text_tables.forfeits(
        (duel.forfeited_by, duel.error, duel.seed)
        for duel in results.episodes
        if duel.forfeited_by and duel.error
    )
    refusals = [
        f"{row.agent} chose {row.refused:.1f} actions a duel that were masked; each was a wait."
        for row in results.standings
        if row.refused
    ]
    return [one_line(line) for line in stopped + causes + refusals]
