"""A finished game, gone through again: what happened when, and where its minutes went."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple, Protocol

from crab_env.diagnosis.finish import seconds_left
from crab_env.diagnosis.habits import reason_to_hold
from crab_env.diagnosis.ledger import reliefs
from crab_env.diagnosis.line import Line
from crab_env.diagnosis.losses import slowed_by
from crab_env.diagnosis.model import forecast
from crab_env.diagnosis.plans import Aim
from crab_env.diagnosis.rota import RESTED, Duty, Rota, is_day_half
from crab_env.kit.incremental import Incremental
from crab_env.sim import Game
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND
from crab_env.sim.money.overclock import MOST_SECONDS

SAMPLE = 15 * TICKS_PER_SECOND
IDLE_SAMPLES = 3  # credits that outlast so many samples are not being saved for anything
MOST_MINUTES = 180  # of a game that are gone through
BOUGHT = ("hire", "apprentice", "retire", "build", "research", "equip")
AT_WORK = ("working", "walking", "helping", "hauling")
SOURCES = ("sales", "orders", "contracts", "pearls", "chests", "insurance")
SPLITS = (0.025, 1 / 15, 1 / 6, 5 / 12, 1.0)  # of the goal: the ranks, on the way to Crab Tycoon


class Recorded(Protocol):
    """A `Recording`, which stands in a layer above."""

    @property
    def ticks(self) -> int: ...
    def start(self) -> Game: ...
    def replaying(self, game: Game, until: int) -> Incremental[Game]: ...


class Sample(NamedTuple):
    tick: int
    night: bool
    way: float  # from 0 to 1
    crew: tuple[int, ...]  # by role
    bottleneck: str
    lost: dict[str, float]  # minutes since the last sample, by cause


class Loss(NamedTuple):
    cause: str  # of `LOSSES`
    minutes: float
    tick: int  # from which to try again: just before it began to tell


class Review(NamedTuple):
    game: Game  # at its goal, or where it was left
    samples: list[Sample]
    splits: list[int | None]  # the tick at which each of `split_marks` was passed
    losses: list[Loss]  # the largest first
    takings: list[dict[str, int]]  # at each site, by source

    @property
    def purchases(self) -> list[tuple[int, str]]:
        return [(t, verb) for t, verb in self.game.inputs() if verb.partition(":")[0] in BOUGHT]

    @property
    def income(self) -> dict[str, float]:
        """Credits by source, at every site."""
        return dict(sum(map(Counter, self.takings), Counter[str]()))


def split_marks(game: Game) -> list[float]:
    """Shares of the way: an expedition's sites, or else stretches of the one goal."""
    sites = game.expedition.sites
    return [(site + 1) / sites for site in range(sites)] if sites > 1 else list(SPLITS)


class Reviewer:
    """Shown a game often as it is played, it ends with that game's review."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._marks = split_marks(game)
        self._splits: list[int | None] = []
        self._samples: list[Sample] = []
        self._rota = Rota(Duty.of(game.workday), RESTED.night)
        self._credits = [0] * IDLE_SAMPLES
        self._held = 0
        self._short: dict[str, float] = {}  # minutes that each stage's present shortage has cost
        self._tallies = {game.site: game.tally}  # each site begins a new one

    def note_splits(self) -> None:
        game = self.game
        self._tallies[game.site] = game.tally
        for mark in self._marks[len(self._splits) :]:
            if game.way_made() >= mark - 1e-9:
                self._splits.append(game.won_at or game.clock.ticks)

    def sampling(self) -> Incremental[None]:
        game = self.game
        tick, duty = game.clock.ticks, Duty.of(game.workday)
        self._rota = self._rota._replace(**{"day" if is_day_half(game) else "night": duty})
        self._credits = [*self._credits[1:], game.bank.credits]
        spent = game.overclock.seconds < MOST_SECONDS
        line = Line.of(game)._replace(rota=self._rota, overclocks=spent)
        minutes = (tick - (self._samples[-1].tick if self._samples else 0)) / TICKS_PER_MINUTE
        shares, prices = yield from slowed_by(line, Aim.of(game), min(self._credits))
        lost = {cause: share * minutes for cause, share in shares.items()}

        # A stage that is short only briefly loses less than the crabs to mend it would cost.
        self._short = {stage: self._short.get(stage, 0.0) + lost[stage] for stage in prices}
        for stage, price in prices.items():
            lost[stage] = min(lost[stage], max(0.0, self._short[stage] - price))

        # Ingots put by delay everything by the time they took, and give back less when sold later.
        stock, riser = game.stockpile, game.riser
        held = min(stock.plain, riser.reserve) + min(stock.fine, riser.fine_reserve)
        if reason_to_hold(game, seconds_left(game, line)):  # as the coach would
            held = min(held, self._held)
        more = float(held - self._held)
        lost["reserve"] = more / max(more, 1.0, forecast(line).ingots)
        self._held = held

        gains = reliefs(line)
        if gains["power"] > gains.get("engine", 0.0):
            # This loss is measured, and the swaps that the forecast allows for may not end it.
            lost["power"] = max(lost.get("power", 0.0), _share_flat(game) * minutes)
        bottleneck = max(gains, key=gains.__getitem__)
        self._samples.append(
            Sample(tick, game.clock.night, game.way_made(), line.crew, bottleneck, lost)
        )

    def review(self) -> Review:
        self.note_splits()
        totals: Counter[str] = Counter()
        for sample in self._samples:
            totals.update(sample.lost)
        losses = [
            Loss(cause, minutes, self._began(cause, minutes))
            for cause, minutes in totals.most_common()
            if minutes > 0
        ]
        unreached = [None] * (len(self._marks) - len(self._splits))
        takings = [
            {source: getattr(tally, f"from_{source}") for source in SOURCES}
            for tally in self._tallies.values()
        ]
        return Review(self.game, self._samples, self._splits + unreached, losses, takings)

    def _began(self, cause: str, total: float) -> int:
        """The last sample by which under a tenth of it had been lost."""
        tick, so_far = 0, 0.0
        for sample in self._samples:
            so_far += sample.lost.get(cause, 0.0)
            if so_far > total / 10:
                break
            tick = sample.tick
        return max(0, tick - SAMPLE)


def _share_flat(game: Game) -> float:
    """Of the last minute's work, what flat batteries took."""
    roles = game.timesheet.figures()["last_minute"].values()
    at_work = sum(role[state] for role in roles for state in AT_WORK)
    return sum(role["flat"] for role in roles) / max(1.0, at_work)


def reviewing(recording: Recorded) -> Incremental[Review]:
    game = recording.start()
    reviewer = Reviewer(game)
    end = min(recording.ticks, MOST_MINUTES * TICKS_PER_MINUTE)
    due = SAMPLE
    for share in recording.replaying(game, end):
        reviewer.note_splits()
        if game.won_at is not None:
            break
        yield share
        if game.clock.ticks >= due:
            due += SAMPLE
            yield from (share for _ in reviewer.sampling())
    return reviewer.review()
