"""What a player of the text game can wait for, and is told of."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from crab_env.sim import Game

EVENT = "event"  # any of the signs


class Sign(NamedTuple):
    holds: Callable[[Game], bool]
    news: str  # for when it has just begun to


SIGNS = {
    "night": Sign(lambda game: game.clock.night, "night fell"),
    "dawn": Sign(lambda game: not game.clock.night, "dawn broke"),
    "order": Sign(lambda game: game.order.on, "a ship ordered"),
    "offer": Sign(lambda game: game.contract.on_offer, "a contract was offered"),
    "trader": Sign(lambda game: game.trader.open, "the trader opened"),
    "octopus": Sign(lambda game: game.octopus.can_be_shooed, "the octopus came"),
    "eel": Sign(lambda game: game.eel.on, "the eel came out"),
    "storm": Sign(lambda game: game.storm.on, "a storm began"),
    "news": Sign(lambda game: game.news.on, "there was market news"),
    "goal": Sign(lambda game: bool(game.expedition.offers), "this site's goal was reached"),
}
_OTHER_NAMES = {
    "something happens": EVENT,
    "something": EVENT,
    "nightfall": "night",
    "dark": "night",
    "morning": "dawn",
    "day": "dawn",
    "ship": "order",
    "contract": "offer",
}
SIGN_NAMES = {name: name for name in (*SIGNS, EVENT)} | _OTHER_NAMES


def holding(game: Game) -> set[str]:
    return {name for name, sign in SIGNS.items() if sign.holds(game)}
