"""The riser sells ingots to the surface, and pays more while they keep coming."""

from __future__ import annotations

from bisect import bisect_right
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND
from crab_env.sim.events import Happening
from crab_env.sim.maths import rounded
from crab_env.sim.money import contracts, orders
from crab_env.sim.money.bank import earn
from crab_env.sim.parts import Part
from crab_env.sim.upgrades import RISER

if TYPE_CHECKING:
    from crab_env.sim.game import Game

SHORTEST_INTERVAL: Final = 60
INTERVAL_TICKS: Final = [180, 108, SHORTEST_INTERVAL]  # between sales, by level
MOST_RESERVE: Final = 12  # ingots of each grade
FLOW_TICKS: Final = 6 * TICKS_PER_SECOND  # the longest pause that keeps a streak
LONGEST_STREAK: Final = 20
FLOW_STEP: Final = 0.02  # of the price, for each step of the streak
FESTIVAL_FLOW_STEP: Final = 0.04
FINE_PRICE: Final = 1.5
MEMORY_MINUTES: Final = 5


class Riser(Part):
    def __init__(self) -> None:
        self.reserve: i64 = 2
        self.fine_reserve: i64 = 0
        self.streak = 0
        self.last_sale: i64 = -TICKS_PER_MINUTE  # a tick
        # Recent sales: when each was, and the lifetime earnings before it.
        self.sale_ticks: list[int] = []
        self.earned_before: list[int] = []

    def sales(self, now: int, minutes: int) -> int:
        """Ingots sold in the last few minutes, five at most."""
        since = now - minutes * TICKS_PER_MINUTE
        return len(self.sale_ticks) - bisect_right(self.sale_ticks, since)

    def remember(self, now: int, earned: int) -> None:
        self.last_sale = now
        self.sale_ticks.append(now)
        self.earned_before.append(earned)
        while self.sale_ticks[0] <= now - MEMORY_MINUTES * TICKS_PER_MINUTE:
            self.sale_ticks.pop(0)
            self.earned_before.pop(0)


def income(game: Game) -> int:
    """Credits earned since the first sale of the last minute."""
    sales = game.riser.sales(game.clock.ticks, 1)
    return game.bank.earned - game.riser.earned_before[-sales] if sales else 0


def streak(game: Game) -> int:
    """The streak, or 0 if it has gone cold."""
    return game.riser.streak if game.clock.ticks - game.riser.last_sale <= FLOW_TICKS else 0


def flow(game: Game) -> float:
    """What the streak multiplies the price by."""
    return 1.0 + streak(game) * (FESTIVAL_FLOW_STEP if game.clock.festival else FLOW_STEP)


def run(game: Game) -> None:
    riser = game.riser
    if game.stockpile.count == 0 or game.clock.ticks - riser.last_sale < SHORTEST_INTERVAL:
        return
    fine = game.stockpile.fine > riser.fine_reserve
    if fine or game.stockpile.plain > riser.reserve:
        interval = INTERVAL_TICKS[game.level(RISER)] * (2 if game.storm.on else 1)
        if game.clock.ticks - riser.last_sale >= interval:
            _sell(game, fine)


def _sell(game: Game, fine: bool) -> None:
    riser = game.riser
    now = game.clock.ticks
    game.stockpile.take(fine)
    flowing = now - riser.last_sale <= FLOW_TICKS
    riser.streak = min(LONGEST_STREAK, riser.streak + 1) if flowing else 0
    riser.remember(now, game.bank.earned)
    grade = FINE_PRICE * game.sea.fine_price if fine else game.sea.plain_price
    credits = rounded(game.market.price * flow(game) * grade)
    if game.order.on:
        credits = rounded(credits * (1.0 + game.order.premium))
    game.overclock.credit_sale(riser.streak)

    tally = game.tally
    tally.ingots_sold += 1
    tally.fine_sold += int(fine)
    tally.from_sales += credits
    tally.news_credits += credits - rounded(credits / game.market.news_factor)
    game.tell(Happening.SALE, amount=credits, name="fine" if fine else "plain")
    earn(game, credits)
    orders.count_ingot(game)
    contracts.count_ingot(game)
