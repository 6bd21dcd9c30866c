"""The hermit-crab trader swaps goods for metal, and holds a night market before each festival."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, Final

from crab_env.sim import den
from crab_env.sim.clock import TICK
from crab_env.sim.events import Happening
from crab_env.sim.goods import CAKE, EVERYDAY_GOODS, PET, Good, receive
from crab_env.sim.luck import NEVER, Timetable
from crab_env.sim.maths import toward

if TYPE_CHECKING:
    from crab_env.sim.game import Game

OFFSTAGE: Final = -40.0
PITCH: Final = 500.0
DEPTH: Final = 0.90
SPEED: Final = 40.0  # units a second
SHOP_SECONDS: Final = 60.0
OFFERS: Final = 3


class Visit(Enum):
    COMING = "coming"
    OPEN = "open"
    LEAVING = "leaving"


class Trader(Timetable):
    def __init__(self) -> None:
        super().__init__(first=240.0, pause=(240.0, 360.0), lasts=NEVER)
        self.visit = Visit.COMING
        self.x = OFFSTAGE
        self.offers: list[Good] = []  # those not yet sold
        self.night_market = False
        self.closes_at = 0.0

    @property
    def open(self) -> bool:
        return self.on and self.visit is Visit.OPEN


def wake(game: Game) -> None:
    if game.trader.begins(game.clock.seconds):
        _set_out(game)
        game.tell(Happening.TRADER)


def hold_night_market(game: Game, until: float) -> None:
    trader = game.trader
    if not trader.on:
        trader.begin(game.clock.seconds)
    trader.night_market = True
    _set_out(game)
    trader.closes_at = until
    game.tell(Happening.NIGHT_MARKET)


def _set_out(game: Game) -> None:
    trader = game.trader
    stock = EVERYDAY_GOODS + ([PET] if den.pet_for_sale(game) else [])
    trader.offers = [stock.pop(trader.luck.index(len(stock))) for _ in range(OFFERS)]
    if trader.night_market:
        trader.offers.append(CAKE)
    trader.visit = Visit.COMING


def redraw_offers(game: Game) -> None:
    """Nobody knows what it is bringing until it opens."""
    trader = game.trader
    if trader.on and trader.visit is Visit.COMING:
        _set_out(game)


def walk(game: Game) -> None:
    trader = game.trader
    now = game.clock.seconds
    if trader.visit is Visit.COMING:
        trader.x = toward(trader.x, PITCH, SPEED * TICK)
        if trader.x == PITCH:
            trader.visit = Visit.OPEN
            if not trader.night_market:
                trader.closes_at = now + SHOP_SECONDS
            game.tell_at(Happening.SHOP_OPEN, PITCH, DEPTH)
    elif trader.visit is Visit.LEAVING:
        trader.x = toward(trader.x, OFFSTAGE, SPEED * TICK)
        if trader.x == OFFSTAGE:
            trader.end(now)
    elif now >= trader.closes_at:
        trader.visit = Visit.LEAVING
        trader.offers = []
        trader.night_market = False
        game.tell_at(Happening.SHOP_CLOSED, PITCH, DEPTH)


def trade(game: Game, good: Good) -> None:
    for _ in range(good.bars):
        game.bar_stack.take_plain_first()
    for _ in range(good.ingots):
        game.stockpile.take_plain_first()
    game.trader.offers.remove(good)
    game.tally.trades += 1
    game.tally.night_market_trades += int(game.trader.night_market)
    game.tally.bars_traded += good.bars
    game.tally.ingots_traded += good.ingots
    receive(game, good)
