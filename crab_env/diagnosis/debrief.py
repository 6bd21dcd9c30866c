"""The debrief: a game beside par, which is the coach's game on the same world."""

from __future__ import annotations

from typing import NamedTuple

from crab_env.diagnosis.coach import advise, advising
from crab_env.diagnosis.review import (
    MOST_MINUTES,
    Loss,
    Recorded,
    Review,
    Reviewer,
    reviewing,
    split_marks,
)
from crab_env.kit.incremental import STRIDE, Incremental
from crab_env.sim import Game
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND

STEP = 2 * TICKS_PER_SECOND  # between two of the coach's verbs
MINUTES_A_SITE = 40  # after which the coach gives up
WORTH_TELLING = 0.1  # minutes
MOST_LOSSES = 3


class Split(NamedTuple):
    way: float  # from 0 to 1
    tick: int | None  # None if it was not reached
    par: int | None


class Debrief(NamedTuple):
    splits: list[Split]
    purchases: list[tuple[int, str]]  # ticks and verbs: hires, retirements, upgrades and research
    par_purchases: list[tuple[int, str]]
    losses: list[Loss]  # the largest, three at most


def debriefing(recording: Recorded, par: Recorded | None = None) -> Incremental[Debrief]:
    """`par` is another game to set it beside, in place of the coach's."""
    played = yield from _part(reviewing(recording), 0.0)
    better = yield from _part(reviewing(par) if par else coached(recording.start()), 0.5)
    splits = map(Split, split_marks(played.game), played.splits, better.splits)
    return Debrief(list(splits), played.purchases, better.purchases, largest(played.losses))


def largest(losses: list[Loss]) -> list[Loss]:
    return [loss for loss in losses[:MOST_LOSSES] if loss.minutes >= WORTH_TELLING]


def coached(game: Game) -> Incremental[Review]:
    """Play a game on as the coach says. Only its splits and purchases are reviewed."""
    reviewer = Reviewer(game)
    limit = min(MOST_MINUTES, MINUTES_A_SITE * game.expedition.sites) * TICKS_PER_MINUTE
    logged = -1
    while game.won_at is None and game.clock.ticks < limit:
        if game.clock.ticks % STEP == 0:
            if len(game.log) != logged:  # only then is there much to work out afresh
                yield from (game.way_made() for _ in advising(game))
            logged = len(game.log)
            game.do(advise(game).verb)
        game.advance(STRIDE - game.clock.ticks % STRIDE)
        reviewer.note_splits()
        yield game.way_made()
    return reviewer.review()


def _part(steps: Incremental[Review], done: float) -> Incremental[Review]:
    """As one half of the whole."""
    try:
        while True:
            yield done + next(steps) / 2
    except StopIteration as end:
        review: Review = end.value
        return review
