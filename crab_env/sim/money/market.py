"""The price of metal, and the news that moves it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.events import Happening
from crab_env.sim.luck import Luck, Timetable
from crab_env.sim.maths import TAU, clamp, sine
from crab_env.sim.parts import Part

if TYPE_CHECKING:
    from crab_env.sim.game import Game

BASE_PRICE: Final = 12.0  # credits an ingot
LOWEST_SWING: Final = 0.2  # of that, in the wildest market
HEADLINES: Final = {"boom": 1.4, "glut": 0.65, "rumour": 1.0}  # what each does to the price


class Market(Part):
    def __init__(self) -> None:
        self.luck = Luck()
        self.drift = 0.0
        self.price = BASE_PRICE
        self.previous_price = BASE_PRICE  # a second ago
        self.news_factor = 1.0  # the part of the price that the news accounts for


class News(Timetable):
    def __init__(self) -> None:
        super().__init__(first=420.0, pause=(300.0, 540.0), lasts=60.0)
        self.headline = ""  # empty while there is none


def spread_news(game: Game) -> None:
    news = game.news
    now = game.clock.seconds
    if news.begins(now):
        news.headline = list(HEADLINES)[news.luck.index(len(HEADLINES))]
        game.tally.headlines += 1
        game.tell(Happening.NEWS, name=news.headline)
    elif news.ends(now):
        game.tell(Happening.NEWS_OVER, name=news.headline)
        news.headline = ""


def move_price(game: Game) -> None:
    """Once a second: a slow swell, a faster ripple and a random walk."""
    market = game.market
    now = game.clock.seconds
    market.drift = clamp(0.97 * market.drift + market.luck.around(0.0, 0.035), -0.15, 0.15)
    level = 1.0 + 0.18 * sine(now / 150.0) + 0.07 * sine(now / 43.0 + 1.3 / TAU) + market.drift
    swing = game.sea.price_swing
    level = clamp(level, 0.55, 1.5)
    if swing != 1.0:
        level = max(LOWEST_SWING, 1.0 + (level - 1.0) * swing)
    market.news_factor = HEADLINES[game.news.headline] if game.news.on else 1.0
    market.previous_price = market.price
    market.price = BASE_PRICE * level * market.news_factor
