"""Ship orders, the reputation they build, and the lobsters who race the player for them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim import den
from crab_env.sim.events import Happening
from crab_env.sim.luck import Timetable
from crab_env.sim.maths import clamp, rounded
from crab_env.sim.money.bank import INGOT_MAGNATE_EARNINGS, earn

if TYPE_CHECKING:
    from crab_env.sim.game import Game

DEADLINE: Final = 100.0  # seconds
STRETCH: Final = 1.15  # over the last minute's pace
SMALLEST: Final = 5  # ingots
LARGEST: Final = 40
BONUS: Final = 6  # credits an ingot
MOST_STARS: Final = 5
RIVAL_TIME: Final = [0.75, 1.2]  # of the deadline, before its drive
RIVAL_DRIVE: Final = [0.7, 1.5]


class Order(Timetable):
    def __init__(self) -> None:
        super().__init__(first=150.0, pause=(180.0, 300.0), lasts=DEADLINE)
        self.size = 0
        self.sent = 0
        self.premium = 0.0
        self.reputation = 0  # stars
        self.racing = False
        self.rival_seconds = DEADLINE  # that the rival needs for the whole order
        self.rival_drive = 1.0

    def rival_sent(self, now: float) -> int:
        if not (self.on and self.racing):
            return 0
        return min(self.size, int(self.size * (now - self.began_at) / self.rival_seconds))

    def with_reputation(self, credits: int) -> int:
        return (credits * (10 + self.reputation) + 5) // 10

    def lose_star(self) -> None:
        self.reputation = max(0, self.reputation - 1)

    def spur_rival(self, factor: float) -> None:
        self.rival_drive = clamp(self.rival_drive * factor, RIVAL_DRIVE[0], RIVAL_DRIVE[1])


def bonus(game: Game) -> int:
    return game.order.with_reputation(rounded(game.order.size * BONUS * game.sea.order_bonus))


def run(game: Game) -> None:
    order = game.order
    now = game.clock.seconds
    if order.begins(now):
        _post(game)
    elif order.on and order.rival_sent(now) >= order.size:
        order.lose_star()
        order.spur_rival(0.94)
        game.tally.orders_lost += 1
        _sail(game, Happening.ORDER_LOST, 0)
    elif order.on and now >= order.ends_at:
        order.lose_star()
        _sail(game, Happening.ORDER_MISSED, 0)


def _post(game: Game) -> None:
    order = game.order
    pace = max(game.riser.sales(game.clock.ticks, 1), 4)
    order.size = max(SMALLEST, min(LARGEST, rounded(pace * DEADLINE / 60.0 * STRETCH) + 1))
    order.sent = 0
    order.premium = 0.30 + 0.05 * order.reputation
    order.racing = game.bank.earned >= INGOT_MAGNATE_EARNINGS
    share = order.luck.between(RIVAL_TIME[0], RIVAL_TIME[1])
    order.rival_seconds = DEADLINE * share / order.rival_drive
    game.tally.orders += 1
    game.plankton.stir()
    game.tell(Happening.ORDER_POSTED, amount=order.size)


def count_ingot(game: Game) -> None:
    order = game.order
    if not order.on:
        return
    order.sent += 1
    if order.sent < order.size:
        return
    credits = bonus(game)
    order.reputation = min(MOST_STARS, order.reputation + 1)
    if order.racing:
        order.spur_rival(1.08)
        game.tally.races_won += 1
    game.tally.orders_filled += 1
    game.tally.from_orders += credits
    game.den.inspiration = den.AFTER_ORDER
    _sail(game, Happening.ORDER_FILLED, credits)
    earn(game, credits)


def _sail(game: Game, outcome: Happening, credits: int) -> None:
    game.order.end(game.clock.seconds)
    game.plankton.stir()
    game.tell(outcome, amount=credits)


def redraw_rival(game: Game) -> None:
    """Draw the rival's pace again, among those that fit the count it shows."""
    order = game.order
    elapsed = game.clock.seconds - order.began_at
    if not (order.on and order.racing):
        return
    sent = order.rival_sent(game.clock.seconds)
    least = DEADLINE * RIVAL_TIME[0] / order.rival_drive
    most = DEADLINE * RIVAL_TIME[1] / order.rival_drive
    least = max(least, order.size * elapsed / (sent + 1))
    if sent > 0:
        most = min(most, order.size * elapsed / sent)
    order.rival_seconds = order.luck.between(least, most)
