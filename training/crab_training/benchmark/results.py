"""Running a benchmark, and its results as JSON and CSV."""

from __future__ import annotations

import csv
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import msgspec

from crab_agents import load_agent
from crab_env import BadInputError
from crab_env.episode import EpisodeConfig
from crab_env.kit import checks
from crab_env.scenarios.loading import MOST_SEED, ScenarioSource, scenario_table
from crab_env.sim import RULES_VERSION, Scenario
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.sim.money.bank import RANKS
from crab_training.benchmark.statistics import Standing, standing
from crab_training.games import Outcome, Played, play_all
from crab_training.jobs import Workers

FORMAT_VERSION = 1
MOST_AGENTS = 20
MOST_WORLDS = 10_000
PLOTTED_WORLDS = 200  # whole games are kept for the plots from the first worlds only


class Benchmark:
    """Making one checks everything, so that a slip of the finger is caught before any game."""

    def __init__(
        self,
        agents: Sequence[str],
        seeds: range,
        scenario: ScenarioSource = None,
        baseline: str = "advisor",
    ) -> None:
        self.agents = list(dict.fromkeys(agents))
        checks.whole(len(self.agents), 1, MOST_AGENTS, "the number of agents")
        checks.whole(len(seeds), 1, MOST_WORLDS, "the number of worlds")
        checks.whole(min(seeds), 0, MOST_SEED, "the first seed")
        checks.whole(max(seeds), 0, MOST_SEED, "the last seed")
        if seeds.step != 1:
            raise BadInputError("the seeds must count up in ones")
        self.seeds = seeds
        self.config = EpisodeConfig.of(scenario)
        self.baseline = baseline
        self.players = list(dict.fromkeys([*agents, baseline]))
        for name in self.players:
            load_agent(name)

    @property
    def games(self) -> int:
        return len(self.players) * len(self.seeds)

    def run(self, on: Workers = map, after_game: Callable[[Played], None] | None = None) -> Results:
        """`after_game` also sees the baseline's games, which are played even if it is not named."""
        outcomes: dict[str, list[Outcome]] = {name: [] for name in self.players}
        plotted: dict[str, list[Played]] = {name: [] for name in self.players}
        for played in play_all(self.players, self.seeds, self.config.scenario, on):
            name = played.outcome.agent
            outcomes[name].append(played.outcome)
            if len(plotted[name]) < PLOTTED_WORLDS:
                plotted[name].append(played)
            if after_game:
                after_game(played)
        standings = [standing(outcomes[name], outcomes[self.baseline]) for name in self.agents]
        return Results(
            seeds=self.seeds,
            scenario=self.config.scenario,
            limit=self.config.limit / TICKS_PER_MINUTE,
            baseline=standing(outcomes[self.baseline], outcomes[self.baseline]),
            standings=sorted(standings, key=lambda row: (row.mean.value, -row.earned)),
            episodes=[outcome for name in self.agents for outcome in outcomes[name]],
            plotted=plotted,
        )


@dataclass(frozen=True)
class Results:
    seeds: range
    scenario: Scenario
    limit: float  # minutes
    baseline: Standing
    standings: list[Standing]  # the best first
    episodes: list[Outcome]
    plotted: dict[str, list[Played]]

    def to_json(self) -> bytes:
        document = {
            "version": FORMAT_VERSION,
            "rules": RULES_VERSION,
            "first_seed": self.seeds.start,
            "seeds": len(self.seeds),
            "scenario": scenario_table(self.scenario),
            "limit_minutes": self.limit,
            "baseline": {"agent": self.baseline.agent, "mean": self.baseline.mean},
            "standings": self.standings,
            "episodes": self.episodes,
        }
        return msgspec.json.format(msgspec.json.encode(document)) + b"\n"

    def to_csv(self) -> bytes:
        """A row for each game."""
        rows = [_csv_row(outcome) for outcome in self.episodes]
        text = io.StringIO()
        writer = csv.DictWriter(text, rows[0])
        writer.writeheader()
        writer.writerows(rows)
        return text.getvalue().encode()


def _csv_row(outcome: Outcome) -> dict[str, object]:
    row = msgspec.structs.asdict(outcome)
    reached = row.pop("rank_minutes")
    row["achievements"] = " ".join(outcome.achievements)
    row |= {f"{rank.name}_minutes": reached.get(rank.name) for rank in RANKS[1:]}
    return {column: _not_a_formula(value) for column, value in row.items()}


def _not_a_formula(value: object) -> object:
    """A spreadsheet would run a cell that starts like one."""
    risky = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if risky else value
