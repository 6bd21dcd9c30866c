"""Running a benchmark, and its results as JSON and CSV."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

import msgspec

from crab_agents import apart
from crab_agents.registry import InMemory, Source, anchored
from crab_env import BadInputError
from crab_env.episode import EpisodeConfig
from crab_env.kit import checks
from crab_env.kit.errors import quoted
from crab_env.scenarios.loading import ScenarioSource, scenario_table
from crab_env.scenarios.tracks import TRACKS
from crab_env.sim import Scenario
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.sim.money.bank import RANKS
from crab_training import text_tables, worlds
from crab_training.benchmark.statistics import Standing, standing
from crab_training.games import Entrant, Unscored, checked, play_all
from crab_training.jobs import Workers
from crab_training.outcomes import Evidence, Outcome, Played

FORMAT_VERSION = 1
MOST_AGENTS = 20
THINK_SECONDS = 0.1, 86_400  # the least and the most
MOST_UNSCORED = 3  # games in a row, before a run is given up
PLOTTED_WORLDS = 200  # whole games are kept for the plots from the first worlds only

Kept = TypeVar("Kept")


class Benchmark:
    """Making one checks everything, so that a slip of the finger is caught before any game."""

    def __init__(
        self,
        agents: Sequence[str] | Mapping[str, object],
        seeds: range,
        scenario: ScenarioSource = None,
        baseline: str = "advisor",
        *,
        track: str = "classic",
        seas: str | None = None,
        think_seconds: float | None = None,
        sealed: bool = False,
    ) -> None:
        """`agents` may map names to agents that are in memory. If `sealed`, the worlds are as many
        secret ones as there are `seeds`.
        """
        self.agents = list(dict.fromkeys(agents))
        checks.whole(len(self.agents), 1, MOST_AGENTS, "the number of agents")
        worlds.checked(seeds)
        if think_seconds is not None:
            checks.number(think_seconds, *THINK_SECONDS, "think_seconds")
        self.sealed = sealed
        self.seeds = worlds.secret(len(seeds)) if sealed else seeds
        self.config = EpisodeConfig.of(scenario, track=track, seas=seas)
        self.baseline = baseline
        self.players = list(dict.fromkeys([*agents, baseline]))
        self.entrants = []
        try:
            for name in self.players:
                found = agents.get(name, name) if isinstance(agents, Mapping) else name
                entrant = Entrant(name, _source(name, found), think_seconds, sealed)
                self.entrants.append(checked(entrant, self.config.track.name))
        finally:
            apart.dismiss()

    @property
    def games(self) -> int:
        return len(self.players) * len(self.seeds)

    def run(self, on: Workers = map, after_game: Callable[[Played], None] | None = None) -> Results:
        """`after_game` also sees the baseline's games, which are played even if it is not named."""
        sheet = Scoresheet(self)
        sheet.play(on, after_game)
        return sheet.results()


def _source(name: object, found: object) -> Source:
    if not isinstance(name, str):
        raise BadInputError(
            f'name an agent that is in memory, as {{"mine": agent}}: {quoted(name)}'
        )
    is_named = isinstance(found, str | os.PathLike)
    return anchored(str(found)) if is_named else InMemory(name, found)


class _GivingUpError(Exception):
    """Ends a run whose agents cannot answer."""


class Scoresheet:
    """A benchmark's finished games, which give results however the playing of them ended."""

    def __init__(self, benchmark: Benchmark) -> None:
        self._benchmark = benchmark
        self._outcomes: dict[str, dict[int, Outcome]] = {name: {} for name in benchmark.players}
        self._plotted: dict[str, dict[int, Played]] = {name: {} for name in benchmark.players}
        self._evidence: dict[tuple[str, int], Evidence] = {}
        self.unscored: list[Unscored] = []

    def add(self, played: Played) -> None:
        name, seed = played.outcome.agent, played.outcome.seed
        plotted = self._plotted[name]
        plotted[seed] = played
        if len(plotted) > PLOTTED_WORLDS:
            del plotted[max(plotted)]
        self._outcomes[name][seed] = played.outcome
        self._evidence[name, seed] = played.evidence

    def play(self, on: Workers, after_game: Callable[[Played], None] | None = None) -> None:
        """The games that it does not have yet."""
        in_a_row = 0

        def keep(game: Played | Unscored) -> None:
            nonlocal in_a_row
            if isinstance(game, Unscored):
                self.unscored.append(game)
                if (in_a_row := in_a_row + 1) == MOST_UNSCORED:
                    raise _GivingUpError
                return
            in_a_row = 0
            self.add(game)
            if after_game:
                after_game(game)

        benchmark = self._benchmark
        games = [
            (
                entrant,
                [seed for seed in benchmark.seeds if seed not in self._outcomes[entrant.name]],
            )
            for entrant in benchmark.entrants
        ]
        with suppress(_GivingUpError):
            play_all(games, benchmark.config, on, keep)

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
            sealed=benchmark.sealed,
            baseline_episodes=[] if benchmark.baseline in benchmark.agents else baseline,
            evidence=self._evidence,
            unscored=self.unscored,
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
    sealed: bool = False
    baseline_episodes: list[Outcome] = field(default_factory=list)  # unless it was named
    evidence: dict[tuple[str, int], Evidence] = field(default_factory=dict)  # by agent and seed
    unscored: list[Unscored] = field(default_factory=list)  # among the unplayed

    @property
    def plotted_agents(self) -> list[str]:
        """The best first, and the baseline even if it was not named."""
        rows = [*self.standings, self.baseline]
        return list(dict.fromkeys(row.agent for row in rows if row.games))

    def to_json(self) -> bytes:
        document = {
            "version": FORMAT_VERSION,
            "rules": TRACKS[self.track].rules.version,
            "track": self.track,
            "sealed": self.sealed,
            "first_seed": self.seeds.start,
            "seeds": len(self.seeds),
            "scenario": scenario_table(self.scenario),
            "limit_minutes": self.limit,
            "baseline": {
                "agent": self.baseline.agent,
                "mean": self.baseline.mean,
                "episodes": list(map(self._with_evidence, self.baseline_episodes)),
            },
            "standings": self.standings,
            "episodes": list(map(self._with_evidence, self.episodes)),
        }
        if self.unplayed:
            document["unplayed"] = self.unplayed
        return msgspec.json.format(msgspec.json.encode(document)) + b"\n"

    def _with_evidence(self, game: Outcome) -> dict[str, object]:
        evidence = msgspec.to_builtins(self.evidence.get((game.agent, game.seed), {}))
        return {**msgspec.structs.asdict(game), **evidence}

    def to_csv(self) -> bytes:
        """A row for each game."""
        return text_tables.to_csv([_csv_row(outcome) for outcome in self.episodes])


def _csv_row(outcome: Outcome) -> dict[str, object]:
    row = msgspec.structs.asdict(outcome)
    reached = row.pop("rank_minutes")
    way_made, sites = row.pop("way_made"), row.pop("site_minutes")
    stats = {f"stats.{name}": figure for name, figure in row.pop("stats").items()}
    words = {column: row.pop(column) for column in ("turns", "characters")}
    row["achievements"] = " ".join(outcome.achievements)
    row |= {f"{rank.name}_minutes": reached.get(rank.name) for rank in RANKS[1:]}
    return row | {"way_made": way_made, "site_minutes": " ".join(map(str, sites))} | words | stats
