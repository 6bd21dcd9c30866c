"""Duels on the same arenas from both seats, boiled down to shares won and ratings.

results = Duels(["learned"], TEST[:500], against="fierce").run()
results.standings[0].win_rate
"""

from __future__ import annotations

import itertools
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import msgspec
import numpy as np
from openskill.models import PlackettLuce

from crab_agents import apart
from crab_agents.routing.registry import anchored, load_agent
from crab_env.kit import checks
from crab_env.routing import Level
from crab_env.routing.agents import STEP_TICKS
from crab_env.routing.levels import arenas
from crab_env.routing.sim import RULES_VERSION
from crab_training import text_tables, worlds
from crab_training.intervals import IntervalEstimate, estimate
from crab_training.jobs import Workers, as_finished
from crab_training.routing.duels import Duel, Duelist, Outcome, Played, play_duel

FORMAT_VERSION = 1
MOST_AGENTS = 20


class Standing(msgspec.Struct, frozen=True, kw_only=True):
    """One agent against one other."""

    agent: str
    against: str
    duels: int
    win_rate: IntervalEstimate  # an arena's two duels are resampled together
    draw_rate: float
    win_rate_by_seat: list[float | None]
    score: float  # the means
    against_score: float
    forked: bool
    refused: float  # actions a duel
    forfeits: int  # by either


class Rating(msgspec.Struct, frozen=True):
    """OpenSkill's Plackett-Luce. All start at 25, so a rating means nothing outside its run."""

    agent: str
    mu: float
    sigma: float


@dataclass(frozen=True)
class DuelResults:
    seeds: range
    map: str | Level
    standings: list[Standing]  # in the order that they were asked for
    ratings: list[Rating]  # the best first
    episodes: list[Outcome]
    unplayed: int  # duels, if the run was stopped early

    def to_json(self) -> bytes:
        document = {
            "version": FORMAT_VERSION,
            "game": "Crab Routing",
            "rules": RULES_VERSION,
            "map": self.map if isinstance(self.map, str) else self.map.text(),
            "step_ticks": STEP_TICKS,
            "first_seed": self.seeds.start,
            "seeds": len(self.seeds),
            "unplayed": self.unplayed,
            "standings": self.standings,
            "ratings": self.ratings,
            "episodes": self.episodes,
        }
        return msgspec.json.format(msgspec.json.encode(document)) + b"\n"

    def to_csv(self) -> bytes:
        """A row for each duel."""
        return text_tables.to_csv([*map(msgspec.structs.asdict, self.episodes)])


class Duels:
    """Each agent meets `against`, and with `round_robin` each other too. Making one checks all."""

    def __init__(
        self,
        agents: Sequence[str],
        seeds: range,
        against: str = "fierce",
        map: str | os.PathLike[str] | Level = "middle",
        round_robin: bool = False,
    ) -> None:
        agents = list(dict.fromkeys(agents))
        checks.whole(len(agents), 1, MOST_AGENTS, "the number of agents")
        self.seeds = worlds.checked(seeds)
        self.map = arenas.open_map(map)
        arenas.arena(self.map)
        names = list(dict.fromkeys([*agents, against]))
        self.pairs = [(agent, against) for agent in agents]
        if round_robin and len(names) > 1:
            self.pairs = list(itertools.combinations(names, 2))
        for name in names:
            apart.check_loads(name, load_agent)
        apart.dismiss()
        self._duelists = {name: Duelist(name, anchored(name)) for name in names}
        self._outcomes: list[Outcome] = []

    @property
    def games(self) -> int:
        return 2 * len(self.pairs) * len(self.seeds)

    def run(
        self,
        on: Workers = map,
        after_duel: Callable[[Played], None] | None = None,
        replays: bool = False,
    ) -> DuelResults:
        """With `replays`, `after_duel` is given those too."""

        def keep(played: Played) -> None:
            self._outcomes.append(played.outcome)
            if after_duel:
                after_duel(played)

        self._outcomes = []
        duels = [
            Duel(self._duelists[agent], self._duelists[against], seed, seat, self.map, replays)
            for (agent, against), seed, seat in itertools.product(self.pairs, self.seeds, (0, 1))
        ]
        try:
            as_finished(on, play_duel, duels, keep)
        finally:
            apart.dismiss()
        return self.results()

    def results(self) -> DuelResults:
        """Of the duels that have finished, however the playing of them ended."""
        by_pair: dict[tuple[str, str], list[Outcome]] = {pair: [] for pair in self.pairs}
        for outcome in sorted(self._outcomes, key=_round_of):
            by_pair[outcome.agent, outcome.against].append(outcome)
        episodes = [outcome for outcomes in by_pair.values() for outcome in outcomes]
        standings = [_standing(outcomes) for outcomes in by_pair.values() if outcomes]
        ratings = _ratings(sorted(episodes, key=_round_of))
        unplayed = self.games - len(episodes)
        return DuelResults(self.seeds, self.map, standings, ratings, episodes, unplayed)


def _round_of(outcome: Outcome) -> tuple[int, int]:
    return outcome.seed, outcome.seat


def _standing(duels: Sequence[Outcome]) -> Standing:
    def mean(figures: Iterable[float]) -> float:
        return float(np.mean([*figures]))

    arenas = itertools.groupby(duels, lambda duel: duel.seed)
    seats = [[duel.won for duel in duels if duel.seat == seat] for seat in (0, 1)]
    return Standing(
        agent=duels[0].agent,
        against=duels[0].against,
        duels=len(duels),
        win_rate=estimate(np.array([mean(duel.won for duel in both) for _, both in arenas])),
        draw_rate=mean(duel.drawn for duel in duels),
        win_rate_by_seat=[mean(won) if won else None for won in seats],
        score=mean(duel.score for duel in duels),
        against_score=mean(duel.against_score for duel in duels),
        forked=any(duel.forked for duel in duels),
        refused=mean(duel.refused for duel in duels),
        forfeits=sum(duel.error is not None for duel in duels),
    )


def _ratings(duels: Iterable[Outcome]) -> list[Rating]:
    model = PlackettLuce(tau=0)  # an agent's skill does not drift
    rated = defaultdict(model.rating)  # type: ignore[var-annotated]
    for duel in duels:
        if duel.agent != duel.against:
            teams = [[rated[duel.agent]], [rated[duel.against]]]
            ranks = [1, 1] if duel.drawn else [1, 2] if duel.won else [2, 1]
            (rated[duel.agent],), (rated[duel.against],) = model.rate(teams, [*map(float, ranks)])
    ratings = [Rating(name, rating.mu, rating.sigma) for name, rating in rated.items()]
    return sorted(ratings, key=lambda rating: -rating.mu)
