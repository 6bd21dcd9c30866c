"""Running a benchmark, and its results as JSON and CSV."""

from __future__ import annotations

import csv
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import msgspec

from crab_agents import apart, load_agent
from crab_env import BadInputError
from crab_env.episode import EpisodeConfig
from crab_env.kit import checks
from crab_env.scenarios.loading import MOST_SEED, ScenarioSource, scenario_table
from crab_env.scenarios.tracks import TRACKS
from crab_env.sim import Scenario
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.sim.money.bank import RANKS
from crab_training.benchmark.statistics import Standing, standing
from crab_training.games import Outcome, Played, play_all
from crab_training.jobs import Workers

FORMAT_VERSION = 1
MOST_AGENTS = 20
MOST_WORLDS = 10_000
PLOTTED_WORLDS = 200  # whole games are kept for the plots from the first worlds only

Kept = TypeVar("Kept")


class Benchmark:
    """Making one checks everything, so that a slip of the finger is caught before any game."""

    def __init__(
        self,
        agents: Sequence[str],
        seeds: range,
        scenario: ScenarioSource = None,
        baseline: str = "advisor",
        *,
        track: str = "classic",
        seas: str | None = None,
    ) -> None:
        self.agents = list(dict.fromkeys(agents))
        checks.whole(len(self.agents), 1, MOST_AGENTS, "the number of agents")
        checks.whole(len(seeds), 1, MOST_WORLDS, "the number of worlds")
        checks.whole(min(seeds), 0, MOST_SEED, "the first seed")
        checks.whole(max(seeds), 0, MOST_SEED, "the last seed")
        if seeds.step != 1:
            raise BadInputError("the seeds must count up in ones")
        self.seeds = seeds
        self.config = EpisodeConfig.of(scenario, track=track, seas=seas)
        self.baseline = baseline
        self.players = list(dict.fromkeys([*agents, baseline]))
        for name in self.players:
            apart.check_loads(name, partial(load_agent, track=track))
        apart.dismiss()

    @property
    def games(self) -> int:
        return len(self.players) * len(self.seeds)

    def run(self, on: Workers = map, after_game: Callable[[Played], None] | None = None) -> Results:
        """`after_game` also sees the baseline's games, which are played even if it is not named."""
        sheet = Scoresheet(self)
        sheet.play(on, after_game)
        return sheet.results()


class Scoresheet:
    """A benchmark's finished games, which give results however the playing of them ended."""

    def __init__(self, benchmark: Benchmark) -> None:
        self._benchmark = benchmark
        self._outcomes: dict[str, dict[int, Outcome]] = {name: {} for name in benchmark.players}
        self._plotted: dict[str, dict[int, Played]] = {name: {} for name in benchmark.players}

    def play(self, on: Workers, after_game: Callable[[Played], None] | None = None) -> None:
        def keep(played: Played) -> None:
            name, seed = played.outcome.agent, played.outcome.seed
            plotted = self._plotted[name]
            plotted[seed] = played
            if len(plotted) > PLOTTED_WORLDS:
                del plotted[max(plotted)]
            self._outcomes[name][seed] = played.outcome
            if after_game:
                after_game(played)

        benchmark = self._benchmark
        play_all(benchmark.players, benchmark.seeds, benchmark.config, on, keep)

    def always_forfeited(self) -> list[str]:
        """The agents, the baseline among them, that saw none of their games through."""
        return [
            name
            for name, games in self._outcomes.items()
            if games and all(game.error for game in games.values())
        ]

    def results(self) -> Results:
        benchmark = self._benchmark
        outcomes = {name: _by_seed(games) for name, games in self._outcomes.items()}
        baseline = outcomes[benchmark.baseline]
        track = benchmark.config.track.name
        rows = [standing(name, outcomes[name], baseline, track) for name in benchmark.agents]
        return Results(
            seeds=benchmark.seeds,
            scenario=benchmark.config.scenario,
            limit=benchmark.config.limit / TICKS_PER_MINUTE,
            baseline=standing(benchmark.baseline, baseline, baseline, track),
            standings=sorted((row for row in rows if row.games), key=lambda row: row.place),
            episodes=[outcome for name in benchmark.agents for outcome in outcomes[name]],
            plotted={name: _by_seed(games) for name, games in self._plotted.items()},
            unplayed=benchmark.games - sum(map(len, outcomes.values())),
            track=track,
        )


def _by_seed(games: dict[int, Kept]) -> list[Kept]:
    return [games[seed] for seed in sorted(games)]


@dataclass(frozen=True)
class Results:
    seeds: range
    scenario: Scenario
    limit: float  # minutes
    baseline: Standing
    standings: list[Standing]  # the best first
    episodes: list[Outcome]
    plotted: dict[str, list[Played]]
    unplayed: int = 0  # games, if the run was stopped early
    track: str = "classic"

    def to_json(self) -> bytes:
        document = {
            "version": FORMAT_VERSION,
            "rules": TRACKS[self.track].rules.version,
            "track": self.track,
            "first_seed": self.seeds.start,
            "seeds": len(self.seeds),
            "scenario": scenario_table(self.scenario),
            "limit_minutes": self.limit,
            "baseline": {"agent": self.baseline.agent, "mean": self.baseline.mean},
            "standings": self.standings,
            "episodes": self.episodes,
        }
        if self.unplayed:
            document["unplayed"] = self.unplayed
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
    way_made, sites = row.pop("way_made"), row.pop("site_minutes")
    row["achievements"] = " ".join(outcome.achievements)
    row |= {f"{rank.name}_minutes": reached.get(rank.name) for rank in RANKS[1:]}
    row |= {"way_made": way_made, "site_minutes": " ".join(map(str, sites))}
    return {column: _not_a_formula(value) for column, value in row.items()}


def _not_a_formula(value: object) -> object:
    """A spreadsheet would run a cell that starts like one."""
    risky = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if risky else value
